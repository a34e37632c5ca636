#!/bin/sh
# usage: install-environment.sh SPEC FOLDER
# Installs the conda-forge packages listed in SPEC into FOLDER. Used by ./run and by Rowan itself.
set -eu
spec=$1
folder=$2
parent=$(dirname "$folder")
release=https://github.com/mamba-org/micromamba-releases/releases/latest/download

download() {
    if command -v curl >/dev/null; then curl -fsSL -o "$2" "$1"; else wget -qO "$2" "$1"; fi
}

fetch_micromamba() {
    case $(uname -m) in
    x86_64) asset="micromamba-linux-64" ;;
    aarch64) asset="micromamba-linux-aarch64" ;;
    *) echo "Rowan needs an x86-64 or ARM64 processor." >&2 && exit 1 ;;
    esac
    echo "Fetching micromamba"
    download "$release/$asset" "$1.part"
    download "$release/$asset.sha256" "$1.sha256"
    echo "$(cut -c1-64 "$1.sha256")  $1.part" | sha256sum --check --quiet
    chmod +x "$1.part"
    mv "$1.part" "$1"
}

mkdir -p "$parent"
exec 9>"$folder.lock"
flock 9
[ -e "$folder/.complete" ] && exit 0

if ! micromamba=$(command -v micromamba); then
    micromamba=$parent/micromamba
    [ -x "$micromamba" ] || fetch_micromamba "$micromamba"
fi

# An environment holds its own path, so it cannot be built elsewhere and moved: a marker ends it.
rm -rf "$folder"
"$micromamba" create --yes --root-prefix "$parent/packages" --prefix "$folder" \
    --override-channels --channel conda-forge --file "$spec"
touch "$folder/.complete"
