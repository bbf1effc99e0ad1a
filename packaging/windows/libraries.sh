#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows, into the folder given.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/../debian_sources.sh"
qt_version=6.8.2
export PKG_CONFIG_LIBDIR=$root/lib/pkgconfig
cmake_options=(--toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel)
configure_options=(--host=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix)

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

# Only the tests use it.
rapid_check() { with_cmake rapidcheck -DBUILD_SHARED_LIBS=OFF -DRC_ENABLE_{TESTS,EXAMPLES}=OFF; }

# It is all headers, and the machine's own folder of headers must stay out of MinGW's sight.
pcg() { cp /usr/include/pcg_*.hpp "$root/include"; }

build_parts Windows package_list host_tools automation_headers qt_base qt_svg zip csv exif webp de265 heif rapid_check pcg
