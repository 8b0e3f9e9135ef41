"""The team game's scene.

The rules settle a roll at once, but nobody should learn of it while the dice are in the air. So
the scene shows its copy of the state from before the roll, and holds the news until they land.
"""

from math import exp

from logic.core.codec import clone
from logic.core.events import Event
from logic.dice.classic.game import Classic
from logic.dice.classic.odds import risk
from logic.dice.classic.play import TUMBLE_TICKS
from logic.dice.players import team_of
from logic.dice.rules import DiceRules
from logic.dice.state import State
from models.core.colours import WHITE
from models.dice.palettes import BRASS, COATS, DIE_COLOURS, STONE
from scenes.core.effects import Spray
from scenes.core.picture import Picture
from scenes.core.scene import Music
from scenes.dice import wording
from scenes.dice.classic import figures, hud
from scenes.dice.hud import Frame
from scenes.dice.scene import DiceScene
from scenes.ui import theme
from scenes.ui.widgets import Rect, Widget

GAUGE_RATE = 9  # a second
# However fast the bots go, people must have time to read why somebody died.
FASTEST_NEWS = 2

_FIRE = (BRASS.light, BRASS.base, COATS["red"].base)
_SHOUTS = {
    "skip": ("SKIPPED", theme.GOOD),
    "again": ("AGAIN", theme.GOOD),
    "reverse": ("REVERSE", theme.GOOD),
    "dodge": ("MISSED", theme.TEXT),
    "poison": ("POISONED", theme.GOOD),
    "revive": ("REVIVED", theme.GOOD),
    "corrupt": ("CORRUPT", wording.PURPLE),
}
_SPRAYS = {
    "blast": Spray(_FIRE, 46, 7, 0.7, 0.5, look="puff"),
    "eliminated": Spray(STONE[1:], 22, 3.5, 0.8, 0.45, look="puff"),
    "revive": Spray((WHITE, theme.GOOD), 30, 4, 1, glow=True),
    "poison": Spray(DIE_COLOURS["green"][1:], 12, 2, 0.8, 0.25, look="puff"),
    **dict.fromkeys(
        ("undead", "shrug"), Spray(DIE_COLOURS["purple"][1:], 36, 4.5, 1, 0.3, look="puff")
    ),
    **dict.fromkeys(("corrupt", "swap"), Spray(DIE_COLOURS["purple"][2:], 10, 3, glow=True)),
}


def _classic(state: State) -> Classic:
    assert isinstance(state.game, Classic)
    return state.game


class ClassicScene(DiceScene):
    def reset(self, state: State) -> None:
        super().reset(state)
        self._shown = clone(state)
        self._held: list[Event] | None = None
        self._flown = 1.0
        table = _classic(state).table
        self._count, self._limit = float(table.count), float(table.limit)

    def react(self, event: Event, state: State) -> None:
        if event.kind == "refused":
            return
        if event.kind == "roll":
            self._held, self._flown = [], 0
        elif self._held is not None and event.kind != "land":
            self._held.append(event)
        else:
            news, self._held = [*(self._held or ()), event], None
            self._shown = clone(state)
            for each in news:
                self._announce(each, state)
        self.changed()

    def sound_of(self, event: Event, state: State) -> str | None:
        return event.kind if event.kind in ("roll", "refused") else None

    def advance(self, state: State, seconds: float) -> None:
        super().advance(state, seconds)
        seconds *= self.pace(state)
        # Smooth between ticks, and never more than one from where the rules have it.
        ticks, smooth = TUMBLE_TICKS - state.tumble.left, self._flown * TUMBLE_TICKS
        smooth += seconds * DiceRules.tick_rate
        self._flown = min(1, max(ticks, min(ticks + 1, smooth)) / TUMBLE_TICKS)
        table, ease = _classic(self._shown).table, 1 - exp(-GAUGE_RATE * seconds)
        self._count += (table.count - self._count) * ease
        self._limit += (table.limit - self._limit) * ease

    def pace(self, state: State) -> float:
        table = _classic(state).table
        if state.players[table.turn].person:
            return 1
        return (
            min(self.speed, FASTEST_NEWS) if table.round_over and not state.tumble else self.speed
        )

    def music(self, state: State) -> Music | None:
        game = _classic(self._shown)
        return Music("table", 0.3 if game.table.round_over and game.winner is None else 1)

    def frame(self, state: State, area: Rect) -> Frame:
        return Frame.of(area)

    def add_play(self, picture: Picture, state: State) -> None:
        game, throw = _classic(self._shown), _classic(state).throw
        figures.add_table(picture, self._shown, game, round(self._count), self.context.time)
        picture.figures += figures.waiting_dice(game.table, throw)
        if throw:
            picture.figures += figures.thrown_dice(game.table, throw, self._flown)

    def panels(self, state: State, frame: Frame) -> list[Widget]:
        shown, game = self._shown, _classic(self._shown)
        tumbling = None if self._held is None else _classic(state).throw
        return [
            *hud.actions(shown, game, tumbling, self.sender, self.cabinet.label, frame.actions),
            *hud.panels(shown, game, frame),
            self.speed_button(hud.speed_rect(shown, frame)),
            *hud.banner(
                shown, game, frame.table, lambda seat: figures.place_of(game.table, seat)[1] < 0
            ),
        ]

    def moving_widgets(self, state: State, frame: Frame) -> list[Widget]:
        table = _classic(self._shown).table
        count, limit = round(self._count, 1), round(self._limit, 1)
        return hud.gauge(count, limit, table.gap, table.multiplier, frame)

    def _announce(self, event: Event, state: State) -> None:
        table, effects = _classic(state).table, self.effects
        self.context.sound(event.kind)
        if event.kind == "turn" and state.awaits_person:
            self.context.sound("danger" if risk(table, False) else "your-turn")
        elif event.kind == "count":
            x = -1.65 if event["source"] == "normal" else 1.65
            effects.float_text(f"{event['amount']:+}", x, -0.8, theme.GOLD, 16)
        if "seat" not in event.data:
            return
        x, y = figures.place_of(table, event["seat"])
        if event.kind in _SHOUTS:
            text, colour = _SHOUTS[event.kind]
            effects.float_text(text, x, y - 0.2, colour)
        if event.kind in _SPRAYS:
            effects.burst(_SPRAYS[event.kind], x, y - 0.8, 0.6)
        if event.kind == "eliminated":
            effects.shockwave(x, y - 0.6, 2.4, COATS[team_of(event["seat"])].light)
            effects.shake(0.12, 0.3)
        elif event.kind == "blast":
            effects.shake(0.3, 0.5)
