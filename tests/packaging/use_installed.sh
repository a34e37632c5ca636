#!/usr/bin/env bash
# usage: use_installed.sh ROWAN SAMPLE
# Has an installed Rowan use each thing that comes with it: the engine, Python, the workbook reader and Qt's plugins.
set -euo pipefail
rowan=$1
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export ROWAN_HOME=$work/home LC_ALL=C.UTF-8
cp "$2" "$work/sales.csv"
cd "$work"

"$rowan" doctor | tee report
for subject in System Engine Confinement Python; do
    grep -q "^ok  *$subject:" report
done

query="SELECT region, round(sum(revenue), 2) AS revenue FROM sales GROUP BY 1 ORDER BY 1"
"$rowan" sql sales.csv -e "FROM sales" --table sales.xlsx
diff <("$rowan" sql sales.csv -e "$query") <("$rowan" sql sales.xlsx -e "$query" --chart chart.png)
grep -q PNG chart.png
LANGUAGE=de LC_ALL=de_DE.UTF-8 "$rowan" help 2>/dev/null | grep -q Tabellen
