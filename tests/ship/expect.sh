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

# start_screen WIDTHxHEIGHT FOLDER: an X server, whose process is $screen, becomes the DISPLAY.
start_screen() {
    Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset 3>"$2/display" 2>/dev/null &
    screen=$!
    soon test -s "$2/display"
    DISPLAY=:$(cat "$2/display")
    export DISPLAY
}
