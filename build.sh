#!/usr/bin/env bash
# Sets up a Debian or Ubuntu machine, then builds, runs or checks Galloper.
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")"

build_packages=(g++ cmake ninja-build ccache libgl-dev qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
  qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins pkgconf libpcg-cpp-dev libzip-dev libcsv-dev libexif-dev
  libwebp-dev libheif-dev fonts-inter fonts-noto-core 'qt6-svg-plugins?' 'libheif-plugin-libde265?')
test_packages=(librapidcheck-dev poppler-utils dbus-daemon)
# From version 21 clang-tidy skips system headers, which makes it several times faster on Qt.
lint_packages=(clang-format-19 clang-22 clang-tidy-22 g++-mingw-w64-x86-64-posix)
source_packages=(dpkg-dev debian-archive-keyring autoconf automake libtool autopoint gettext make)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis librsvg2-bin icoutils)
linux_packages=(patchelf zlib1g-dev libfontconfig-dev libfreetype-dev libdbus-1-dev libatspi2.0-dev libcups2-dev
  libx11-dev libx11-xcb-dev libxkbcommon-dev libxkbcommon-x11-dev libwayland-dev libwayland-bin libxcb1-dev
  libxcb-{cursor,icccm4,image0,keysyms1,randr0,render0,render-util0,shape0,shm0,sync,util,xfixes0,xkb}-dev)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/galloper
export GALLOPER_WINDOWS_LIBRARIES=${GALLOPER_WINDOWS_LIBRARIES:-$cache/windows}
export GALLOPER_LINUX_LIBRARIES=${GALLOPER_LINUX_LIBRARIES:-$cache/linux}
jobs=$(getconf _NPROCESSORS_ONLN)

# Prints those of some packages that are not installed. One that ends in ? is wanted only where apt has it.
missing_of() {
  local package
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "${package%\?}" 2>/dev/null)" != installed ] || continue
    [[ $package != *\? ]] || [ -n "$(apt-cache madison "${package%\?}" 2>/dev/null)" ] || continue
    echo "${package%\?}"
  done
}

need() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt here, so nothing is installed for you. The build needs the equivalents of: ${*%\?}" >&2
    return
  fi
  local missing sudo=()
  mapfile -t missing < <(missing_of "$@")
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Galloper needs these packages, and will now install them with apt: ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  mapfile -t missing < <(missing_of "$@")
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

build() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
  cmake --build --preset "$1" --parallel "$jobs" "${@:2}"
}

sources() { find app core ui tests -name '*.cpp' -o -name '*.h' | sort; }

# It takes Qt's headers from this machine, which is enough to check the file but not to link it.
check_windows_file() {
  local flags
  read -ra flags < <(pkgconf --cflags-only-I Qt6Core | sed 's/-I/-isystem /g')
  flags+=(-std=c++20 -I.)
  x86_64-w64-mingw32-g++-posix "${flags[@]}" -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Werror -c -o /dev/null "$1"
  clang-tidy-22 --quiet "$1" -- "${flags[@]}" --target=x86_64-w64-mingw32 2> >(grep -v ' generated\.$' >&2)
}

# Prints clang-tidy's arguments for each folder of some files. It reads them as one, as the compiler does, which
# takes far less time. A file that opens a namespace stands alone, as do those that several test programs share.
by_folder() {
  local file group
  local -A groups
  while read -r file; do
    group=$(dirname "$file")
    if [ "$group" = tests/support ] || grep -q '^using namespace ' "$file"; then
      group=$file
    fi
    if [ -z "${groups[$group]:-}" ]; then
      groups[$group]=$file
    else
      groups[$group]+=" --extra-arg=-include$PWD/$file"
    fi
  done
  [ ${#groups[@]} -eq 0 ] || printf '%s\n' "${groups[@]}"
}

lint() {
  local files=("$@")
  [ $# -gt 0 ] || mapfile -t files < <(sources)
  clang-format-19 --dry-run --Werror "${files[@]}"
  # Clang cannot read GCC's precompiled headers, so it gets its own.
  cmake --preset lint --log-level=WARNING >/dev/null
  # Only these commands are run. Asked for the targets, ninja would first compile all the libraries.
  ninja -C build/lint -t targets all | sed -n 's/\(.*\.pch\|^tests\/galloper_tests_autogen\/timestamp\):.*/\1/p' |
    xargs ninja -C build/lint -t commands -s | (cd build/lint && xargs -d '\n' -P "$jobs" -n 1 sh -c)
  printf '%s\n' "${files[@]}" | { grep '\.cpp$' | grep -v /windows.cpp || true; } | by_folder |
    xargs -r -P "$jobs" -L 1 clang-tidy-22 -p build/lint --quiet 2> >(grep -v ' generated\.$' >&2)
  check_windows_file core/system/windows.cpp
  echo "clang-format and clang-tidy found nothing in ${#files[@]} files."
}

command=${1:-}
shift || true
case "$command" in
build) need "${build_packages[@]}"; build release ;;
run)
  need "${build_packages[@]}"
  build release
  program=$PWD/build/release/bin/galloper
  cd "$caller"
  exec "$program" "$@"
  ;;
test) need "${build_packages[@]}" "${test_packages[@]}"; build check; ctest --preset check -j "$jobs" "$@" ;;
lint) need "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"; lint "$@" ;;
bench)
  need "${build_packages[@]}" xvfb xauth
  build release --target galloper_bench
  on_screen=(xvfb-run -a -s "-screen 0 2800x1700x24" env QT_QPA_PLATFORM=xcb)
  "${on_screen[@]}" build/release/bin/galloper_bench rules start steps presses armies battles reports lists frames orders sparring
  "${on_screen[@]}" QT_SCALE_FACTOR=2 build/release/bin/galloper_bench frames
  ;;
score)
  need "${build_packages[@]}" "${test_packages[@]}"
  build check --target galloper_score
  build/check/bin/galloper_score tests/data/corpus/{faults,seen,unseen}
  ;;
fuzz)
  need "${build_packages[@]}" clang-22 libclang-rt-22-dev llvm-22
  build fuzz --target galloper_fuzz
  tests/fuzz/run.sh "${1:-60}" "${@:2}"
  ;;
package)
  need "${build_packages[@]}" "${source_packages[@]}" "${linux_packages[@]}"
  packaging/linux/libraries.sh "$GALLOPER_LINUX_LIBRARIES"
  build package
  packaging/linux/package.sh build/package "$GALLOPER_LINUX_LIBRARIES"
  ;;
windows)
  need "${build_packages[@]}" "${source_packages[@]}" "${windows_packages[@]}"
  packaging/windows/libraries.sh "$GALLOPER_WINDOWS_LIBRARIES"
  build windows --target galloper galloper_console
  packaging/windows/package.sh build/windows "$GALLOPER_WINDOWS_LIBRARIES"
  ;;
wine)
  need wine wine64 xvfb xauth
  ./build.sh windows
  build windows --target galloper_tests
  xvfb-run -a packaging/windows/test.sh build/windows "$GALLOPER_WINDOWS_LIBRARIES" "$@"
  ;;
format) need clang-format-19; sources | xargs clang-format-19 -i ;;
translations) need "${build_packages[@]}"; build release --target update_texts ;;
*)
  cat >&2 <<USAGE
Usage: ./build.sh COMMAND
  run [ARGS]     build Galloper and start it
  build          build it, as build/release/bin/galloper
  test [ARGS]    build and run the tests; needs no display
  lint [FILES]   check the code with clang-format and clang-tidy
  bench          measure speed, as ratios within one run
  score          score the reader of army lists on the corpus
  fuzz [SECONDS [READERS]]
                 fuzz each reader of files, for a minute unless told otherwise
  package        make a .deb and an archive for Linux in build/package
  windows        make an installer and a portable zip in build/windows
  wine [SUITES]  run the tests of that build under Wine
  format         lay the code out with clang-format
  translations   gather new strings into translations/
USAGE
  exit 2
  ;;
esac
