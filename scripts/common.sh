# shellcheck shell=bash
# What ./play, ./test, ./bench and CI share. Messages go to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages LIST...: installs what is missing of scripts/packages/LIST.txt.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        [ -e "$root/build/build.ninja" ] ||
            echo "tama: not a Debian system; scripts/packages/ lists what must be installed" >&2
        return
    fi
    local list wanted=() missing
    for list; do
        mapfile -t -O "${#wanted[@]}" wanted < <(grep -v '^#' "$root/scripts/packages/$list.txt")
    done
    mapfile -t missing < <(printf '%s\n' "${wanted[@]}" | sort -u | grep -vxFf <(
        dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
            sed -n 's/^installed //p'))
    [ "${#missing[@]}" -gt 0 ] || return 0

    echo "tama: installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build TARGET [OPTION]: builds TARGET in build/, with the CMake switch OPTION turned on.
build() {
    local target=$1 option=${2:-TAMA_ARCADE}
    if [ ! -e "$root/build/build.ninja" ] ||
        ! grep -qx "$option:BOOL=ON" "$root/build/CMakeCache.txt"; then
        cmake -S "$root" --preset release --log-level=WARNING "-D$option=ON" >&2
    fi
    cmake --build "$root/build" --parallel "$(nproc)" --target "$target" </dev/null |
        sed -u '/Re-checking globbed directories/d; /no work to do/d' >&2
}
