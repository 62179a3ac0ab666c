"""`picotris records`."""

import json

import pytest

from picotris_host.cli import main

TABLES = {
    "versus 8x24": [4],
    "sprint 8x24": [94250, 601000],
    "marathon 10x20": [70],
    "marathon 8x24": [294, 58146],
}
LISTED = """\
Marathon, in a well of 8x24
  1.  58146
  2.    294

Marathon, in a well of 10x20
  1.  70

Sprint, in a well of 8x24
  1.   1:34.25
  2.  10:01.00

Versus, in a well of 8x24
  1.  strength 4
"""


def store(folder, tables):
    (folder / "records.json").write_text(json.dumps({"version": 1, "records": tables}))


def test_all_wells_are_listed_best_first_with_times_as_times(data_folder, capsys):
    store(data_folder, TABLES)
    assert main(["records"]) == 0
    assert capsys.readouterr() == (LISTED, "")


def test_json_says_what_each_table_measures(data_folder, capsys):
    store(data_folder, {"dig 8x8": [61000], "ultra 8x8": [900]})
    assert main(["records", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["records"] == [
        {"mode": "ultra", "well": "8x8", "measure": "score", "results": [900]},
        {"mode": "dig", "well": "8x8", "measure": "time_ms", "results": [61000]},
    ]


def test_with_no_records_it_says_so_and_makes_no_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PICOTRIS_DATA", str(tmp_path / "new"))
    assert main(["records"]) == 0
    assert "no records yet" in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "status", "message", "listed"),
    [
        (
            '{"version": 1, "records": {"ultra 8x8": [900, "x"]}}',
            0,
            "an unusable value for ultra 8x8",
            "1.  900",
        ),
        ("rubbish", 1, "is damaged; mend it", ""),
        ('{"version": 2}', 1, "upgrade picotris", ""),
    ],
)
def test_a_faulty_file_is_named_and_left_as_it_is(data_folder, capsys, text, status, message, listed):
    (data_folder / "records.json").write_text(text)
    assert main(["records"]) == status
    out, err = capsys.readouterr()
    assert message in err and out.strip().endswith(listed)
    assert [file.read_text() for file in data_folder.iterdir()] == [text]
