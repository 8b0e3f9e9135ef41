"""What the status bar and the banners say."""

from tilecade.logic.climber.state import Cause, Stage, State
from tilecade.logic.climber.units import TICK_RATE
from tilecade.logic.core.messages import N_, Message
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.i18n import _, ngettext, translated, translated_if
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted, format_time
from tilecade.scenes.ui.hud import Banner

_DEATH_TITLES: dict[Cause | None, Message] = {
    "barrel": N_("Bowled over"),
    "bird": N_("Dive-bombed"),
    "ape": N_("Too close"),
    "fire": N_("Singed"),
    "fall": N_("Long way down"),
    "time": N_("Out of time"),
    "restart": N_("Starting again"),
}


def stage_title(stage: Stage) -> str:
    return translated_if(stage.shipped, stage.title)


def stage_name(stage: Stage) -> str:
    if not stage.shipped:
        return stage.title
    if stage.series == "loop":
        return _("Loop 2, stage {number}", number=stage.number)
    return _("Stage {number}  ·  {title}", number=stage.number, title=stage_title(stage))


def opening_banner(state: State, bindings: Bindings) -> Banner:
    """The keys are given once, on the stage that a run begins with."""
    stage = state.stage
    hint = translated_if(stage.shipped, stage.hint)
    is_first = stage.number == (1 if stage.series == "skyline" else state.first_stage)
    keys = _key_help(bindings) if is_first else ""
    return Banner(stage_title(stage) or _("Ready"), [*filter(None, (hint, keys))], theme.GOLD)


def stage_clear_banner(state: State) -> Banner:
    line = dotted(
        _("Bonus {points:,}", points=state.board.bonus),
        _("Time {time}", time=format_time(state.phase_start_tick / TICK_RATE)),
    )
    return Banner(_("Stage clear"), [line], theme.GOOD)


def death_banner(state: State) -> Banner:
    lives = ngettext("One life left", "{n} lives left", state.lives)
    line = lives if state.lives else _("No lives left")
    return Banner(translated(_DEATH_TITLES[state.death_cause]), [line], theme.BAD)


def _key_help(bindings: Bindings) -> str:
    return dotted(
        _("{keys} to move", keys=bindings.direction_keys()),
        _("{key} to jump", key=bindings.label("jump")),
        _("{key} to hammer", key=bindings.label("hammer")),
    )
