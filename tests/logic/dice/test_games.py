"""Setting up, dealing, names, bots, and whole games."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.inputs import seeds
from tests.logic.dice.scripted import RULES, ScriptedGame, start
from tilecade.logic.core import codec
from tilecade.logic.core.commands import command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.dice.achievements import GOALS, board_score
from tilecade.logic.dice.bot import play_for_people
from tilecade.logic.dice.classic import bot
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.state import State

FIXTURES = Path(__file__).parents[2] / "fixtures" / "dice"
GREENS = [name for name, die in DICE.items() if die.colour == "green"]
OTHERS = [name for name in DICE if name not in GREENS]


@st.composite
def tables(draw):
    """The options of a game that can be dealt."""
    seats = draw(st.sampled_from((4, 8)))
    options = {"seats": seats}
    for names in (GREENS, OTHERS):
        for rank, name in enumerate(draw(st.permutations(names))):
            options[name] = draw(
                st.sampled_from(("maybe", "always" if rank < seats // 2 else "never"))
            )
    for seat in range(seats):
        options[f"seat{seat}"] = draw(st.sampled_from(("simple", "person", "sharp")))
    return options


def run_plan(state):
    """Yields each event of a whole game, with the pauses cut short."""
    for _ in range(20_000):
        state.idle_ticks = 1000
        state.tumble.start(0)
        moves = play_for_people(state)
        yield from RULES.apply(state, moves[0]) if moves else RULES.step(state)
        if RULES.over(state):
            return
    pytest.fail("the game did not end")


@settings(max_examples=25)
@given(
    options=tables(),
    mode=st.sampled_from(("classic", "deluxe")),
    draws=st.sampled_from(("neither", "both")),
    wins=st.integers(1, 2),
    seed=seeds,
)
def test_every_game_ends_and_no_dead_seat_acts(options, mode, draws, wins, seed):
    state, dead = start(seed, mode=mode, draws=draws, wins=wins, **options), set()
    for each in run_plan(state):
        assert each.kind != "refused"
        if each.kind in ("turn", "buy", "sell", "pick", "reroll", "ready", "eliminated"):
            assert each["seat"] not in dead
        if each.kind == "roll" and mode == "classic":
            assert each["seat"] not in dead
        elif each.kind == "duel":
            assert dead.isdisjoint(each["seats"])
        elif each.kind == "eliminated":
            dead.add(each["seat"])
        elif each.kind == "revive":
            dead.remove(each["seat"])
        elif each.kind == "deal":
            dead.clear()
    report = RULES.report(state)
    if mode == "classic":
        assert report["wins"][report["winner"]] >= max(wins, 1 + min(report["wins"].values()))
    else:
        assert dead == set(range(options["seats"])) - {report["winner"]}


@given(options=tables(), seed=seeds)
def test_a_deal_honours_the_pool_and_is_even_between_the_teams(options, seed):
    names = [die.name for die in start(seed, **options).game.table.dice]
    assert len(set(names)) == options["seats"]
    assert {name for name in DICE if options[name] == "always"} <= set(names)
    assert all(options[name] != "never" for name in names)
    for team in (names[::2], names[1::2]):
        assert sum(name in GREENS for name in team) == options["seats"] // 4


def test_the_default_deal_has_four_others_and_no_poison():
    dealt = Counter(die.name for seed in range(20) for die in start(seed).game.table.dice)
    assert [dealt[name] for name in OTHERS] == [20, 20, 20, 0, 20]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"bomb": "never"}, "4 red or purple dice, but only 3 are allowed"),
        (
            {"seats": 4, **dict.fromkeys(GREENS[:3], "always")},
            "2 green dice, but 3 are set to Always",
        ),
        ({"seats": 6}, "choose from 4, 8"),
        ({"wins": 0}, "from 1 to 9"),
        ({"name7": "x" * 10_001, "seats": 4}, "seat 7 is over 10,000"),
        ({"name0": "\udcff"}, "not UTF-8"),
    ],
)
def test_an_impossible_game_is_refused_with_the_reason(options, reason):
    with pytest.raises(BadInput, match=reason):
        start(**options)


def test_a_command_out_of_turn_is_refused_with_the_reason():
    state = start(name1="Ada")
    assert "Roll first" in RULES.apply(state, command("choose", 1))[0]["reason"]
    assert "roll, choose" in RULES.apply(state, command("ready"))[0]["reason"]
    RULES.apply(state, command("roll"))
    assert RULES.apply(state, command("roll"))[0]["reason"] == "Wait for the next turn"
    while state.actor is None:
        RULES.step(state)
    assert RULES.apply(state, command("roll"))[0]["reason"] == "It is Ada's turn"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("", "Fox"),
        (" \t\x00\u200b", "Fox"),
        ("  Ada\r\nKing ", "Ada King"),
        ("\x01red\x01A\u202eB", "redAB"),
        ("주사위 Жук", "주사위 Жук"),
        ("W" * 5000, "W" * 16),
    ],
)
def test_a_name_is_kept_as_one_short_line(typed, kept):
    assert start(name0=typed).players[0].name == kept


@given(st.text())
def test_any_name_survives_a_save(name):
    state = start(name0=name)
    assert 1 <= len(state.players[0].name) <= 16
    assert codec.decode(codec.encode(state), State) == state


def uses_its_die(strength, die, gap, dead=()):
    return bool(bot.decide(ScriptedGame(die, count=31 - gap, dead=dead).game, strength).args)


@pytest.mark.parametrize(
    ("dice", "at_gaps"),
    [("plus jqk own", [10, 11]), ("minus extend delay", [9, 10]), ("bomb poison", [9, 10, 11])],
)
def test_the_simple_bot_goes_by_the_gap(dice, at_gaps):
    for die in dice.split():
        assert [gap for gap in (9, 10, 11) if uses_its_die("simple", die, gap)] == at_gaps


@pytest.mark.parametrize("strength", ["simple", "sharp"])
def test_bots_aim_only_at_opponents_and_revive_only_when_they_can(strength):
    assert uses_its_die(strength, "assassin", 2)
    assert not uses_its_die(strength, "assassin", 20, dead=(1,))
    assert uses_its_die(strength, "revival", 1, dead=(2,))
    assert not uses_its_die(strength, "revival", 1)


def test_the_sharp_bot_pushes_with_plus_only_when_that_is_safe_and_never_eases_a_trap():
    assert uses_its_die("sharp", "plus", 10)
    assert not uses_its_die("sharp", "plus", 3)
    assert uses_its_die("sharp", "minus", 2)
    assert not uses_its_die("sharp", "minus", 8)


def test_only_a_finished_game_with_a_person_in_it_is_ranked():
    game = ScriptedGame("delay", count=28, dead=(3,), wins=1)
    assert board_score(game.state) is None
    game.roll(1, "+2")
    assert board_score(game.state) == (("classic", "4"), 1000 + 100)
    for player in game.state.players:
        player.person = False
    assert board_score(game.state) is None


def test_goals_are_for_people():
    def reached(state, happening):
        return [goal.name for goal in GOALS if goal.reached(happening, state)]

    assert reached(start(blue="sharp"), DiceEvent.GAME_END(winner="red")) == ["outsmarted"]
    assert reached(start(), DiceEvent.GAME_END(winner="red")) == []
    assert reached(start(), DiceEvent.UNDEAD(seat=0, cause="limit")) == ["undead"]
    assert reached(start(), DiceEvent.UNDEAD(seat=1, cause="limit")) == []
    assert reached(start(), DiceEvent.MERGE(seat=0, die="plus", stars=3)) == ["three-stars"]
    assert reached(start(), DiceEvent.MERGE(seat=0, die="plus", stars=2)) == []


@pytest.mark.parametrize("mode", ["classic", "deluxe"])
def test_a_state_saved_by_the_first_release_opens_and_plays_to_the_end(mode):
    state = codec.decode((FIXTURES / f"{mode}-1.state").read_bytes(), State)
    assert (state.players[0].name, state.has_shop) == ("Жук", mode == "deluxe")
    assert list(run_plan(state))[-1].kind == "game-end"
