"""The names and descriptions that several screens show, in the player's language."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from tilecade.logic.core.messages import N_, Message, Np_
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.deluxe.dice import KINDS, PERKS, OwnedDie
from tilecade.logic.dice.players import Team
from tilecade.logic.dice.state import State, TableGame
from tilecade.scenes.i18n import _, ngettext, translated

MODE_NAMES = {
    "party": N_("Party"),
    "league": N_("League"),
    "classic": N_("Classic"),
    "deluxe": N_("Deluxe"),
}
MODE_TEXTS = {
    "party": N_("Roll 1, 2 or 3 dice. Taking risks wins shields. Best for a first game."),
    "league": N_("Buy dice, then push or stop in duels as the limit rises."),
    "classic": N_("Two teams roll one die a turn, with special dice dealt at random."),
    "deluxe": N_("Buy dice, then watch them duel by themselves."),
}
TEAM_NAMES = {"red": N_("Red"), "blue": N_("Blue")}
COLOUR_NAMES = {
    "white": N_("white"),
    "green": N_("green"),
    "red": N_("red"),
    "purple": N_("purple"),
}
_SET_TITLES = {"green": N_("green set"), "red": N_("red set"), "purple": N_("purple set")}
# Other faces are numbers or single letters, which are shown as they are printed.
_FACE_NAMES = {
    "bow": Np_("face of a die", "bow"),
    "sword": N_("sword"),
    "gun": N_("gun"),
    "success": N_("success"),
    "failure": N_("failure"),
    "pass": N_("pass"),
    "corrupt": N_("corrupt"),
}
_MATCH_RESULTS = {
    "red": N_("Red wins the match"),
    "blue": N_("Blue wins the match"),
    None: N_("The match is a draw"),
}


def name_of(state: State, seat: int) -> str:
    return translated(state.display_name(seat))


def duellist_name(state: State, seat: int, is_copy: bool) -> str:
    name = name_of(state, seat)
    return _("{name}'s copy", name=name) if is_copy else name


def title_of(source: str) -> str:
    """Of a die in either mode, or of a colour's set bonus."""
    if source in _SET_TITLES:
        return translated(_SET_TITLES[source])
    return translated(DICE[source].title if source in DICE else KINDS[source].title)


def face_name(face: str) -> str:
    return translated(_FACE_NAMES.get(face, face))


def starred_title(name: str, stars: int) -> str:
    if stars == 1:
        return title_of(name)
    return ngettext("{n}-star {die}", "{n}-star {die}", stars, die=title_of(name))


def die_tooltip(die: OwnedDie, perks: Mapping[str, Message] = PERKS) -> str:
    title, colour = starred_title(die.name, die.stars), COLOUR_NAMES[die.kind.colour]
    sentences = [_("Its faces are {faces}.", faces=", ".join(map(str, die.faces)))]
    if perk := perks.get(die.name):
        sentences.append(translated(perk, n=die.stars))
    return "\n".join([_("{die} ({colour})", die=title, colour=colour), " ".join(sentences)])


def price_tag(gold: int) -> str:
    return _("{gold}G", gold=gold)


def or_list(numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def score(game: TableGame) -> str:
    return _("Red {red} – {blue} Blue", red=game.wins["red"], blue=game.wins["blue"])


def percent(chance: Fraction) -> str:
    """Only what is impossible shows as 0%, and only what is certain as 100%."""
    shown = min(max(float(chance), 0.01), 0.99) if 0 < chance < 1 else float(chance)
    return _("{chance:.0%}", chance=shown)


def match_result(state: State, winner: Team | int | None) -> str:
    if isinstance(winner, int):
        return _("{name} wins the match", name=name_of(state, winner))
    return translated(_MATCH_RESULTS[winner])
