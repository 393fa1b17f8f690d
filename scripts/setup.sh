# What scripts/run and scripts/test share. They set $root to the checkout, then source this.

venv=$root/.venv
python=$venv/bin/python

fail() {
    echo "$*" >&2
    exit 1
}

new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
    for candidate in python3 python python3.14 python3.13 python3.12 python3.11; do
        if new_enough "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    fail "Paddlestar needs Python 3.11 or newer. The README has a way to play without it."
}

make_venv() {
    system_python=$(find_python)
    "$system_python" -m venv --clear --without-pip "$venv"
}

# once NAME INPUTS COMMAND...: runs the command, unless it has been run for these same inputs.
once() {
    stamp=$venv/$1.stamp
    inputs=$2
    shift 2
    if [ "$(cat "$stamp" 2>/dev/null)" != "$inputs" ]; then
        "$@"
        echo "$inputs" >"$stamp"
    fi
}

pip_install() {
    echo "Setting up $venv. This is needed only once." >&2
    "$python" -m pip --version >/dev/null 2>&1 || "$python" -m ensurepip >/dev/null ||
        fail "Python lacks pip. On Debian or Ubuntu: sudo apt install python3-venv"
    (cd "$root" && "$python" -m pip install --quiet --no-compile --disable-pip-version-check \
        --constraint constraints.txt --editable "$1")
}

# install_project [EXTRA]: the checkout, editable and so uncompiled, with its pinned dependencies.
install_project() {
    new_enough "$python" || make_venv
    pins=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    once "${1:-run}" "$root $pins" pip_install ".${1:+[$1]}"
}

install_extra() {
    extras=$("$python" -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["project"]["optional-dependencies"])' <"$root/pyproject.toml")
    for extra in $extras; do
        if [ "$extra" = "$1" ]; then
            install_project "$extra"
            return
        fi
    done
    fail "--with takes one of these: $extras"
}

node_will_do() {
    command -v npm >/dev/null &&
        node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
            process.exit(major >= 24 || minor >= { 20: 19, 22: 13 }[major] ? 0 : 1)' 2>/dev/null
}

# Where there is no recent Node.js, it takes one from PyPI.
install_node_modules() {
    PATH=$venv/bin:$PATH
    node_will_do || install_project node
    [ -d "$root/node_modules" ] || rm -f "$venv/npm.stamp"
    once npm "$(cksum <"$root/package-lock.json")" npm --prefix "$root" ci --loglevel error
}
