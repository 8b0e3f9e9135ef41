from pathlib import Path

import pytest

from tilecade.levels.climber.native import parse_stage
from tilecade.levels.climber.shipped import load_stage
from tilecade.logic.core.errors import BadInput

FIXTURE = Path(__file__).parents[2] / "fixtures" / "climber" / "stage-1.txt"


def test_the_first_format_reads_whole():
    stage = load_stage(str(FIXTURE))
    assert (stage.title, stage.hint, stage.author) == ("Loading Bay", "Up you go.", "Tilecade")
    assert (stage.sky, stage.throws, stage.big_percent) == ("storm", "left", 20)
    assert (stage.barrel_ticks, stage.bird_ticks, stage.head_start_ticks) == (120, 450, 60)
    assert (len(stage.rows), stage.rows[-1]) == (7, "00112233445...")


def test_a_file_as_windows_saves_it_reads_the_same(tmp_path):
    untidy = tmp_path / "untidy.txt"
    untidy.write_bytes(b"\xef\xbb\xbf\r\n" + FIXTURE.read_bytes().replace(b"\n", b"  \r\n\r\n"))
    assert load_stage(str(untidy)) == load_stage(str(FIXTURE))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("; Mine\n...G\n0000", r"line 2: the map has no start \(P\)"),
        ("; Mine\nP...\n0000", r"line 2: the map has no goal \(G\)"),
        ("P..G\n0000\n..x.", "line 3, column 3: unknown letter 'x'"),
        ("P.PG\n0000", "line 1, column 3: a second start"),
        ("P..G\n000.", r"line 1, column 4: the goal \(G\) needs a girder"),
        ("9...\nP..G\n0000", r"line 2, column 1: the start \(P\) has no room"),
        (".#..\nPA.G\n0000", r"line 2, column 2: the ape \(A\) has no room"),
        ("; a\n; Barrels: fast\nP..G\n0000", "line 2: barrels must be a number from 1 to 60"),
        ("; big: 101\nP..G\n0000", "line 1: big must be a number from 1 to 100"),
        ("P..G\n0000\n; sky: plaid", "line 3: sky must be one of sunset"),
        ("P.L.G\n00000", r"line 1, column 3: this lift \(L\) has no track"),
        ("; a\n..D..\nP.D.G\n00000", r"line 2, column 3: this door \(D\) has no key"),
        ("PKD.DG\n000000", r"line 1, column 5: this door \(D\) has no key"),
        ("P.J.G\n00000", r"line 1, column 3: this hook \(J\) has no rope"),
        ("P.B.G\n00000", r"line 1, column 3: this gate \(B\) has no switch"),
        ("P...G\n00R00", r"line 2, column 3: this rivet \(R\) needs another"),
        ("P.O.G\n00.00", r"line 1, column 3: the oil drum \(O\) needs a girder"),
        ("P$$$$G\n000000", "line 1, column 5: a stage has at most three tools"),
        ("; a\n; ape fight: stomp\nP..G\n0000", "line 2: a fight needs the ape"),
        ("; ape fight: rivets\n.....\nP.A.G\n00000", "line 1: in this fight, the ape and"),
    ],
)
def test_a_bad_stage_is_refused_with_its_line(text, message):
    with pytest.raises(BadInput, match=f"mine.txt, {message}"):
        parse_stage(text, "mine.txt")


@pytest.mark.parametrize("name", ["0", "6", "-1"])
def test_there_are_only_five_stages(name):
    with pytest.raises(BadInput, match="the stages are 1 to 5"):
        load_stage(name)


@pytest.mark.parametrize("title", ["DOCKS", "BRUSK", "-- Mine --"])
def test_a_title_spelt_in_the_letters_of_parts_is_still_a_title(title):
    assert parse_stage(f"{title}\nP.....G\n0000000", "mine.txt").title == title
