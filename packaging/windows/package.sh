#!/usr/bin/env bash
# Gathers the programs in a build folder, with all that they need, into a portable zip and an installer.
# Usage: package.sh BUILD LIBRARIES
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$2/root
cd "$1"
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' CMakeCache.txt)
files=$PWD/Galloper
rm -rf "$files" Galloper-*.zip
mkdir -p "$files"/plugins/{platforms,imageformats}

cp bin/galloper.{exe,com} "$root/bin/libheif.dll" "$files"
cp "$root"/plugins/platforms/qwindows.dll "$files/plugins/platforms"
cp "$root"/plugins/imageformats/q{jpeg,gif,svg}.dll "$files/plugins/imageformats"
# With Windows's own font engine, Qt puts the fonts that we bring into a PDF as outlines, and not as text.
printf '%s\r\n' '[Paths]' Prefix=. '[Platforms]' WindowsArguments=fontengine=freetype >"$files/qt.conf"

# Whatever is not found in these is part of Windows.
folders=("$root/bin" "$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")" /usr/x86_64-w64-mingw32/lib)
add_libraries_of() {
  local name found
  for name in $(x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/.*DLL Name: //p'); do
    found=$(find "${folders[@]}" -maxdepth 1 -name "$name" -print -quit)
    [ -n "$found" ] && [ ! -e "$files/$name" ] || continue
    cp "$found" "$files"
    add_libraries_of "$found"
  done
}
for program in "$files"/{galloper.exe,libheif.dll} "$files"/plugins/*/*.dll; do add_libraries_of "$program"; done
x86_64-w64-mingw32-strip "$files"/galloper.{exe,com} "$files"/*.dll

"$here/../furnish.sh" "$files" "$root" libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base

cmake -E tar cf "Galloper-$version.zip" --format=zip Galloper
(cd "$files" && find . -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n') |
  tr / '\\' >removals.nsh
makensis -V2 -DVERSION="$version" -DFILES="$files" -DICON="$PWD/packaging/windows/galloper.ico" \
  -DREMOVALS="$PWD/removals.nsh" -DOUTPUT="$PWD/Galloper-$version-setup.exe" "$here/installer.nsi"
ls "$PWD"/Galloper-"$version"*
