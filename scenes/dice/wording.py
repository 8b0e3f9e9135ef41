"""The names and descriptions that several screens show, in the player's language."""

from collections.abc import Sequence

from tilecade.logic.core.messages import N_
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.deluxe.dice import KINDS, OwnedDie
from tilecade.logic.dice.players import Team, display_name
from tilecade.logic.dice.state import State
from tilecade.scenes.i18n import _, ngettext, translated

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
    "bow": N_("bow"),
    "sword": N_("sword"),
    "gun": N_("gun"),
    "success": N_("success"),
    "failure": N_("failure"),
    "pass": N_("pass"),
    "corrupt": N_("corrupt"),
}
_MATCH_RESULTS = {
    "red": N_("Red takes the match"),
    "blue": N_("Blue takes the match"),
    None: N_("The match is drawn"),
}


def name_of(state: State, seat: int) -> str:
    return translated(display_name(state.players[seat].name, seat))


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


def die_tooltip(die: OwnedDie) -> str:
    title, colour = starred_title(die.name, die.stars), COLOUR_NAMES[die.kind.colour]
    sentences = [_("Rolls {faces}.", faces=" ".join(map(str, die.faces)))]
    if die.perk:
        sentences.append(translated(die.perk))
    return "\n".join([_("{die} ({colour})", die=title, colour=colour), " ".join(sentences)])


def price_tag(gold: int) -> str:
    return _("{gold}G", gold=gold)


def or_list(numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def score(game: Classic) -> str:
    return _("Red {red} – {blue} Blue", red=game.wins["red"], blue=game.wins["blue"])


def match_result(winner: Team | None) -> str:
    return translated(_MATCH_RESULTS[winner])
