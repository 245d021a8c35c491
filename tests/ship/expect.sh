# shellcheck shell=bash
# What the checks of shipped games share.

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# has TEXT PIECE
has() { [[ $1 == *"$2"* ]] || fail "expected '$2' in: $1"; }

# refuses MESSAGE COMMAND...
refuses() {
    local output
    if output=$("${@:2}" 2>&1); then fail "this succeeded: ${*:2}"; fi
    has "$output" "$1"
}

# soon COMMAND...: repeats it until it succeeds.
soon() {
    local end=$((SECONDS + 90))
    until "$@"; do
        ((SECONDS < end)) || fail "this never held: $*"
        sleep 0.2
    done
}
