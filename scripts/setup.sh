#!/bin/sh
# The Makefile's set-up. "python" builds .venv, "hpsv3" builds .venv-hpsv3, and "browser" finds or installs Chromium.
set -eu
cd "$(dirname "$0")/.."

has() { command -v "$1" >/dev/null 2>&1; }
stop() { echo "rlpaint set-up: $*" >&2; exit 2; }

# Succeeds only where apt exists and needs no password.
apt_install() {
    has apt-get || return 1
    as_root=""
    if [ "$(id -u)" != 0 ]; then
        has sudo && sudo -n true 2>/dev/null || return 1
        as_root="sudo -n"
    fi
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

with_conda() {
    if [ -d "$2/conda-meta" ]; then
        "$1" env update --prefix "$PWD/$2" --file "$3"
    else
        rm -rf "$2"
        "$1" env create --yes --prefix "$PWD/$2" --file "$3"
    fi
}

find_python() {
    for python in python3.11 python3 python3.12 python3.13; do
        "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    return 1
}

with_venv() {
    find_python || { apt_install python3 python3-venv && find_python; } ||
        stop "install Python 3.11 or later with its venv module (Debian: sudo apt install python3-venv), or conda."
    has npm || apt_install npm ||
        stop "install Node.js, whose npm fetches p5, CodeMirror and the picture set (Debian: sudo apt install npm; macOS: brew install node)."
    [ -x .venv/bin/python ] || "$python" -m venv .venv
    .venv/bin/python -m pip install --editable ".[dev]"
}

has_browser() { .venv/bin/python -c 'from rlpaint.render.browser import find_browser; find_browser()' 2>/dev/null; }

case "$1" in
python)
    for tool in micromamba mamba conda; do
        if [ ! -f .venv/pyvenv.cfg ] && has "$tool"; then
            with_conda "$tool" .venv environment.yml
            exit
        fi
    done
    with_venv
    ;;
hpsv3)
    for tool in micromamba mamba conda; do
        if has "$tool"; then
            with_conda "$tool" .venv-hpsv3 environment-hpsv3.yml
            exit
        fi
    done
    stop "HPSv3's environment needs conda, mamba or micromamba."
    ;;
browser)
    has_browser && exit
    [ -z "${RLPAINT_BROWSER:-}" ] || stop "RLPAINT_BROWSER is $RLPAINT_BROWSER, which is not a program."
    # The headless shell starts fastest, and Mesa's llvmpipe paints faster than Chromium's own software GPU.
    mesa="libegl1 libgles2 libegl-mesa0 libgl1-mesa-dri"
    # shellcheck disable=SC2086
    { apt_install chromium chromium-headless-shell chromium-sandbox $mesa || apt_install chromium $mesa; } && has_browser ||
        stop "install Chrome or Chromium, or name one in RLPAINT_BROWSER.
  Debian: sudo apt install chromium chromium-headless-shell chromium-sandbox $mesa
  Ubuntu: the .deb from google.com/chrome, then sudo apt install $mesa
  macOS:  brew install --cask google-chrome"
    ;;
esac
