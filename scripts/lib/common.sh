# Shared by every script: where things are, and how system packages get installed.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# Outside the checkout, so that a new clone reuses what an old one built.
cache=${DROPCADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dropcade-build}
# The distribution's interpreter, which is the one that sees its python3-* packages.
python=/usr/bin/python3

export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 PYTHONDONTWRITEBYTECODE=1

say() { printf '== %s\n' "$*" >&2; }
fail() { printf '%s\n' "$*" >&2; exit 1; }

# need_packages GROUP...: installs what is missing of these groups of scripts/packages.txt.
need_packages() {
  local group package wanted=() missing=()
  for group; do
    mapfile -t -O "${#wanted[@]}" wanted < <(sed -n "s/^$group: *//p" "$root/scripts/packages.txt" | xargs -n1)
  done
  if ! command -v apt-get >/dev/null; then
    say "Not Debian or Ubuntu. Install your system's equivalents of: ${wanted[*]}"
    return
  fi

  local installed
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
  for package in "${wanted[@]}"; do
    grep -qxF "$package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "These system packages are needed: ${missing[*]}"
  local as_root=()
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null || ! sudo true; then
      fail "Ask an administrator to run: apt-get update && apt-get install --no-install-recommends ${missing[*]}"
    fi
    as_root=(sudo)
  fi
  # A broken third-party source fails the update, but not the install.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build_preset PRESET [TARGET...]: progress goes to standard error, leaving standard output to the program.
build_preset() {
  local preset=$1
  shift
  (
    cd "$root"
    [[ -f build/$preset/build.ninja ]] || cmake --preset "$preset" --log-level=WARNING
    cmake --build --preset "$preset" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" ${1:+--target "$@"}
  ) >&2
}
