"""The dust, sparks and splinters shown for the rules' events."""

from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.core.events import Event
from tilecade.models.climber.palettes import GOLD, RED, STEEL, WOOD
from tilecade.models.core.colours import WHITE
from tilecade.scenes.core.effects import Effects, ParticleBurst, confetti
from tilecade.scenes.ui import theme

_DUST = ParticleBurst(STEEL[2:], 4, 1.8, 0.28, 0.17, push=(0, -0.4, 0), look="puff")
_SCUFF = ParticleBurst(STEEL[2:], 1, 0.6, 0.25, 0.13, push=(0, -0.6, 0), look="puff")
_SPARKS = ParticleBurst(GOLD[2:], 8, 4, 0.3, 0.09, 10, glow=True)
_SPLINTERS = ParticleBurst([*WOOD[1:], STEEL.base], 20, 7, 0.7, 0.17, 22, 1, (0, -4, 0.5))
_FEATHERS = ParticleBurst([*RED[2:], WHITE], 18, 5, 1.1, 0.16, 3, 4)
_CONFETTI = confetti([GOLD.base, RED.light, theme.GOOD])


def react(event: Event, effects: Effects) -> None:
    if "x" not in event.data:
        return
    x, y = event["x"], event["y"]
    match event.kind:
        case ClimberEvent.STEP:
            effects.burst(_SCUFF, x, y + 0.45)
        case ClimberEvent.JUMP | ClimberEvent.LAND:
            effects.burst(_DUST, x, y + 0.45)
        case ClimberEvent.BUMP:
            effects.burst(_SPARKS, x, y - 0.5, 0.4)
        case ClimberEvent.THUD if event["big"]:
            effects.burst(_SPARKS, x, y + 0.8, 0.4)
            effects.shake(0.05, 0.18)
        case ClimberEvent.THUD:
            effects.burst(_SCUFF, x, y + 0.3)
        case ClimberEvent.PICKUP | ClimberEvent.HAMMER:
            effects.burst(_SPARKS, x, y, 0.4)
            effects.shockwave(x, y, 1.1, GOLD.light, 0.3)
        case ClimberEvent.HURDLE:
            effects.float_text(str(event["points"]), x, y - 0.3)
        case ClimberEvent.SMASH:
            effects.burst(_FEATHERS if event["what"] == "bird" else _SPLINTERS, x, y, 0.3)
            effects.shockwave(x, y, 1, WHITE, 0.2)
            effects.float_text(str(event["points"]), x, y - 0.3, theme.GOLD)
            effects.shake(0.1, 0.15)
        case ClimberEvent.CRUMBLE:
            effects.burst(_SPLINTERS, x, y)
        case ClimberEvent.DIE:
            effects.shockwave(x, y, 2, WHITE)
            effects.burst(_SPARKS, x, y, 0.4)
            effects.shake(0.2, 0.3)
        case ClimberEvent.STAGE_CLEAR:
            effects.burst(_CONFETTI, x, y, 0.5)
