#!/usr/bin/env bash
# Adds what every download has beside the program: fonts, Qt's own translations, and licences.
# Usage: furnish.sh FOLDER LIBRARIES-ROOT [DEBIAN-PACKAGES-THAT-IT-TAKES-FROM]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
files=$1
mkdir -p "$files"/{fonts,translations,licences}

cp /usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold,Italic}.otf \
  /usr/share/fonts/truetype/noto/NotoSerif-{Regular,Bold,Italic}.ttf "$files/fonts"
cp /usr/share/qt6/translations/qtbase_{de,fr,es}.qm "$files/translations"

cp "$here/../LICENSE" "$files/licences/Galloper.txt"
cp "$here/licences.txt" "$files/licences/README.txt"
cp "$2"/licences/{qt6-*,lib*}.txt "$files/licences"
for package in fonts-inter fonts-noto-core libpcg-cpp-dev "${@:3}"; do
  cp "/usr/share/doc/$package/copyright" "$files/licences/$package.txt"
done
for licence in GPL-3 LGPL-2.1 LGPL-3 Apache-2.0; do cp "/usr/share/common-licenses/$licence" "$files/licences/$licence.txt"; done
