"""split.py BINARYEN NODE PROGRAM.wasm FOLDER: makes a linked program small, as game.bin and rest-CHECKSUM.bin.

The rest has the functions that `ways_into_rest` gives, and all the code and data that only they lead to.
The first call of one of them links it, so the page must have fetched it by then.
"""
import hashlib
import lzma
import re
import subprocess
import sys
import tempfile
import zlib
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from wasm_file import (CALL, CODE, CUSTOM, DATA, END, FUNCTION, LOCAL_GET, Module, Program, block, number,
                       section, segments, vector)


def ways_into_rest(program):
    """Calls of `in_the_rest` (see src/platform/rest.hpp), and the JPEG decoder if the game has no JPEG."""
    def named(pattern):
        return {index for index in program.functions if re.match(pattern, program.names.get(index, ""))}

    # A name that is too intricate for the linker is left mangled.
    ways = named(r"(auto )?tama::in_the_rest<|_ZN4tama11in_the_restI")
    played = reached(program, ways) & program.variables
    # A map may hold one in base64, whose slashes JSON may escape.
    if any(re.search(rb"\xff\xd8\xff|/9j\\?/", program.bytes_of(each)) for each in played):
        return ways
    return ways | named(r"(load_jpeg_image|stbi__(process_(marker|frame_header)|(idct|YCbCr|resample_row)_\w+))$")


def reached(program, shunned):
    found = set(program.roots)
    waiting = list(found)
    while waiting:
        fresh = program.uses.get(waiting.pop(), set()) - found - shunned
        found |= fresh
        waiting += fresh
    return found


def split_memory(program, early, late):
    """The first file's memory, and the rest's pieces of it. Texts may share their ends."""
    moved = bytearray(len(program.memory))
    for parts, mark in ((late, b"\1"), (early, b"\0")):
        for variable in parts & program.variables:
            moved[variable.address:variable.address + variable.size] = mark * variable.size
    memory = bytearray(program.memory)
    pieces = []
    # A short piece costs more for its address than it saves.
    for run in re.finditer(b"\1{8,}", moved):
        pieces.append((run.start(), memory[run.start():run.end()]))
        memory[run.start():run.end()] = bytes(len(run[0]))
    return memory, pieces


def with_doors(program, late, entries):
    """Each entry's code moves to a new function, and in its place is a door that links the rest first."""
    need_rest = next(index for index, name in program.names.items() if name == "tama_need_rest")
    types, bodies = list(program.types), list(program.bodies)
    moved = sorted((late - entries).intersection(program.functions))
    for place in sorted(map(program.functions.index, entries)):
        moved.append(program.functions.start + len(bodies))
        types.append(types[place])
        bodies.append(bodies[place])
        arguments = (LOCAL_GET + number(n) for n in range(program.parameter_counts[types[place]]))
        bodies[place] = b"".join([vector([]), CALL, number(need_rest), *arguments, CALL, number(moved[-1]), END])
    return {FUNCTION: vector([number(each) for each in types]), CODE: vector([block(each) for each in bodies])}, moved


def names_section(names):
    return section(CUSTOM, block(b"name") + section(1, vector(
        [number(index) + block(name.encode()) for index, name in sorted(names.items())])))


def alike_together(bodies):
    """An order in which each function shares much with those just before, as near copies pack best."""
    pieces = [{body[at:at + 6] for at in range(len(body) - 5)} for body in bodies]
    holders = defaultdict(list)
    for index, own in enumerate(pieces):
        for piece in own:
            holders[piece].append(index)
    shared = [0] * len(bodies)
    recent = Counter()

    def count(index, change):
        for piece in pieces[index]:
            recent[piece] += change
            if recent[piece] == max(change, 0) and len(holders[piece]) < 60:
                for holder in holders[piece]:
                    shared[holder] += change

    order, left, oldest, span = [], set(range(len(bodies))), 0, 0
    while left:
        order.append(max(left, key=lambda index: shared[index] / (len(pieces[index]) + 8)))
        left.remove(order[-1])
        count(order[-1], 1)
        span += len(bodies[order[-1]])
        while span > 8000 and oldest < len(order) - 1:
            count(order[oldest], -1)
            span -= len(bodies[order[oldest]])
            oldest += 1
    return order


def binaryen(tool, *words):
    subprocess.run([Path(sys.argv[1], "bin", tool), *words], check=True)


def optimised(file):
    binaryen("wasm-opt", file, "-o", file, "-Oz", "-Oz", "--low-memory-unused", "--zero-filled-memory",
             "--skip-pass=merge-similar-functions")  # which packing does better
    module = Module(file.read_bytes())
    order = alike_together(module.bodies)
    file.write_bytes(file.read_bytes() + names_section(
        {module.functions[index]: f"f{place:07}" for place, index in enumerate(order)}))
    # Hints of alignment take room, and a browser that has SIMD makes no use of them.
    binaryen("wasm-opt", file, "-o", file, "--dealign", "--reorder-functions-by-name", "--optimize-level=2",
             "--shrink-level=2", "--strip-debug", "--strip-producers", "--strip-target-features")
    return file.read_bytes()


def split(program, work):
    # Nothing can read the type names of std::function's and shared_ptr's private classes.
    unread = {each for each in program.variables if re.match(r"_ZTSNSt3__2\d+__(function|shared_ptr)", each.name)}
    early = reached(program, ways_into_rest(program) | unread)
    late = reached(program, set()) - early
    entries = late & set().union(*(program.uses.get(part, ()) for part in early)) - unread
    memory, pieces = split_memory(program, early, late)
    code, moved = with_doors(program, late, entries)
    start = min(address for _, address in program.segments)
    sections = {**program.sections, **code, DATA: segments([(start, memory[start:])])}

    whole, names, first, rest = (work / name for name in ("whole", "names", "first", "rest"))
    whole.write_bytes(program.header + b"".join(section(*each) for each in sections.items())
                      + names_section({index: f"late{index}" for index in moved})
                      + section(CUSTOM, block(b"target_features") + program.custom["target_features"]))
    names.write_text("".join(f"late{index}\n" for index in moved))
    binaryen("wasm-opt", whole, "-o", whole, "-g", "--post-emscripten")  # drops the text of EM_JS functions
    binaryen("wasm-split", whole, f"--split-funcs=@{names}", "-o1", first, "-o2", rest, "--quiet",
             "--no-placeholders", "--import-namespace=first")
    with ThreadPoolExecutor() as threads:
        first, rest = threads.map(optimised, (first, rest))
    return first, rest + section(DATA, segments(pieces))


def as_lzma(data):
    """As web/unpack.js reads it."""
    return b"LZMA" + len(data).to_bytes(4, "big") + lzma.compress(data, lzma.FORMAT_RAW, filters=[
        {"id": lzma.FILTER_LZMA1, "lc": 1, "lp": 0, "pb": 0, "nice_len": 273, "dict_size": 4 << 20}])


def packed(wasm):
    """A program that is mostly music or pictures is not worth the time."""
    if len(wasm) > 4_000_000:
        return wasm
    parted = subprocess.run([sys.argv[2], Path(__file__).with_name("part.mjs")], input=wasm,
                            stdout=subprocess.PIPE, check=True).stdout
    file = as_lzma(parted)
    return file if len(file) < 0.9 * len(zlib.compress(wasm)) else wasm


def main(source, folder):
    with tempfile.TemporaryDirectory() as work:
        first, rest = split(Program(source.read_bytes()), Path(work))
    # A page that is open while the game is updated must not get the rest of another program.
    name = f"rest-{hashlib.sha256(first + rest).hexdigest()[:12]}.bin"
    (folder / name).write_bytes(packed(rest))
    (folder / "game.bin").write_bytes(packed(first + section(CUSTOM, block(b"rest") + name.encode())))


if __name__ == "__main__":
    main(*map(Path, sys.argv[3:]))
