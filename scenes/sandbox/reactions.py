"""The particles and floating words that events set off."""

from logic.core.events import Event
from logic.sandbox.kinds import title
from logic.sandbox.state import TICK_RATE
from models.core.colours import WHITE, Colour, shaded
from models.core.looks import Art
from models.sandbox import palettes
from scenes.core.effects import Effects, Spray
from scenes.sandbox.chart import block_colour
from scenes.ui import theme

_CHIPS = {"chip": 3, "drill": 5, "dig": 10, "topple": 3, "thud": 3, "place": 4}
_CONFETTI = (
    palettes.GOLD.base,
    palettes.GRASS.light,
    palettes.WATER.base,
    palettes.RED.base,
    WHITE,
)


def react(effects: Effects, art: Art, event: Event) -> None:
    x, y = event["x"], event["y"]
    if event.kind in _CHIPS:
        chips = Spray(
            _shades(art, event["name"]),
            _CHIPS[event.kind],
            3.5,
            0.55,
            0.16,
            20,
            1,
            (0, -3, 0.5),
            0.3,
        )
        effects.burst(chips, x, y, 0.4)
    match event.kind:
        case "land":
            effects.burst(Spray([palettes.SAND.light], 3, 1.5, 0.3, 0.22, look="puff"), x, y + 0.45)
        case "splash":
            effects.burst(
                Spray(palettes.WATER[2:], 12, 3, 0.6, 0.14, 20, 1, (0, -5, 0)), x, y - 0.3
            )
        case "hit" | "kill":
            effects.float_text(str(event["damage"]), x, y)
            effects.burst(
                Spray(
                    _shades(art, event["name"]), 16 if event.kind == "kill" else 5, 5, gravity=12
                ),
                x,
                y,
            )
            effects.shake(0.06, 0.12)
        case "snatch" | "fade":
            effects.burst(
                Spray(_shades(art, event["name"]), 6, 2, 0.5, 0.25, -2, look="puff"), x, y
            )
        case "hurt":
            effects.float_text(f"-{event['damage']}", x, y - 1, theme.BAD)
            effects.shake(0.18, 0.25)
        case "eat":
            effects.float_text(f"+{event['healed']}", x, y - 1, theme.GOOD)
        case "die" | "respawn" | "sleep":
            effects.shockwave(x, y, 2.5, WHITE)
        case "toggle" if "ticks" in event.data:
            effects.float_text(f"{event['ticks'] / TICK_RATE:.2g} s", x, y)
        case "goal":
            effects.burst(Spray(_CONFETTI, 50, 9, 1.5, 0.16, 8, 1.6), x, y - 1, 0.5)


class Haul:
    """What has just been picked up, added together so that a felled tree is one line."""

    SECONDS = 2.5

    def __init__(self) -> None:
        self._items: dict[str, tuple[int, float]] = {}

    def add(self, item: str, count: int, now: float) -> None:
        self.lines(now)
        self._items[item] = self._items.get(item, (0, 0))[0] + count, now

    def lines(self, now: float) -> list[str]:
        self._items = {
            item: got for item, got in self._items.items() if now - got[1] < self.SECONDS
        }
        return [f"+{count} {title(item)}" for item, (count, _) in self._items.items()][-4:]


def _shades(art: Art, name: str) -> list[Colour]:
    red, green, blue, _ = (block_colour(art, name) / 255).tolist()
    return [shaded((red, green, blue, 1), light) for light in (0.7, 1, 1.25)]
