#!/bin/sh
# Adds this copy of Tilecade to your applications menu. With --remove, takes it out again.
set -eu
here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/tilecade.desktop
icon=$share/icons/hicolor/256x256/apps/tilecade.png

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$icon"
    echo "Tilecade is out of the menu. Your saves are untouched."
    exit
fi

mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
cp "$here/tilecade.png" "$icon"
# A desktop entry's reader removes backslashes twice, and reads a single % as a field.
program=$(printf '%s' "$here/tilecade" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/tilecade.desktop"
    printf 'Exec="%s"\n' "$program"
} > "$entry"
echo "Tilecade is in the menu. Run this again if you move its folder."
