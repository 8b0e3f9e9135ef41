"""Input for any game, made from its grammar and its bot."""

import random

from hypothesis import strategies as st

from tilecade.logic.core.commands import Command, Number

seeds = st.integers(0, 2**32)


def random_command(grammar, rng):
    name = rng.choice(list(grammar))
    syntax = grammar[name]
    kinds = syntax.required + syntax.optional[: rng.randint(0, len(syntax.optional))]
    return Command(name, tuple(_random_argument(kind, rng) for kind in kinds))


def _random_argument(kind, rng):
    if not isinstance(kind, Number):
        return rng.choice(kind.choices)
    return str(rng.choice(kind.usual) if rng.random() < 0.9 else rng.choice((-1, 999, -(10**11))))


def mixed_play(entry, seed, ticks):
    """Play with the bot and random commands by turns. Returns the run and each tick's commands."""
    rng, bot = random.Random(seed), entry.new_bot()
    run, script = entry.start(entry.demo, seed), []
    noise = rng.choice((0.02, 0.3))
    for _ in range(ticks):
        commands = [] if run.over else list(bot(run.state))
        if rng.random() < noise:
            commands.append(random_command(run.rules.grammar, rng))
        script.append(commands)
        follow(run, [commands])
    return run, script


def follow(run, script):
    return [event for commands in script for event in run.advance(commands)]
