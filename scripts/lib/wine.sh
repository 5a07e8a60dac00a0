# A Windows for the tests, made once in the cache.
# shellcheck shell=bash disable=SC2154

prepare_wine() {
  # No prompts to install .NET or a browser, no menu entries, no debugger window after a crash.
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' WINEDEBUG=-all
  WINEPREFIX=$cache/wine-$(dpkg-query -W -f '${Version}' wine | sha256sum | cut -c1-12)
  export WINEPREFIX
  [[ -f $WINEPREFIX/ready ]] && return
  say "Setting up Wine"
  rm -rf "$WINEPREFIX"
  mkdir -p "$WINEPREFIX/home"
  # With a home of its own, so that none of its folders is a link to the user's.
  HOME=$WINEPREFIX/home DISPLAY='' wineboot --init >&2
  DISPLAY='' wine winecfg -v win10 >&2
  wineserver --wait
  touch "$WINEPREFIX/ready"
}
