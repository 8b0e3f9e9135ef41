"""The sharp bot works from the odds. It is given the table, which has no random stream."""

from tilecade.logic.dice.classic.die import NORMAL_FACES
from tilecade.logic.dice.classic.outlook import SURE, Outlook
from tilecade.logic.dice.classic.red import DEADLY_ROLLS, Assassin, Bomb
from tilecade.logic.dice.classic.table import Table

# Further from the limit than this, no green die changes the odds enough to be worth working out.
FAR = 20
# A red die comes once a match, so it is kept until it gains this much, in hundredths of a life.
PATIENCE = {"assassin": 20, "revival": 15, "bomb": 5}


def wants_special(table: Table) -> bool:
    """Asked only when the die may be rolled."""
    die, outlook = table.roller.die, _outlook(table)
    if die.colour == "green":
        holding = outlook._replace(held=die.name)
        near = table.gap <= FAR * outlook.multiplier
        return near and holding.using(table.gap) > holding.rolling(table.gap)
    if die.name not in PATIENCE:
        return True
    gain = _GAINS[die.name](outlook, table.gap, _doomed_rolls(table))
    # Fewer players leave fewer turns on which to find a better moment.
    patience = PATIENCE[die.name] * min(len(outlook.friends) - 2, 3) // 3
    return gain * 100 > patience * SURE


def pick(table: Table) -> int:
    outlook = _outlook(table)
    return max(
        table.roller.die.choices,
        key=lambda choice: outlook.left_at(table.gap - choice * outlook.multiplier),
    )


def _outlook(table: Table) -> Outlook:
    others = [seat for seat in table.living_after(table.turn) if seat != table.turn]
    friends = (True, *((seat - table.turn) % 2 == 0 for seat in others))
    bombs = [die for die in table.dice if isinstance(die, Bomb) and die.planted_by is not None]
    return Outlook(friends, table.multiplier, int(bombs[0].face) if bombs else 0)


def _doomed_rolls(table: Table) -> list[int]:
    """The rolls that put the roller out. On those, a die that may kill them costs nothing."""
    times = table.multiplier
    aimed = [die for die in table.dice if isinstance(die, Assassin) and die.hired_by is not None]
    deadly = DEADLY_ROLLS[aimed[0].face] if aimed else ()
    return [roll for roll in NORMAL_FACES if roll * times >= table.gap or roll * times in deadly]


# A gain is in edge. Between even teams one life, ours saved or theirs taken, is worth SURE.


def _fresh_round(outlook: Outlook) -> int:
    return sum(map(outlook.out, range(len(outlook.friends)))) // len(outlook.friends)


def _assassin_gain(outlook: Outlook, gap: int, doomed: list[int]) -> int:
    hits = 4 if outlook.multiplier == 1 else 2
    # Once the assassin is dead, a miss costs nothing and a hit takes the place of a round.
    parting = hits * (outlook.out(1) - _fresh_round(outlook)) // 6
    duel = (hits * outlook.out(1) - (6 - hits) * SURE) // 6
    gains = (
        parting if roll in doomed else duel - outlook.left_at(gap - roll * outlook.multiplier)
        for roll in NORMAL_FACES
    )
    return sum(gains) // 6


def _revival_gain(outlook: Outlook, gap: int, doomed: list[int]) -> int:
    size, fresh = len(outlook.friends), _fresh_round(outlook)
    success = (SURE + fresh) * (size - 1) // (size + 1)
    costs = (
        SURE + outlook.left_at(gap - roll * outlook.multiplier)
        for roll in NORMAL_FACES
        if roll not in doomed
    )
    return (4 * success - 2 * sum(costs) // 6) // 6


def _bomb_gain(outlook: Outlook, gap: int, doomed: list[int]) -> int:
    # Each player in turn has one chance in six, so those who roll sooner are likelier to go.
    weights = [
        5**place * 6 ** (len(outlook.friends) - place) for place in range(len(outlook.friends))
    ]
    victim = sum(weight * outlook.out(place + 1) for place, weight in enumerate(weights))
    return victim // sum(weights) - _fresh_round(outlook)


_GAINS = {"assassin": _assassin_gain, "revival": _revival_gain, "bomb": _bomb_gain}
