"""The card that opens a stage, and the first stage's lessons."""

from collections.abc import Callable

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.towers.campaign_towers import FORK_LEVEL
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.stages import Stage
from tilecade.logic.towers.state import State
from tilecade.models.core.pixels import Pixels
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, translated, translated_if
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.upgrade_tree import can_buy
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

NOTE_HEIGHT = 18

# The wave in which each is taught, what shows that it has been learnt, and its words.
LESSONS = (
    (
        1,
        TowersEvent.HERO_SENT,
        N_("Click the hero or press {hero}, then send him to block the road."),
    ),
    (
        2,
        TowersEvent.UPGRADE,
        N_("Select a tower and press {upgrade}: one strong tower beats two weak ones."),
    ),
    (
        3,
        TowersEvent.RALLY,
        N_("Build a barracks, select it and press {target} to place its soldiers."),
    ),
    (4, "early", N_("Press {wave} to call the next wave early, for extra gold.")),
    (
        5,
        "inspected",
        N_("Click an enemy or a coming wave's icon, or press {inspect}, for its card."),
    ),
    (6, "fork", N_("At level {level}, a tower becomes one of two specialists.")),
    (
        7,
        TowersEvent.CAST,
        N_("A crowd is coming. Aim a meteor with {meteor}, or a freeze with {freeze}."),
    ),
)


class Briefing:
    def __init__(self, context: Context, state: State) -> None:
        self._context = context
        stage = state.campaign and state.campaign.stage
        # A player's own stage may have nothing to say.
        has_news = stage and (stage.hint or _new_thing(state, stage))
        self.open = bool(has_news and context.interactive and not context.resumed)
        self.learnt: set[str] = set()

    def react(self, event: Event) -> None:
        self.learnt.add(event.kind)
        if event.data.get("fork"):
            self.learnt.add("fork")
        if event.kind == TowersEvent.WAVE_START and event["bonus"]:
            self.learnt.add("early")

    def close(self) -> None:
        self.open = False

    def lesson(self, state: State) -> str:
        if not (state.campaign and state.campaign.stage.number == 1 and self._context.interactive):
            return ""
        for wave, sign, words in LESSONS:
            if wave == state.wave and sign not in self.learnt:
                label = self._context.bindings.label
                actions = ("hero", "upgrade", "target", "inspect", "meteor", "freeze")
                keys = {action: label(action) for action in actions}
                return translated(words, wave=label("next-wave"), level=FORK_LEVEL, **keys)
        return ""

    def widgets(self, state: State, area: Rect) -> list[Widget]:
        if not (self.open and state.campaign and state.before_first_wave):
            return []
        stage = state.campaign.stage
        # Next stage skips the map, so a player may never have seen what stars are for.
        unspent = stage.number and can_buy(self._context.progress)
        note = _("You have stars to spend. Choose Upgrades on the map.") if unspent else ""
        return _card(state, stage, note, self.close, area)


def _card(
    state: State, stage: Stage, note: str, close: Callable[[], None], area: Rect
) -> list[Widget]:
    news = _new_thing(state, stage)
    frame = area.inset(6).middle(310, 124 + 62 * bool(news) + NOTE_HEIGHT * bool(note))
    title, rest = frame.inset(theme.PAD, 10).cut_top(20, 4)
    button, rest = rest.cut_bottom(theme.ROW, 6)
    footer, rest = rest.cut_bottom(NOTE_HEIGHT * bool(note))
    hint, rest = rest.cut_top(48, 4)
    widgets: list[Widget] = [
        panel(frame, theme.GOLD),
        heading(translated(stage.title), title, theme.GOLD, 16),
        Text(translated_if(stage.number > 0, stage.hint), hint, align="centre"),
        Text(note, footer.cut_bottom(NOTE_HEIGHT - 4)[0], theme.GOLD, 10, align="centre"),
        Button("begin", _("Prepare"), close, button.middle(120, theme.ROW), colour=theme.GO_BUTTON),
    ]
    if news:
        portrait, name, about = news
        picture, words = rest.inset(4).cut_left(48, 6)
        top, blurb = words.cut_top(12, 2)
        widgets += [
            Box(rest, theme.BACKGROUND, theme.EDGE),
            Image(portrait, picture),
            heading(_("NEW: {name}", name=name.upper()), top, theme.BAD, align="left"),
            Text(about, blurb, theme.MUTED, 10),
        ]
    return widgets


def _new_thing(state: State, stage: Stage) -> tuple[Pixels, str, str] | None:
    if stage.new:
        kind = EnemyKind[stage.new.upper()]
        name = translated(wording.ENEMY_NAMES[kind])
        return enemy_portrait(stage.new), name, wording.about_enemy(kind, state)
    if max(map(stage.opening_wave, range(len(stage.map.roads)))) > 1:
        about = _("It closes this road until the wave shown on it.")
        return towers_art(stage.map.theme).icon("barricade"), _("Barricade"), about
    return None
