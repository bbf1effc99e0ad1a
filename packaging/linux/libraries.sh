#!/usr/bin/env bash
# Builds Qt and the other libraries that the Linux downloads carry, into the folder given.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/../debian_sources.sh"
export PKG_CONFIG_PATH=$root/lib/pkgconfig
cmake_options=(-DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_INSTALL_LIBDIR=lib
  -DCMAKE_INSTALL_RPATH='$ORIGIN')
# libzip would use it, and Ubuntu 22.04's C library lacks it.
cmake_options+=(-DHAVE_ARC4RANDOM=OFF)
qt_options=(-DQT_UNITY_BUILD=ON -DCMAKE_INSTALL_RPATH=)

qt_base() {
  # Qt's own copies stand in for libraries whose names differ from one Linux to the next.
  local off=(sql network xml testlib vulkan icu glib zstd gtk3 eglfs linuxfb vnc evdev libinput libudev mtdev tslib
    xcb_sm mdiarea dockwidget graphicsview wizard system_{pcre2,doubleconversion,libb2,textmarkdownreader,jpeg,png,harfbuzz})
  # Named, so that a missing header stops the build in place of leaving the feature out.
  local on=(xcb fontconfig cups dbus_linked accessibility_atspi_bridge)
  off=("${off[@]/#/-DFEATURE_}")
  on=("${on[@]/#/-DFEATURE_}")
  with_cmake qt6-base "${qt_options[@]}" -DINPUT_opengl=no "${off[@]/%/=OFF}" "${on[@]/%/=ON}"
}

qt_svg() { with_cmake qt6-svg "${qt_options[@]}"; }

qt_wayland() { with_cmake qt6-wayland "${qt_options[@]}" -DFEATURE_wayland_server=OFF -DFEATURE_wayland_client=ON; }

build_parts Linux package_list qt_base qt_svg qt_wayland zip csv exif webp de265 heif
