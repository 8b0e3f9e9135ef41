"""Awards for a finished game, drawn from its statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from tilecade.logic.core.messages import N_, Message, Nn_
from tilecade.logic.dice.league.game import League
from tilecade.logic.dice.party.game import Party
from tilecade.logic.dice.state import State


class Award(NamedTuple):
    seat: int
    title: Message
    text: Message


_KNOCKOUTS = Nn_("{name} knocked out {n} player", "{name} knocked out {n} players")
_EXTRA_DICE = Nn_("{name} risked {n} extra die", "{name} risked {n} extra dice")
_BUSTS = Nn_("{name} went bust {n} time", "{name} went bust {n} times")
_DUELS = Nn_("{name} won {n} duel", "{name} won {n} duels")
_SPECIALS = Nn_("{name} rolled {n} special die", "{name} rolled {n} special dice")


def awards(state: State) -> list[Award]:
    """Each goes to whoever has the most of something. In a tie, it goes to one with fewer."""
    game, tallies = state.game, [player.tally for player in state.players]
    contests: list[tuple[Message, Message, Sequence[int]]] = [
        (N_("Hunter"), _KNOCKOUTS, [each.eliminations for each in tallies]),
        (N_("Lucky"), N_("{name} had the best luck"), [each.luck for each in tallies]),
        (N_("Unlucky"), N_("{name} had the worst luck"), [-each.luck for each in tallies]),
    ]
    if isinstance(game, League):
        contests += [
            (N_("Daredevil"), _BUSTS, [each.busts for each in game.contenders]),
            (N_("Duellist"), _DUELS, [each.duels_won for each in game.contenders]),
        ]
    else:
        if isinstance(game, Party):
            contests.append((N_("Daredevil"), _EXTRA_DICE, game.extra_dice))
        contests.append((N_("Trickster"), _SPECIALS, [each.dice_used for each in tallies]))
    given: list[Award] = []
    for title, text, figures in contests:
        if (most := max(figures)) > 0:
            leaders = [seat for seat, figure in enumerate(figures) if figure == most]
            seat = min(leaders, key=[award.seat for award in given].count)
            given.append(
                Award(seat, title, text.with_params(name=state.display_name(seat), n=most))
            )
    return given
