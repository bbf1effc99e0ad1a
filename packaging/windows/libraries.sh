#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows, from Debian's source packages, into the folder given.
# Each part is built once, and a run that was cut short goes on where it stopped.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"/{apt/lists/partial,source,build,done,root/licences}
cd "$1"
cache=$PWD
root=$cache/root
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
# Debian 12's own Qt Svg has no source to be had, so all sources are Debian 13's.
release=trixie
qt_version=6.8.2
export PKG_CONFIG_LIBDIR=$root/lib/pkgconfig

# A package list of our own, which leaves the machine's alone.
own_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

package_list() {
  local mirror
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  for kind in deb deb-src; do
    echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main"
  done >apt/sources.list
  own_apt update
}

unpack() {
  [ ! -d "source/$1" ] || return 0
  (cd source && own_apt source --download-only "$1" && rm -rf "$1.part" &&
    dpkg-source --no-check -x "$1"_*.dsc "$1.part" >/dev/null && mv "$1.part" "$1")
  cp "source/$1/debian/copyright" "$root/licences/$1.txt"
}

with_cmake() {
  unpack "$1"
  cmake -S "source/$1" -B "build/$1" -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DCMAKE_INSTALL_PREFIX="$root" -DCMAKE_PREFIX_PATH="$root" -DBUILD_SHARED_LIBS=ON "${@:2}"
  cmake --build "build/$1" --parallel "$jobs"
  cmake --install "build/$1" --strip
}

with_autotools() {
  unpack "$1"
  cd "source/$1"
  autoreconf -fi
  ./configure --host=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix --prefix="$root" --disable-static "${@:2}"
  make -j "$jobs" LDFLAGS=-no-undefined install-strip
}

# moc, rcc and lrelease run on this machine, and must be of the very version that is built.
host_tools() { micromamba create -q -y -p "$cache/host" -c conda-forge "qt6-main=$qt_version"; }

# Debian 12's MinGW lacks the UI Automation interfaces, by which Qt speaks to a screen reader.
automation_headers() {
  (cd source && own_apt download mingw-w64-common && dpkg-deb -x mingw-w64-common_*.deb mingw)
  mkdir -p automation
  cp source/mingw/usr/share/mingw-w64/include/uiautomation*.h automation/
}

qt_options=(-DQT_HOST_PATH="$cache/host" -DQT_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS="-isystem $cache/automation")

qt_base() {
  # Debian strips SQLite and Wintab from the source, and GCC 12 for MinGW crashes on stack clash protection.
  local off=(sql tabletevent stack_clash_protection dbus network xml vulkan pkg_config system_zlib zstd
    mdiarea dockwidget graphicsview wizard)
  off=("${off[@]/#/-DFEATURE_}")
  unpack qt6-base
  # Galloper has a style of its own, and the plugin with Windows's needs the graphics view.
  : >source/qt6-base/src/plugins/styles/CMakeLists.txt
  with_cmake qt6-base "${qt_options[@]}" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no "${off[@]/%/=OFF}"
}

qt_svg() { with_cmake qt6-svg "${qt_options[@]}"; }

zip() {
  with_cmake libzip -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
    -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF
}

csv() { with_autotools libcsv; }

exif() { with_autotools libexif --disable-nls --disable-docs; }

webp() {
  with_cmake libwebp -DWEBP_ENABLE_SIMD=OFF \
    -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
}

de265() { with_cmake libde265 -DENABLE_{SDL,DECODER}=OFF; }

heif() {
  with_cmake libheif -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF -DWITH_LIBDE265=ON -DENABLE_PLUGIN_LOADING=OFF \
    -DBUILD_TESTING=OFF -DWITH_{X265,AOM_DECODER,AOM_ENCODER,OpenH264_DECODER,LIBSHARPYUV,EXAMPLES,GDK_PIXBUF}=OFF
}

# Only the tests use it.
rapid_check() { with_cmake rapidcheck -DBUILD_SHARED_LIBS=OFF -DRC_ENABLE_{TESTS,EXAMPLES}=OFF; }

# It is all headers, and the machine's own folder of headers must stay out of MinGW's sight.
pcg() { cp /usr/include/pcg_*.hpp "$root/include"; }

for part in package_list host_tools automation_headers qt_base qt_svg zip csv exif webp de265 heif rapid_check pcg; do
  [ ! -e "done/$part" ] || continue
  echo "For Windows: $part (see $cache/build/$part.log)" >&2
  ("$part") >"build/$part.log" 2>&1
  touch "done/$part"
done
