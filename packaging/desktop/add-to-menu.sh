#!/bin/sh
# usage: add-to-menu.sh [--remove]
# Puts this copy of Rowan in your desktop's menu and in "Open with", or takes it out again.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
id=org.rowan.Rowan
entry=applications/$id.desktop

for file in $entry mime/packages/$id.xml icons/hicolor/scalable/apps/$id.svg; do
    if [ "${1:-}" = --remove ]; then rm -f "$data/$file"; else install -D -m 644 "$here/share/$file" "$data/$file"; fi
done
if [ -e "$data/$entry" ]; then
    # An entry's command is quoted much as in a shell, and then its backslashes are escaped once more.
    program=$(printf '%s' "$here/bin/rowan" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    sed -i '/^Exec=/d' "$data/$entry"
    printf 'Exec="%s" %%F\n' "$program" >>"$data/$entry"
    echo "Rowan is in your menu. Run this again if you move its folder."
fi
# A desktop that lacks these tools has no use for their indexes.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
