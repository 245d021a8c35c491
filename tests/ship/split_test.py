"""What a page's first file must have, so that play never waits for the second."""
import sys
import unittest
from pathlib import Path
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).parents[2] / "cmake/page"))
from split import reached, split_memory, ways_into_rest
from wasm_file import Variable

WATCH = "auto tama::in_the_rest<void tama::watch_replay<Open>(tama::Shell&, Open)::'lambda'()>(Work const&)"
PARSE = "_ZN4tama11in_the_restIZNS_23parse_game_command_lineEE3$_0EEDaRKT_"
OPEN, READ = "tama::Replay::open(path)", "tama::Replay::Replay(tama::File)"
JPEG = {"load_jpeg_image", "stbi__process_marker", "stbi__idct_block", "stbi__jpeg_huff_decode"}
REST = {WATCH, PARSE, OPEN, READ, "strtod"} | JPEG
CALLS = {
    # Play may never have been seen to call these, but nothing says that it cannot.
    "main": {"Game::update()", "tama::Data::fail(cause)", "fmt_fp", "__rem_pio2_large", "deflate_stored",
             "tama::open_own_title(tama::Shell&)", "tama::Errand::update()", PARSE},
    "tama::Errand::update()": {WATCH},
    "Game::update()": {"stbi__load_main"},
    "stbi__load_main": JPEG - {"stbi__jpeg_huff_decode"},
    "load_jpeg_image": {"stbi__jpeg_huff_decode"},
    WATCH: {OPEN},
    OPEN: {READ},
    PARSE: {"strtod", "fmt_fp"},
}


def left_for_later(*called, asset=b"", holder="Game::update()"):
    """Of a program with these CALLS, whose game's update also calls these, and whose `holder` reads `asset`."""
    names = sorted(set(CALLS).union(*CALLS.values(), called))
    place = names.index
    file = Variable("tama_file_0", 4, len(asset))
    uses = {place(caller): set(map(place, callees)) for caller, callees in CALLS.items()}
    uses[place("Game::update()")].update(map(place, called))
    uses[place(holder)].add(file)
    program = SimpleNamespace(names=dict(enumerate(names)), functions=range(len(names)), uses=uses,
                              roots={place("main")}, variables={file}, bytes_of=lambda _: asset)
    first = reached(program, ways_into_rest(program))
    return {name for name in names if place(name) not in first}


class FirstFile(unittest.TestCase):
    def test_a_plain_game_has_all_that_play_can_reach_and_no_more(self):
        self.assertEqual(left_for_later(), REST)

    def test_it_has_what_the_game_calls(self):
        self.assertEqual(REST - left_for_later("strtod"), {"strtod"})
        self.assertEqual(REST - left_for_later(OPEN), {OPEN, READ})

    def test_a_name_that_is_only_like_a_way_in_is_none(self):
        self.assertEqual(left_for_later("tama::in_the_restaurant()", "Game::load_jpeg_image()",
                                        "auto mine::tama::in_the_rest<int>(int)"), REST)

    def test_it_has_the_decoder_of_a_built_in_photograph(self):
        for asset in (b"\xff\xd8\xff\xe0", b"an archive with \xff\xd8\xff\xdb inside",
                      b'<data encoding="base64">/9j/4AAQ', rb'"imagedata": "\/9j\/4AAQ'):
            self.assertEqual(REST - left_for_later(asset=asset), JPEG)
        self.assertEqual(left_for_later(asset=b"\x89PNG\xff\xd8"), REST)
        self.assertEqual(left_for_later(asset=b"\xff\xd8\xff\xe0", holder=PARSE), REST)

    def test_it_keeps_the_end_of_a_text_that_both_files_use(self):
        whole, end = Variable("whole", 2, 17), Variable("end", 14, 5)
        program = SimpleNamespace(memory=b"..no such file here", variables={whole, end})
        self.assertEqual(split_memory(program, {end}, {whole}), (b".." + bytes(12) + b" here", [(2, b"no such file")]))


unittest.main()
