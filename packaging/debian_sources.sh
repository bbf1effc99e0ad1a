# Builds libraries from Debian 13's source packages, so that both downloads carry the same ones.
# Each system's libraries.sh reads this with the folder to work in as $1, and sets the two lists of options.
mkdir -p "$1"/{apt/lists/partial,source,build,done,root/licences}
cd "$1"
cache=$PWD
root=$cache/root
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
release=trixie
cmake_options=()
configure_options=()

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
  cmake -S "source/$1" -B "build/$1" -G Ninja -DCMAKE_INSTALL_PREFIX="$root" -DCMAKE_PREFIX_PATH="$root" \
    -DBUILD_SHARED_LIBS=ON "${cmake_options[@]}" "${@:2}"
  cmake --build "build/$1" --parallel "$jobs"
  cmake --install "build/$1" --strip
}

with_autotools() {
  unpack "$1"
  cd "source/$1"
  autoreconf -fi
  ./configure --prefix="$root" --disable-static "${configure_options[@]}" "${@:2}"
  make -j "$jobs" LDFLAGS=-no-undefined install-strip
}

csv() { with_autotools libcsv; }

exif() { with_autotools libexif --disable-nls --disable-docs; }

zip() {
  with_cmake libzip -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
    -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF
}

webp() {
  with_cmake libwebp -DWEBP_ENABLE_SIMD=OFF \
    -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
}

de265() { with_cmake libde265 -DENABLE_{SDL,DECODER}=OFF; }

heif() {
  with_cmake libheif -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF -DWITH_LIBDE265=ON -DENABLE_PLUGIN_LOADING=OFF \
    -DBUILD_TESTING=OFF -DWITH_{X265,AOM_DECODER,AOM_ENCODER,OpenH264_DECODER,LIBSHARPYUV,EXAMPLES,GDK_PIXBUF}=OFF
}

# Each part is built once, and a run that was cut short goes on where it stopped.
build_parts() {
  local part
  for part in "${@:2}"; do
    [ ! -e "done/$part" ] || continue
    echo "For $1: $part (see $cache/build/$part.log)" >&2
    ("$part") >"build/$part.log" 2>&1
    touch "done/$part"
  done
}
