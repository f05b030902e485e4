# shellcheck shell=bash
# Sourced by ./run. Installs Emscripten, and the sources of the libraries that the page is built
# from, into a cache outside the checkout.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/invaders-online

# conda_prefix NAME SPEC...: prints the folder of these conda-forge packages, installed if need be.
conda_prefix() {
  local prefix=$cache/conda/$1
  if [[ $(cat "$prefix/specs" 2>/dev/null) != "${*:2}" ]]; then
    rm -rf "$prefix"
    micromamba create -qy -p "$prefix" --override-channels -c conda-forge "${@:2}" >&2 || return
    echo "${*:2}" >"$prefix/specs"
  fi
  echo "$prefix"
}

has_own_emscripten() { [[ $(emcc -dumpversion 2>/dev/null) =~ ^([4-9]|[1-9][0-9])\. ]]; }
can_build_page() { command -v apt-get >/dev/null && { has_own_emscripten || command -v micromamba >/dev/null; }; }

# Changes the environment, so call it in a subshell.
use_emscripten() {
  if ! can_build_page; then
    echo "run: the page is built on Debian or Ubuntu, with Emscripten 4 or later. Put its emcc" \
      "on the PATH, or install micromamba, with which this fetches it from conda-forge." >&2
    exit 1
  fi
  has_own_emscripten && return
  local emscripten
  emscripten=$(conda_prefix emscripten emscripten=4.0.9)
  # The binaryen that comes with it cannot read what its own linker writes.
  EM_BINARYEN_ROOT=$(conda_prefix binaryen binaryen=121)
  export EM_BINARYEN_ROOT PATH=$emscripten/bin:$PATH
}

# Puts Biome and TypeScript on the PATH, for the page's scripts.
use_script_linters() {
  command -v biome >/dev/null && command -v tsc >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "run: install Biome 2 and TypeScript 5.9, or micromamba, with which this fetches them" >&2
    exit 1
  fi
  CONDA_PREFIX=$(conda_prefix linters biome=2.4 typescript=5.9) # which its tsc goes by
  export CONDA_PREFIX PATH=$PATH:$CONDA_PREFIX/bin
}

# apt-get, with the system's own archives as sources of source packages.
apt_with_sources() {
  local apt=$cache/web/apt
  local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o APT::Sandbox::User="$(id -un)")
  if [[ -z ${has_source_lists:-} ]]; then
    mkdir -p "$apt/lists/partial"
    # shellcheck disable=SC2016 # these are apt's own variables
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
      'Identifier: Packages' | grep -E 'debian|ubuntu' | sort -u >"$apt/sources.list"
    apt-get "${options[@]}" update >&2
    has_source_lists=yes
  fi
  apt-get "${options[@]}" "$@" >&2
}

# fetch_source NAME HEADER patched|upstream [MEMBER]
#
# Unpacks the source of the package that a header belongs to, so that the page has the same version
# of a library as the other programs. One that reads other people's data takes the system's patches.
fetch_source() {
  local folder=$cache/web/sources/$1 download=$cache/web/download package source version name
  package=$(dpkg-query -S "/usr/include/$2" | cut -d: -f1)
  read -r source version < <(dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package")
  [[ $(cat "$folder/.version" 2>/dev/null) != "$version" ]] || return 0

  echo "Fetching the source of $source" >&2
  rm -rf "$folder" "$download"
  mkdir -p "$download" "$folder"
  cd "$download" || return
  apt_with_sources source --tar-only --only-source "$source"
  tar -xf ./*.orig.tar.*[z2] -C "$folder" --strip-components=1 --wildcards "${@:4}"
  if [[ $3 == patched ]]; then
    apt_with_sources source --diff-only --only-source "$source"
    tar -xf ./*.debian.tar.* -C "$folder"
    while read -r name _; do
      patch -s -p1 -d "$folder" -i "debian/patches/$name"
    done < <(grep -s '^[^#]' "$folder/debian/patches/series")
  fi
  echo "$version" >"$folder/.version"
}

# TLS 1.3 alone, since all the rest would be downloaded by every guest.
build_openssl() {
  local unwanted=(afalgeng aria asm async autoerrinit autoload-config bf blake2
    camellia cast cmac cmp cms comp ct deprecated des dgram dh dsa dso dtls ec2m engine err
    filenames gost idea legacy md4 mdc2 module multiblock nextprotoneg ocb ocsp psk rc2 rc4 rfc3779
    rmd160 scrypt seed shared siphash siv sm2 sm3 sm4 sock srp srtp ssl-trace tests threads tls1
    tls1_1 tls1_2 ts ui-console whirlpool)
  local clang
  cd "$cache/web/sources/openssl" || return
  [[ ! -f .built ]] || return 0
  echo "Building OpenSSL for the browser" >&2
  # emcc would take longer to start than each of these 700 files takes to compile.
  clang="$(em-config LLVM_ROOT)/clang $(emcc --cflags)"
  CC=$clang AR=emar RANLIB=emranlib perl Configure linux-generic32 "${unwanted[@]/#/no-}" \
    --with-rand-seed=devrandom -Oz -w >/dev/null
  make -s -j "$(nproc)" build_libs >/dev/null
  touch .built
}

# Changes the working folder, so call it in a subshell.
prepare_web_libraries() {
  fetch_source boost boost/version.hpp upstream '*/libs/locale/src'
  fetch_source imgui imgui/imgui.h upstream
  fetch_source openssl openssl/ssl.h patched
  fetch_source protobuf google/protobuf/message_lite.h patched
  fetch_source qrcodegen qrcodegen/qrcodegen.hpp upstream
  fetch_source sodium sodium.h patched
  fetch_source sqlite sqlite3.h patched
  fetch_source uchardet uchardet/uchardet.h upstream
  fetch_source utf8proc utf8proc.h upstream
  (build_openssl)
  (
    cd "$cache/web/sources/sqlite" || exit
    [[ -f sqlite3.c ]] || { ./configure --disable-tcl && make sqlite3.c; } >/dev/null
  )
}
