"""The sharp bot works from the odds. It is given the table, which has no random stream."""

from tilecade.logic.dice.classic.die import NORMAL_FACES
from tilecade.logic.dice.classic.lookahead import MAX_SCORE, Lookahead
from tilecade.logic.dice.classic.red import DEADLY_ROLLS, Assassin, Bomb
from tilecade.logic.dice.classic.table import Table

# Further from the limit than this, no green die changes the odds enough to be worth working out.
MAX_LOOKAHEAD_GAP = 20
# A red die comes once a match, so it is kept until it gains this much, in hundredths of a life.
MIN_GAINS = {"assassin": 20, "revival": 15, "bomb": 5}


def wants_special(table: Table) -> bool:
    """Asked only when the die may be rolled."""
    die, lookahead = table.roller.die, _lookahead(table)
    if die.colour == "green":
        holding = lookahead._replace(held=die.name)
        near = table.gap <= MAX_LOOKAHEAD_GAP * lookahead.multiplier
        return near and holding.score_special_roll(table.gap) > holding.score_plain_roll(table.gap)
    if die.name not in MIN_GAINS:
        return True
    gain = _GAINS[die.name](lookahead, table.gap, _fatal_rolls(table))
    # Fewer players leave fewer turns on which to find a better moment.
    min_gain = MIN_GAINS[die.name] * min(len(lookahead.friends) - 2, 3) // 3
    return gain * 100 > min_gain * MAX_SCORE


def pick(table: Table) -> int:
    lookahead = _lookahead(table)
    return max(
        table.roller.die.choices,
        key=lambda choice: lookahead.score_after_turn(table.gap - choice * lookahead.multiplier),
    )


def _lookahead(table: Table) -> Lookahead:
    others = [seat for seat in table.living_after(table.turn) if seat != table.turn]
    friends = (True, *(not table.are_rivals(seat, table.turn) for seat in others))
    bombs = [die for die in table.dice if isinstance(die, Bomb) and die.planted_by is not None]
    return Lookahead(friends, table.multiplier, int(bombs[0].face) if bombs else 0)


def _fatal_rolls(table: Table) -> list[int]:
    """The rolls that put the roller out. On those, a die that may kill them costs nothing."""
    multiplier = table.multiplier
    aimed = [die for die in table.dice if isinstance(die, Assassin) and die.aimed_by is not None]
    deadly = DEADLY_ROLLS[aimed[0].face] if aimed else ()
    return [
        roll
        for roll in NORMAL_FACES
        if roll * multiplier >= table.gap or roll * multiplier in deadly
    ]


# A gain is a change in score. Between even teams, a life saved or taken is worth MAX_SCORE.


def _new_round_score(lookahead: Lookahead) -> int:
    return sum(map(lookahead.score_if_out, range(len(lookahead.friends)))) // len(lookahead.friends)


def _assassin_gain(lookahead: Lookahead, gap: int, fatal: list[int]) -> int:
    hits = 4 if lookahead.multiplier == 1 else 2
    # Once the assassin is dead, a miss costs nothing and a hit takes the place of a round.
    gain_if_dead = hits * (lookahead.score_if_out(1) - _new_round_score(lookahead)) // 6
    duel = (hits * lookahead.score_if_out(1) - (6 - hits) * MAX_SCORE) // 6
    gains = (
        gain_if_dead
        if roll in fatal
        else duel - lookahead.score_after_turn(gap - roll * lookahead.multiplier)
        for roll in NORMAL_FACES
    )
    return sum(gains) // 6


def _revival_gain(lookahead: Lookahead, gap: int, fatal: list[int]) -> int:
    size, fresh = len(lookahead.friends), _new_round_score(lookahead)
    success = (MAX_SCORE + fresh) * (size - 1) // (size + 1)
    costs = (
        MAX_SCORE + lookahead.score_after_turn(gap - roll * lookahead.multiplier)
        for roll in NORMAL_FACES
        if roll not in fatal
    )
    return (4 * success - 2 * sum(costs) // 6) // 6


def _bomb_gain(lookahead: Lookahead, gap: int, fatal: list[int]) -> int:
    # Each player in turn has one chance in six, so those who roll sooner are likelier to go.
    weights = [
        5**position * 6 ** (len(lookahead.friends) - position)
        for position in range(len(lookahead.friends))
    ]
    victim = sum(
        weight * lookahead.score_if_out(position + 1) for position, weight in enumerate(weights)
    )
    return victim // sum(weights) - _new_round_score(lookahead)


_GAINS = {"assassin": _assassin_gain, "revival": _revival_gain, "bomb": _bomb_gain}
