#!/usr/bin/env bash
# Gathers the program in a build folder, with its own libraries, into an archive and a .deb.
# Usage: package.sh BUILD LIBRARIES
set -euo pipefail
umask 022
here=$(cd "$(dirname "$0")" && pwd)
root=$2/root
cd "$1"
setting() { sed -n "s/^$1:[A-Z]*=//p" CMakeCache.txt; }
version=$(setting CMAKE_PROJECT_VERSION)
tree=$PWD/debian/galloper
files=$tree/usr/lib/galloper
rm -rf debian Galloper-*.tar.gz galloper_*.deb
mkdir -p "$files"/{lib,plugins} "$tree/DEBIAN"

cmake --install . --prefix "$tree/usr" --strip >/dev/null
mv "$tree/usr/bin/galloper" "$files"
ln -s ../lib/galloper/galloper "$tree/usr/bin/galloper"
printf '%s\n' '[Paths]' Prefix=. >"$files/qt.conf"
(cd "$root/plugins" && cp -r --parents platforms/libq{xcb,offscreen,wayland-generic}.so imageformats/libq{jpeg,gif,svg}.so \
  platforminputcontexts platformthemes printsupport wayland-shell-integration/libxdg-shell.so \
  wayland-decoration-client "$files/plugins")
cp -L "$root/lib/libheif.so.1" "$files/lib"

# Qt needs these small helpers of X11's, which many desktops lack.
helpers=(libxcb-{cursor0,icccm4,image0,keysyms1,render-util0,util1})
mapfile -t helper_files < <(dpkg-query -L "${helpers[@]}" | grep '\.so\.[0-9]*$')
binaries() { find "$files" -type f \( -name galloper -o -name '*.so*' \); }
add_libraries_of() {
  local name found
  for name in $(patchelf --print-needed "$1"); do
    found=$(find "$root/lib" "${helper_files[@]}" -maxdepth 1 -name "$name" -print -quit)
    [ -n "$found" ] && [ ! -e "$files/lib/$name" ] || continue
    cp -L "$found" "$files/lib"
    patchelf --set-rpath '$ORIGIN' "$files/lib/$name"
    add_libraries_of "$found"
  done
}
for binary in $(binaries); do add_libraries_of "$binary"; done
if binaries | xargs ldd | grep 'not found' >&2; then exit 1; fi
find "$files"/{lib,plugins} -type f -exec chmod 644 {} +
"$here/../furnish.sh" "$files" "$root" "${helpers[@]}"

# Ubuntu 22.04 is the oldest system that it is meant for.
asked=$(binaries | xargs objdump -p | grep -oE '\b(GLIBC|GLIBCXX|CXXABI)_[0-9A-Z_.]+$' | sort -uV)
for newest in GLIBC_2.35 GLIBCXX_3.4.30 CXXABI_1.3.13; do
  highest=$( (echo "$newest" && grep "^${newest%_*}_" <<<"$asked") | sort -V | tail -n 1)
  [ "$highest" = "$newest" ] || { echo "It would need $highest, which Ubuntu 22.04 lacks. Build it on Debian 12." >&2; exit 1; }
done

archive=Galloper-$version-linux-$(uname -m).tar.gz
tar -czf "$archive" --owner=0 --group=0 --transform 's|^\.|Galloper|' -C "$files" . \
  -C "$tree/usr/share/doc/galloper" ./README.md ./CHANGELOG.md ./LICENSE ./docs

mkdir -p "$tree/usr/share/lintian/overrides"
printf '%s\n' '# It carries its own, so that one package serves several releases.' \
  'galloper: '{embedded-library,duplicate-font-file} >"$tree/usr/share/lintian/overrides/galloper"
printf 'Source: galloper\n\nPackage: galloper\nArchitecture: any\n' >debian/control
# shellcheck disable=SC2046
depends=$(dpkg-shlibdeps -O --warnings=0 --ignore-missing-info -l"$files/lib" $(binaries) | sed 's/^shlibs:Depends=//')
# Debian always asks for its own version of this one, though its two functions are far older.
depends=$(sed 's/libx11-xcb1 ([^)]*)/libx11-xcb1/' <<<"$depends")
# In the games section it would have to move to /usr/games, where scripts do not look for it.
cat >"$tree/DEBIAN/control" <<CONTROL
Package: galloper
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $(setting GALLOPER_MAINTAINER)
Installed-Size: $(du -sk "$tree" | cut -f1)
Depends: $depends
Recommends: fonts-noto-core
Section: misc
Priority: optional
Description: card table for miniature wargamers
 Galloper turns the cards that say which side acts next, warns of long runs,
 keeps the roster and prints the battle afterwards.
CONTROL
(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build "$tree" . >/dev/null
ls "$PWD"/galloper_*.deb "$PWD/$archive"
