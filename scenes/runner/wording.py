"""What the banners and the clock say."""

from tilecade.levels.runner.shipped import par_ticks
from tilecade.logic.core.messages import N_, Np_
from tilecade.logic.runner.level import DRAFT_LEVEL, Level, is_shipped
from tilecade.logic.runner.points import LEVEL_POINTS
from tilecade.logic.runner.rules import DYING_TICKS, LEVEL_COMPLETE_TICKS, RunnerRules
from tilecade.logic.runner.state import Phase, State
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted, format_time
from tilecade.scenes.ui.hud import Banner


def level_text(name: str, text: str) -> str:
    """A level's title or hint. A pack's has a context, so that it never matches our own text."""
    return translated(N_(text) if is_shipped(name) else Np_("level", text))


def ending() -> Banner:
    line = _("The last vault is empty, and the guards have some explaining to do")
    return Banner(_("A clean getaway"), [line], theme.GOLD)


def introduction(level: Level, name: str, bindings: Bindings) -> Banner:
    label = bindings.label
    keys = dotted(
        _("{keys} to move", keys=bindings.direction_keys()),
        _("{left} and {right} to dig", left=label("dig-left"), right=label("dig-right")),
        _("{key} for the editor", key=label("edit"))
        if name == DRAFT_LEVEL
        else _("{key} for 2D / 2.5D", key=label("view")),
    )
    title, hint = level_text(name, level.title), level_text(name, level.hint)
    return Banner(title or _("Ready"), [hint, keys] if hint else [keys], theme.GOLD)


def stuck(state: State, bindings: Bindings, interactive: bool) -> Banner:
    lines = [_("No gold or exit can be reached any more")]
    if interactive:
        if state.lives > 1:
            restart = _("{key} restarts, for a life", key=bindings.label("start"))
        else:
            restart = _("{key} gives up the last life", key=bindings.label("start"))
        lines.append(dotted(restart, _("hold {key} to rewind", key=bindings.label("rewind"))))
    return Banner(_("Stuck"), lines, theme.BAD)


def cleared(state: State, interactive: bool) -> Banner:
    took, par = ticks_taken(state), par_ticks(state.level)
    timing = _("Time {time}", time=time_text(took))
    if par and took <= par:
        timing = dotted(timing, _("within par of {time}", time=time_text(par)))
    elif par:
        timing = dotted(timing, _("par is {time}", time=time_text(par)))
    reward = dotted(ngettext("+{n:,} point", "+{n:,} points", LEVEL_POINTS), _("an extra life"))
    return Banner(_("Vault cleared"), [reward, timing] if interactive else [timing], theme.GOOD)


def ticks_taken(state: State) -> int:
    """The board's clock runs on through a death or a celebration, but the attempt's does not."""
    if state.phase.in_play:
        return state.board.tick
    died = state.phase in (Phase.DYING, Phase.GAME_OVER)
    return state.phase_ends - (DYING_TICKS if died else LEVEL_COMPLETE_TICKS)


def time_text(ticks: int) -> str:
    """Rounded up, so that a time that misses par never reads the same as par."""
    return format_time(-(-ticks // RunnerRules.tick_rate))
