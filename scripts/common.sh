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

# install_node_modules FOLDER: installs Node.js if there is none, and FOLDER's package-lock.json.
install_node_modules() {
    command -v npm >/dev/null || install_packages node
    [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] ||
        npm --prefix "$1" ci --silent >&2 </dev/null
}

# unpack_packages LIST FOLDER ARCHITECTURE [SUITE]: makes FOLDER of scripts/packages/LIST.txt and
# what that depends on, from the host's release of Debian or from SUITE. It installs nothing.
unpack_packages() {
    local list=$root/scripts/packages/$1.txt folder=$2 state=$2.apt packages archive link
    if cmp -s "$list" "$folder/packages.txt"; then return; fi
    rm -rf "$state" "$folder"
    mkdir -p "$state/lists/partial" "$state/archives/partial" "$folder"
    touch "$state/status"
    local apt=(apt-get -qq -o "APT::Architecture=$3" -o "APT::Architectures=$3"
        -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
        -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none)
    if [ $# -gt 3 ]; then
        # shellcheck disable=SC2016
        printf 'deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n' \
            "$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)" "$4" \
            >"$state/sources.list"
        apt+=(-o "Dir::Etc::sourcelist=$state/sources.list" -o Dir::Etc::sourceparts=-)
    fi
    mapfile -t packages < <(grep -v '^#' "$list")
    # With no configuration folder of hooks, none of the host's runs; its proxy settings are kept.
    apt-config dump | grep '^Acquire::' >"$state/apt.conf" || true
    echo "Dir::Etc::parts \"$state/lists/partial\";" >>"$state/apt.conf"
    APT_CONFIG=$state/apt.conf "${apt[@]}" update
    APT_CONFIG=$state/apt.conf "${apt[@]}" install --download-only --no-install-recommends "${packages[@]}"
    # A cross compiler has its own C headers, and those of a later update do not mix with them.
    rm -f "$state"/archives/libc6-dev_*.deb
    for archive in "$state"/archives/*.deb; do dpkg-deb --extract "$archive" "$folder"; done
    # An absolute link would lead out to the host's files.
    find "$folder" -type l -lname '/*' -print0 | while IFS= read -rd '' link; do
        ln -sfnr "$folder$(readlink "$link")" "$link"
    done
    rm -rf "$state"
    cp "$list" "$folder/packages.txt"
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
