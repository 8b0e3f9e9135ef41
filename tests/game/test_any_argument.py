"""Whatever the command line or the API is given, it works or says plainly why not."""

import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cli import tilecade
from tilecade.game.api import BadInput, Game, games

PROGRAMMERS_WORDS = re.compile(r"`(int|str)`|Expected|Traceback|integer range|Errno|crashed")
ODD_WORDS = ["", " ", ".", "-1", "1,000", "1.5", "nan", "9" * 5000, "a" * 300, "é" * 20_000]
ODD_WORDS += ["\udcff", "a\0b", "a\nb", "{0}", "%s", "room.txt/x", "packs/x", "classic/0"]
KEYS = ["gold", "mode", "name0", "seats", "profile", "packs", "", "\udcff"]

# No slashes, so that whatever is written stays in the test's folder.
words = st.sampled_from([*ODD_WORDS, "room.txt", "1"]) | st.text(
    st.characters(exclude_characters="/\\:"), max_size=8
).filter(lambda word: word != "..")
values = st.one_of(
    words,
    st.integers(-3, 3),
    st.sampled_from([None, True, 1.5, float("nan"), 2**64, b"a", [], {}, np.int64(3), Path()]),
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("room.txt").write_text("P$H\n###\n")


def flags(*names):
    pairs = st.tuples(st.just("--set"), st.builds("{}={}".format, st.sampled_from(KEYS), words))
    one = st.tuples(st.sampled_from(names), words)
    return st.lists(one | pairs if "--set" in names else one, max_size=2).map(lambda x: sum(x, ()))


def assert_plain(result):
    assert result.code in (0, 1, 2), result
    assert not PROGRAMMERS_WORDS.search(result.error), result
    assert result.code == 0 or result.error.startswith("tilecade: ")


@settings(max_examples=150)
@given(
    st.sampled_from(games()), flags("--level", "--seed", "--set", "--script", "--until", "--record")
)
def test_any_arguments_to_simulate(game, arguments):
    Path("run.replay").unlink(missing_ok=True)
    assert_plain(tilecade("simulate", game, "--ticks", 1, "--record", "run.replay", *arguments))
    if Path("run.replay").exists():
        assert tilecade("replay", "run.replay", "--verify").code == 0


@settings(max_examples=150)
@given(
    st.one_of(
        st.tuples(st.just(("levels", "check")), st.tuples(words)),
        st.tuples(st.just(("replay", "--verify")), st.tuples(words)),
        st.tuples(st.just(("levels", "convert", "room.txt")), flags("--out")),
        st.tuples(st.just(("levels", "import", "room.txt")), flags("--name")),
        st.tuples(
            st.just(("levels", "solve", "room.txt")), flags("--out", "--number", "--seconds")
        ),
        st.tuples(st.just(("screenshot", "menu")), flags("--size", "--ticks", "--view")),
    )
)
def test_any_arguments_to_the_other_commands(parts):
    assert_plain(tilecade(*parts[0], *parts[1]))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["simulate", "towers", "--set", "gold=1,000"], "a whole number from 0 to 1000000000"),
        (["--windowed", "big"], "such as 1280x720"),
        (["simulate", "towers", "--record", ""], "cannot be the name of a file"),
        (["screenshot", "towers", "--out", ""], "cannot be the name of a file"),
        (["simulate", "towers", "--level", "a" * 300], "no such file or map"),
        (["simulate", "sandbox", "--level", "\udcff"], "not UTF-8"),
        (["levels", "solve", "room.txt", "--seconds", "nan"], "not a number from 0 to 86400"),
    ],
)
def test_a_refusal_says_what_would_do(arguments, words):
    assert words in tilecade(*arguments).refusal


def test_an_unknown_event_gets_a_warning_that_lists_the_real_ones():
    result = tilecade("simulate", "climber", "--ticks", 1, "--until", "gameover")
    assert (result.code, "game-over" in result.error) == (0, True)
    assert tilecade("simulate", "climber", "--ticks", 1, "--until", "game-over").error == ""


@settings(max_examples=60)
@given(st.sampled_from(games()), st.sampled_from(["level", "seed", *KEYS]), values)
def test_any_game_that_the_api_starts_has_a_replay_that_verifies(name, key, value):
    with suppress(BadInput):
        Game(name, **{key: value}).save_replay("run.replay")
        assert tilecade("replay", "run.replay", "--verify").code == 0


@settings(max_examples=40)
@given(st.sampled_from(games()), st.lists(values, min_size=1, max_size=3))
def test_no_call_spoils_a_run(name, given):
    game = Game(name)
    calls = (game.send, game.step, game.save_replay, Game, lambda word: game.send("craft", word))
    for call in calls:
        for value in given:
            with suppress(BadInput):
                call(value)
    game.save_replay("run.replay")
    assert tilecade("replay", "run.replay", "--verify").report["hash"] == game.hash


@pytest.mark.parametrize("seed", ["7", None, 1.5, True, 2**64, pytest.param(10**5000, id="huge")])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(BadInput, match="the seed must be"):
        Game("towers", seed=seed)


def test_numpy_s_integers_are_whole_numbers():
    assert Game("towers", seed=np.int64(3)).hash == Game("towers", seed=3).hash
