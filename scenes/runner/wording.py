"""What the banners and the clock say."""

from tilecade.logic.core.messages import N_, Np_
from tilecade.logic.runner.level import DRAFT_LEVEL, Level, is_shipped, split_name
from tilecade.logic.runner.points import LEVEL_POINTS
from tilecade.logic.runner.rules import DYING_TICKS, LEVEL_COMPLETE_TICKS, tick_rate_of
from tilecade.logic.runner.state import Phase, Profile, State
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted, format_time
from tilecade.scenes.ui.hud import Banner


def level_text(name: str, text: str) -> str:
    """A level's title or hint. A pack's has a context, so that it never matches our own text."""
    return translated(N_(text) if is_shipped(name) else Np_("level", text))


def level_title(name: str, level: Level) -> str:
    return level_text(name, level.title) or _("Level {number}", number=split_name(name)[1])


def ending() -> Banner:
    line = _("The last vault is empty, and the guards have some explaining to do")
    return Banner(_("A clean getaway"), [line], theme.GOLD)


def no_exit() -> str:
    return _("No ladder leads to the top row. The exact rules add none, but strict and modern do.")


def ready(bindings: Bindings) -> str:
    return _(
        "Move when ready ({keys}). {left} and {right} dig.",
        keys=bindings.direction_keys(),
        left=bindings.label("dig-left"),
        right=bindings.label("dig-right"),
    )


def keys(name: str, bindings: Bindings) -> str:
    """Those that `ready` has no room for."""
    label = bindings.label
    return dotted(
        _("hold {key} to rewind", key=label("rewind")),
        _("{key} to start again", key=label("give-up")),
        _("{key} for the editor", key=label("edit"))
        if name == DRAFT_LEVEL
        else _("{key} for 2D / 2.5D", key=label("view")),
    )


def stuck(state: State, bindings: Bindings, interactive: bool) -> Banner:
    lines = [_("No gold or exit can be reached any more")]
    if interactive:
        if state.single:
            restart = _("{key} starts again", key=bindings.label("start"))
        elif state.lives > 1:
            restart = _("{key} restarts, for a life", key=bindings.label("start"))
        else:
            restart = _("{key} gives up the last life", key=bindings.label("start"))
        lines.append(dotted(restart, _("hold {key} to rewind", key=bindings.label("rewind"))))
    return Banner(_("Stuck"), lines, theme.BAD)


def cleared(state: State, par: int | None, interactive: bool) -> Banner:
    took = ticks_taken(state)
    timing = _("Time {time}", time=time_text(took, state.profile))
    if par and took <= par:
        timing = dotted(timing, _("within par of {time}", time=time_text(par, state.profile)))
    elif par:
        timing = dotted(timing, _("par is {time}", time=time_text(par, state.profile)))
    reward = dotted(ngettext("+{n:,} point", "+{n:,} points", LEVEL_POINTS), _("an extra life"))
    return Banner(_("Vault cleared"), [reward, timing] if interactive else [timing], theme.GOOD)


def ticks_taken(state: State) -> int:
    """The board's clock runs on through a death or a celebration, but the attempt's does not."""
    if state.phase.in_play:
        return state.board.tick
    died = state.phase in (Phase.DYING, Phase.GAME_OVER)
    return state.phase_ends - (DYING_TICKS if died else LEVEL_COMPLETE_TICKS)


def time_text(ticks: int, profile: Profile) -> str:
    """Rounded up, so that a time that misses par never reads the same as par."""
    return format_time(-(-ticks // tick_rate_of(profile)))
