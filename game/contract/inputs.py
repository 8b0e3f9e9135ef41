"""Input for any game, made from its grammar and its bot."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from tilecade.game.catalog.entry import GameEntry
from tilecade.logic.core.commands import Command, Grammar, Number, Word
from tilecade.logic.core.events import Event
from tilecade.logic.core.run import Run


def random_command(grammar: Grammar, rng: Random) -> Command:
    name = rng.choice(list(grammar))
    syntax = grammar[name]
    kinds = syntax.required + syntax.optional[: rng.randint(0, len(syntax.optional))]
    return Command(name, tuple(_random_argument(kind, rng) for kind in kinds))


def _random_argument(kind: Number | Word, rng: Random) -> str:
    if not isinstance(kind, Number):
        return rng.choice(kind.choices)
    return str(rng.choice(kind.usual) if rng.random() < 0.9 else rng.choice((-1, 999, -(10**11))))


def mixed_play(
    entry: GameEntry[Any], seed: int, ticks: int
) -> tuple[Run[Any], list[list[Command]]]:
    """Play with the bot and random commands by turns. Returns the run and each tick's commands."""
    rng, bot = Random(seed), entry.new_bot()
    run, script = entry.start(entry.demo, seed), []
    noise = rng.choice((0.02, 0.3))
    for _ in range(ticks):
        commands = [] if run.over else list(bot(run.state))
        if rng.random() < noise:
            commands.append(random_command(run.rules.grammar, rng))
        script.append(commands)
        follow(run, [commands])
    return run, script


def follow(run: Run[Any], script: Iterable[Sequence[Command]]) -> list[Event]:
    return [event for commands in script for event in run.advance(commands)]
