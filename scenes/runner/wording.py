"""What the banners and the clock say."""

from tilecade.levels.runner.shipped import par_ticks
from tilecade.logic.runner.level import DRAFT_LEVEL, Level
from tilecade.logic.runner.rules import DYING_TICKS, LEVEL_COMPLETE_TICKS, LEVEL_POINTS, RunnerRules
from tilecade.logic.runner.state import Phase, State
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted, format_time
from tilecade.scenes.ui.hud import Banner

FAREWELL = Banner(
    "A clean getaway",
    ["The last vault is empty, and the guards have some explaining to do"],
    theme.GOLD,
)


def introduction(level: Level, name: str, services: Services) -> Banner:
    label = services.bindings.label
    moves = services.bindings.steering()
    digs = f"{label('dig-left')} and {label('dig-right')}"
    testing = name == DRAFT_LEVEL
    other = f"{label('edit')} for the editor" if testing else f"{label('view')} for 2D / 2.5D"
    keys = dotted(f"{moves} to move", f"{digs} to dig", other)
    return Banner(level.title or "Ready", [level.hint, keys] if level.hint else [keys], theme.GOLD)


def stuck(state: State, services: Services, interactive: bool) -> Banner:
    lines = ["No gold or exit can be reached any more"]
    if interactive:
        restart = "restarts, for a life" if state.lives > 1 else "gives up the last life"
        label = services.bindings.label
        lines.append(dotted(f"{label('start')} {restart}", f"hold {label('rewind')} to rewind"))
    return Banner("Stuck", lines, theme.BAD)


def cleared(state: State, interactive: bool) -> Banner:
    took, par = ticks_taken(state), par_ticks(state.level)
    timing = f"Time {time_text(took)}"
    if par:
        timing = dotted(timing, f"{'within par of' if took <= par else 'par is'} {time_text(par)}")
    reward = dotted(f"+{LEVEL_POINTS:,} points", "an extra life")
    return Banner("Vault cleared", [reward, timing] if interactive else [timing], theme.GOOD)


def ticks_taken(state: State) -> int:
    """The board's clock runs on through a death or a celebration, but the attempt's does not."""
    if state.phase.in_play:
        return state.board.tick
    died = state.phase in (Phase.DYING, Phase.GAME_OVER)
    return state.phase_ends - (DYING_TICKS if died else LEVEL_COMPLETE_TICKS)


def time_text(ticks: int) -> str:
    """Rounded up, so that a time that misses par never reads the same as par."""
    return format_time(-(-ticks // RunnerRules.tick_rate))
