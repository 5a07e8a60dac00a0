# Builds the static libraries of the Windows build from Debian's source packages, into the cache.
# A library is rebuilt when its recipe or the compiler changes; an interrupted build goes on where it stopped.
# shellcheck shell=bash disable=SC2154

triplet=x86_64-w64-mingw32
windows_cache=$cache/windows
prefix=$windows_cache/prefix
export DROPCADE_WINDOWS_LIBRARIES=$prefix

# apt with a private list of source repositories, so that nothing on the system changes.
private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$windows_cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$windows_cache/apt/lists" -o Dir::Cache="$windows_cache/apt/cache" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

list_debian_sources() {
  mkdir -p "$windows_cache"/apt/{lists,cache/archives}/partial
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' |
    sort -u >"$windows_cache/apt/sources.list"
  [[ -s $windows_cache/apt/sources.list ]] ||
    fail "apt knows no Debian repository. The cross-build needs Debian; there, run 'apt-get update' first."
  private_apt update
}

# unpack SOURCE_PACKAGE: into ./source, unless an earlier run got that far.
unpack() {
  [[ -d source ]] && return
  rm -rf unpacking
  private_apt source --download-only --only-source "$1"
  dpkg-source --no-check -x ./*.dsc unpacking
  mv unpacking source
}

install_with_cmake() {
  cmake -G Ninja -S "$1" -B build --toolchain "$root/cmake/mingw-w64.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:2}"
  cmake --build build --parallel "$(nproc)" --target install
}

# Header-only libraries are the same on every system. zlib is copied so that no linker finds its DLL first.
recipe_headers() {
  mkdir -p "$prefix"/{include,lib,share/cmake}
  ln -sfn -t "$prefix/include" /usr/include/{boost,nlohmann,CLI}
  cp "/usr/$triplet/lib/libz.a" "$prefix/lib"
}

recipe_sqlite() {
  unpack sqlite3
  source/configure
  make sqlite3.c
  "$triplet-gcc-posix" -O2 -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
  "$triplet-ar" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
  cp sqlite3.h "$prefix/include"
}

recipe_libpng() {
  unpack libpng1.6
  install_with_cmake source -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
}

recipe_expat() {
  unpack expat
  # Debian's patched source builds only with these two definitions given by hand.
  install_with_cmake source/expat -DEXPAT_{SHARED_LIBS,BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS,DTD}=OFF \
    -DCMAKE_C_FLAGS='-DXML_DTD=1 -DXML_GE=1'
}

recipe_libcsv() {
  unpack libcsv
  "$triplet-gcc-posix" -O2 -Isource -c source/libcsv.c
  "$triplet-ar" rcs "$prefix/lib/libcsv.a" libcsv.o
  cp source/csv.h "$prefix/include"
}

recipe_wxwidgets() {
  unpack wxwidgets3.2
  # PKG_CONFIG_LIBDIR keeps configure from finding the Linux libraries.
  [[ -f Makefile ]] || PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig source/configure --host=$triplet --prefix="$prefix" \
    --with-msw --enable-accessibility --enable-precomp-headers --with-libpng=sys --with-zlib=sys --with-expat=sys \
    --disable-{shared,tests,debug_flag,optimise,html,htmlhelp,help,mshtmlhelp,xrc,aui,propgrid,ribbon,stc,richtext} \
    --disable-{webview,webrequest,mediactrl,debugreport,sockets,protocols,url,fs_inet,dialupman,secretstore} \
    --disable-{grid,docview,mdi,mdidoc,printarch,postscript,svg,wizarddlg,joystick,sound,graphics-d2d} \
    --disable-{gif,pcx,tga,iff,pnm,animatectrl} \
    --without-{opengl,libjpeg,libtiff,regex,liblzma,libcurl} \
    CC=$triplet-gcc-posix CXX=$triplet-g++-posix CFLAGS=-Os CXXFLAGS=-Os \
    CPPFLAGS="-I$prefix/include -DXML_STATIC" LDFLAGS="-L$prefix/lib"
  make -j"$(nproc)"
  make install
}

recipe_googletest() { install_with_cmake /usr/src/googletest; }

recipe_rapidcheck() {
  unpack rapidcheck
  install_with_cmake source -DRC_ENABLE_TESTS=OFF -DRC_ENABLE_GTEST=ON -DCMAKE_UNITY_BUILD=OFF
}

# The text archives alone, which are what crosses between systems.
recipe_boost_serialization() {
  unpack "$(dpkg-query -W -f '${source:Package}' "$(dpkg-query -S /usr/include/boost/version.hpp | cut -d: -f1)")"
  printf '%s\n' source/libs/serialization/src/*.cpp | grep -vE '/[^/]*(xml|binary|polymorphic|_w[io]|utf8)[^/]*$' |
    xargs -P"$(nproc)" -n1 "$triplet-g++-posix" -Os -DNDEBUG -I"$prefix/include" -c
  "$triplet-ar" rcs "$prefix/lib/libboost_serialization.a" ./*.o
  # It asks to be exported from any DLL that it goes into, and a plugin exports one symbol.
  "$triplet-objcopy" --remove-section=.drectve "$prefix/lib/libboost_serialization.a"
}

# Sound and gamepads, and the video part that SDL's Windows code can't be built without.
recipe_sdl2() {
  unpack libsdl2
  install_with_cmake source -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL2_DISABLE_SDL2MAIN=ON \
    -DSDL_{TEST,RENDER,RENDER_D3D,OPENGL,OPENGLES,VULKAN,POWER,LOCALE,MISC,FILESYSTEM}=OFF
}

# WAV alone.
recipe_sdl2_mixer() {
  unpack libsdl2-mixer
  install_with_cmake source -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,VORBIS}=OFF
}

# For the zip: the notices of all that is linked in, from the Linux packages of the same sources.
recipe_licences() {
  local name package
  mkdir -p "$prefix/share/licences/common"
  while read -r name package; do
    cp "/usr/share/doc/$package/copyright" "$prefix/share/licences/$name.txt"
  done < <(printf '%s %s\n' wxWidgets libwxgtk3.2-dev libpng libpng-dev zlib libz-mingw-w64-dev Expat libexpat1 \
    SQLite libsqlite3-dev Boost "$(dpkg-query -S /usr/include/boost/version.hpp | cut -d: -f1)" SDL2 libsdl2-dev \
    SDL2_mixer libsdl2-mixer-dev nlohmann-json nlohmann-json3-dev CLI11 libcli11-dev libcsv libcsv-dev \
    MinGW-w64 mingw-w64-common GCC gcc-mingw-w64-base)
  for name in Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1; do
    cp "/usr/share/common-licenses/$name" "$prefix/share/licences/common/$name.txt"
  done
}

build_windows_libraries() {
  local libraries=(headers libpng expat wxwidgets sqlite libcsv googletest rapidcheck boost_serialization sdl2 sdl2_mixer licences)
  local library step=0 listed='' work
  mkdir -p "$windows_cache/done"
  exec 9>"$windows_cache/lock"
  flock 9
  for library in "${libraries[@]}"; do
    step=$((step + 1))
    work=$library-$({ declare -f "recipe_$library"; "$triplet-g++-posix" --version; } | sha256sum | cut -c1-12)
    [[ -f $windows_cache/done/$work ]] && continue
    [[ $listed ]] || list_debian_sources
    listed=yes
    say "Windows library $step of ${#libraries[@]}: $library (log: $windows_cache/$library.log)"
    mkdir -p "$windows_cache/$work"
    # One dot for every twenty lines of the log.
    if ! (cd "$windows_cache/$work" && bash -ec "$(declare -p root prefix triplet windows_cache; declare -f); recipe_$library") 2>&1 |
      tee "$windows_cache/$library.log" | awk 'NR % 20 == 0 { printf "."; fflush() } END { print "" }' >&2; then
      tail -n 30 "$windows_cache/$library.log" >&2
      fail "Building $library for Windows failed."
    fi
    rm -rf "${windows_cache:?}/$work" "$windows_cache/done/$library"-*
    touch "$windows_cache/done/$work"
  done
  exec 9>&-
}
