#!/usr/bin/env bash
# usage: archive.sh ARCHIVE TOOLCHAINS
# Unpacks the portable archive into an awkward folder, and uses it there.
set -euo pipefail
tests=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
folder="$work/my \$apps 100%"
mkdir "$folder"
tar -xf "$1" -C "$folder" --strip-components=1

if grep -rlF "$2" "$folder"; then
    echo "These files still lead to the toolchain." >&2
    exit 1
fi
env -i PATH=/usr/bin:/bin "$tests/use_installed.sh" "$folder/bin/rowan" "$tests/../../resources/samples/sales.csv"

export XDG_DATA_HOME=$work/data
"$folder/add-to-menu.sh"
grep -qxF "Exec=\"$work/my \\\\\$apps 100%%/bin/rowan\" %F" "$XDG_DATA_HOME"/applications/*.desktop
"$folder/add-to-menu.sh" --remove
[[ -z $(find "$XDG_DATA_HOME" -name 'org.rowan.*') ]]
echo "The archive works."
