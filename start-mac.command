#!/bin/sh
# Starts Paddlestar on a double click. uv fetches the Python that .python-versions names.
# The texts are here, since there is no Python yet.
set -u

# Terminal may be set to close the window before anyone could read it.
fail() {
    printf '%s\n' "$@" "[Enter]"
    read -r _
    exit 1
}

CDPATH='' cd -- "$(dirname -- "$0")" || fail
[ -f pyproject.toml ] || fail \
    "Unpack the whole ZIP file first, and start Paddlestar from the unpacked folder." \
    "Pura ensin koko ZIP-tiedosto ja avaa Paddlestar puretusta kansiosta." \
    "Packa upp hela ZIP-filen och starta Paddlestar i den uppackade mappen."

# A window that opened before uv was installed does not have this folder in its PATH.
uv_folder=$HOME/.local/bin
find_uv() {
    command -v uv || command -v "$uv_folder/uv"
}

if ! find_uv >/dev/null; then
    echo "Paddlestar needs the program uv, which fetches Python. Install uv from astral.sh? (y/n)"
    echo "Paddlestar tarvitsee ohjelman uv, joka hakee Pythonin. Asennetaanko uv osoitteesta astral.sh? (k/e)"
    echo "Paddlestar startas med programmet uv, som saknas. Vill du installera det via astral.sh? (j/n)"
    printf '> '
    read -r answer
    case $answer in
    [YyKkJj]*) curl -LsSf https://astral.sh/uv/install.sh | UV_INSTALL_DIR=$uv_folder sh ;;
    esac
fi
uv=$(find_uv) || fail \
    "uv was not installed. To install it yourself, see https://docs.astral.sh/uv/" \
    "Ohjelmaa uv ei asennettu. Asennusohjeet ovat osoitteessa https://docs.astral.sh/uv/" \
    "uv installerades inte. Anvisningar finns hos https://docs.astral.sh/uv/"

"$uv" run paddlestar "$@" || fail
