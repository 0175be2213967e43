# Sourced by the other scripts: installs what a fresh Debian or Ubuntu machine lacks.
# shellcheck shell=bash

PLAY_PACKAGES=(
    build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
    libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libfontconfig1 libvulkan1 mesa-vulkan-drivers
    libasound2-plugins libdbus-1-dev
)
# shellcheck disable=SC2034
SPEECH_PACKAGES=(speech-dispatcher speech-dispatcher-espeak-ng)
# shellcheck disable=SC2034
TEST_PACKAGES=("${PLAY_PACKAGES[@]}" xvfb xserver-xorg-core xserver-xorg-video-dummy weston pulseaudio pulseaudio-utils dbus at-spi2-core)

# Outside the checkout, so that every clone and CI share one build of Bevy.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/beatcrawl
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$CACHE/target}"
export PATH="$PATH:$HOME/.cargo/bin"

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu; make sure that you have the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The distributions' own compilers are too old for Bevy, so Rust comes from rustup.
install_rust() {
    local needed have
    needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../Cargo.toml")
    have=$(rustc --version 2>/dev/null | cut -d ' ' -f 2 || true)
    if [[ -n $have && $(printf '%s\n' "$needed" "$have" | sort -V | head -n 1) == "$needed" ]]; then
        return
    fi
    echo "Installing Rust $needed with rustup" >&2
    export PATH="$HOME/.cargo/bin:$PATH"
    if ! command -v rustup >/dev/null; then
        install_packages curl ca-certificates
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
    fi
    rustup toolchain install "$needed"
    export RUSTUP_TOOLCHAIN=$needed
}

# Puts a compiler that can build for another platform on PATH: rustup's, or else conda-forge's.
# Once there is one from conda-forge it stays in use, since a change of compiler rebuilds everything.
install_rust_target() {
    local conda=$CACHE/toolchain version=1.96.0 limit=() verb=install
    if [[ ! -d $conda/conda-meta ]]; then
        [[ -d $(rustc --print target-libdir --target "$1") ]] && return
        # With another source to turn to, do not wait long for a server that is out of reach.
        command -v micromamba >/dev/null && limit=(timeout 120)
        "${limit[@]}" rustup target add "$1" && return
        verb=create
    fi
    if [[ ! -d $conda/lib/rustlib/$1 ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "error: Rust's $1 target cannot be installed; that takes rustup or micromamba" >&2
            return 1
        fi
        micromamba "$verb" -q -y -p "$conda" --override-channels -c conda-forge "rust=$version" "rust-std-$1=$version" >&2
    fi
    export PATH="$conda/bin:$PATH"
}
