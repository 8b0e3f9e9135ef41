"""The options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from tilecade.game.catalog import GAMES
from tilecade.game.catalog.entry import GameEntry
from tilecade.game.catalog.installed import game_ids
from tilecade.game.cli.values import FILE, Number, parse_pair, parse_size
from tilecade.game.headless import RunPlan
from tilecade.levels.scripts import LATEST_TICK, read_script
from tilecade.logic.core.events import CommonEvent
from tilecade.logic.core.rules import Setup, checked_setup
from tilecade.logic.core.run import Run
from tilecade.logic.core.script import Script
from tilecade.logic.core.values import quoted

F = TypeVar("F", bound=Callable[..., Any])

_LANGUAGES = ("en", "ko", "ru")


def _force_language(context: click.Context, _option: click.Parameter, code: str | None) -> None:
    if code is None:
        return
    from tilecade.game.language import find_players_catalogs
    from tilecade.scenes.i18n.languages import available_languages, forcing_language

    find_players_catalogs()
    known = dict.fromkeys([*_LANGUAGES, *available_languages()])
    if code not in known:
        raise click.BadParameter(f"{code!r} is not one of {', '.join(known)}")
    context.with_resource(forcing_language(code))


class GameChoice(click.Choice):  # type: ignore[type-arg]
    """A game's id. Add-ons are looked for only when it is not one of ours."""

    case_sensitive = True

    def __init__(self, *others: str) -> None:
        self._others = others

    @property
    def choices(self) -> list[str]:  # type: ignore[override]
        return [*game_ids(), *self._others]

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value if value in GAMES else super().convert(value, param, ctx)


def _together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


view = click.option(
    "--view", type=click.Choice(["2d", "2.5d"], False), help="The view to start in."
)


def _remember_quality(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value:
        context.meta["quality"] = value


def chosen_quality() -> str | None:
    """It may be given before the command's name, or after it."""
    chosen: str | None = click.get_current_context().meta.get("quality")
    return chosen


quality = click.option(
    "--quality",
    type=click.Choice(["auto", "plain", "lit"], False),
    callback=_remember_quality,
    expose_value=False,
    help="How 2.5D is drawn. Auto is plain without a graphics card.",
)

language = click.option(
    "--language",
    metavar="|".join(_LANGUAGES),
    callback=_force_language,
    expose_value=False,
    help="The words on screen.",
)

window = _together(
    view,
    language,
    quality,
    click.option("--windowed", type=parse_size, metavar="WxH", help="A window, not fullscreen."),
)

run = _together(
    click.option("--level", default="", metavar="NAME|FILE", help="Where to start."),
    click.option("--seed", type=Number(-(2**63), 2**63 - 1), metavar="N", help="Fixes the luck."),
    click.option(
        "--set",
        "pairs",
        type=parse_pair,
        multiple=True,
        metavar="KEY=VALUE",
        help="One of the game's options. Repeatable.",
    ),
)

inputs = _together(
    click.option("--script", type=FILE, help="Lines of TICK COMMAND ARGUMENTS."),
    click.option("--bot", is_flag=True, help="Let the game play itself."),
    click.option("--ticks", type=Number(0, LATEST_TICK), metavar="N", help="Stop after this many."),
    click.option("--until", metavar="EVENT", help="Stop at the first event of this kind."),
)


def warn(*warnings: str) -> None:
    for warning in warnings:
        click.echo(f"tilecade: warning: {warning}", err=True)


def setup_from(chosen: dict[str, Any]) -> Setup:
    return checked_setup(chosen["level"], dict(chosen["pairs"]))


def run_and_plan(
    entry: GameEntry[Any], chosen: dict[str, Any], keep_history: bool = False
) -> tuple[Run[Any], RunPlan]:
    if chosen["script"] and chosen["bot"]:
        raise click.UsageError("give --script or --bot, not both")
    started = entry.start(setup_from(chosen), chosen["seed"] or 0, keep_history)
    script = read_script(chosen["script"], started.rules.grammar) if chosen["script"] else Script()
    bot = entry.new_bot() if chosen["bot"] else None
    warn(*entry.warnings())
    kinds = sorted({*started.rules.events, *CommonEvent})
    if chosen["until"] is not None and chosen["until"] not in kinds:
        warn(
            f"{entry.id} has no event {quoted(chosen['until'])}; its events are {', '.join(kinds)}"
        )
    return started, RunPlan(script, bot, chosen["ticks"], chosen["until"])
