import random
from dataclasses import replace

import pytest

from picotris_host.errors import UserError
from picotris_host.recordings.reading import MAX_BYTES, MAX_MS, read_recording
from picotris_host.sim.simulator import button_mask
from tests.kit.recordings import SAMPLE, SHORTEST_HEAD

TEXT = SAMPLE.read_text()


@pytest.fixture
def read(tmp_path):
    def write_and_read(content):
        path = tmp_path / "game.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_recording(path)

    return write_and_read


def comparable(recording):
    return replace(recording, board=recording.board.values)


def test_a_recording_gives_the_start_and_the_timed_masks(read):
    recording = read(
        'picotris recording 1\nboard {"SIZE": "16x16"}\nwired-as generic\nheld rotate\n'
        'settings {"ghost": false}\nseed 12\n0 none\n40 left down\n90 end\n'
    )
    assert (recording.board.size, recording.wired_as.name) == ("16x16", "generic,zigzag,0")
    assert (recording.settings, recording.seed, recording.held) == ({"ghost": False}, 12, ("rotate",))
    assert recording.changes == [(0, 0), (40, button_mask("left", "down"))]
    assert (recording.duration_ms, recording.cut_short) == (90, False)


RESAVED = {
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": TEXT.encode("utf-16-be"),
    "windows-1252 comments": ("# René\n" + TEXT.replace("seed 7", "seed 7  # é")).encode("cp1252"),
    "no final line break": TEXT.rstrip(),
    "end-of-file mark": TEXT + "\x1a",
    "blank lines and indents": TEXT.replace("\n", " \n\n\t"),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "tabs": TEXT.replace(" ", "\t"),
    "capitals": TEXT.replace("picotris", "Picotris").replace("seed", "SEED").replace(" drop", " Drop"),
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_recording_saved_again_by_an_editor_reads_the_same(read, form):
    assert comparable(read(RESAVED[form])) == comparable(read(TEXT))


def test_cut_at_any_byte_it_reads_as_a_beginning_of_itself_or_is_refused(read):
    head = SHORTEST_HEAD.replace("seed 7", "seed 77")
    text = head + "10 rotate_back\n200 left down\n3000 end"
    whole = read(text).changes
    for length in range(len(head)):
        with pytest.raises(UserError, match=r"line \d"):
            read(text[:length])
    for length in range(len(head), len(text)):
        recording = read(text[:length])
        assert recording.cut_short
        assert recording.changes == whole[: text.count("\n", len(head), length)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: there is no recording"),
        ('SIZE = "8x32"\n', "line 1: this is no recording"),
        ("picotris recording 2\n", "line 1: format 2 is from a later release"),
        (SHORTEST_HEAD.replace("board {}", 'board {"SIZE": "9x9"}'), "line 2: SIZE: '9x9' is not known"),
        (SHORTEST_HEAD.replace("board {}", "board pico_8x32"), "line 2: this is no JSON object"),
        (SHORTEST_HEAD.replace("board {}", "board " + "[" * 1900), "line 2: this is no JSON object"),
        (SHORTEST_HEAD.replace("board {}", "held left"), "line 2: the board line must come before"),
        (SHORTEST_HEAD.replace("gs {}", 'gs {"gost": true}'), "line 3: no setting is called 'gost'"),
        (SHORTEST_HEAD.replace("gs {}", 'gs {"ghost": 1}'), "line 3: ghost cannot be 1; use one of"),
        (SHORTEST_HEAD.replace("gs {}", 'gs {"wiring": 1}'), "line 3: wiring cannot be 1; remove it"),
        (SHORTEST_HEAD.replace("seed 7", "seed 1000000000"), "line 4: '1000000000' is no seed"),
        (SHORTEST_HEAD.replace("seed 7", "5 left"), "line 4: the seed line is missing"),
        (SHORTEST_HEAD + "seed 8\n", "line 5: there is already a seed line"),
        (SHORTEST_HEAD + "wired-as odd\n", "line 5: 'odd' is no wiring"),
        (SHORTEST_HEAD + "\n1.5 left\n", "line 6: '1.5' is no time"),
        (SHORTEST_HEAD + "-5 left\n", "line 5: '-5' is no time"),
        (SHORTEST_HEAD + "5 jump\n", "line 5: no button is called 'jump'"),
        (SHORTEST_HEAD + "5\n", "line 5: no button is called ''"),
        (SHORTEST_HEAD + "9 left\n5 none\n", "line 6: the time goes back from 9 to 5"),
        (SHORTEST_HEAD + "5 end\n9 left\n", "line 6: this comes after the end"),
        (SHORTEST_HEAD + "5 end\n9 left", "line 6: this comes after the end"),
        (SHORTEST_HEAD + f"{MAX_MS + 1} end\n", "line 5: a recording lasts 24 hours at most"),
        (SHORTEST_HEAD + "9" * 5000 + " end\n", "line 5: this line has over 2000 characters"),
        (TEXT.replace('"hold": 7, ', ""), "line 17: this board lacks the button 'hold'"),
    ],
    ids=lambda value: value[-30:],
)
def test_anything_else_wrong_names_the_line(read, text, message):
    with pytest.raises(UserError) as caught:
        read(text)
    assert f"game.txt, {message}" in str(caught.value)


def test_a_file_past_the_size_limit_is_refused(read):
    with pytest.raises(UserError, match="over 16 MB"):
        read(bytes(MAX_BYTES + 1))


def test_a_missing_file_says_how_to_make_one(tmp_path):
    with pytest.raises(UserError, match="play --record"):
        read_recording(tmp_path / "none.txt")


def test_damage_anywhere_gives_a_message_or_a_recording_that_powers_up(read):
    dice = random.Random(1)
    refused = 0
    for _ in range(400):
        data = bytearray(TEXT[:600].encode())
        place = dice.randrange(len(data))
        data[place : place + dice.randrange(4)] = dice.choice(
            [b"", b"9", b'"', b"[]", b"\n", dice.randbytes(2)]
        )
        try:
            recording = read(bytes(data))
        except UserError as error:
            refused += 1
            assert "line" in str(error) and str(error).isprintable()
        else:
            with recording.scratch_simulator() as simulator:
                assert simulator.screen == "welcome"
    assert 200 < refused < 400
