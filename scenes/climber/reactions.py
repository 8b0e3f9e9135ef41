"""The dust, sparks and splinters shown for the rules' events."""

from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.core.events import Event
from tilecade.models.climber.palettes import BLUE, FIRE, GOLD, GREEN, RED, RUST, STEEL, WOOD
from tilecade.models.core.colours import WHITE
from tilecade.scenes.core.effects import Effects, ParticleBurst, confetti
from tilecade.scenes.ui import theme

_DUST = ParticleBurst(STEEL[2:], 4, 1.8, 0.28, 0.17, push=(0, -0.4, 0), look="puff")
_SCUFF = ParticleBurst(STEEL[2:], 1, 0.6, 0.25, 0.13, push=(0, -0.6, 0), look="puff")
_SPARKS = ParticleBurst(GOLD[2:], 8, 4, 0.3, 0.09, 10, glow=True)
_SPLINTERS = ParticleBurst([*WOOD[1:], STEEL.base], 20, 7, 0.7, 0.17, 22, 1, (0, -4, 0.5))
_FEATHERS = ParticleBurst([*RED[2:], WHITE], 18, 5, 1.1, 0.16, 3, 4)
_GLITTER = ParticleBurst([*GOLD[2:], WHITE], 22, 5, 0.6, 0.11, 3, glow=True)
_FLAKES = ParticleBurst(RUST[1:], 4, 1.5, 0.5, 0.1, 14, 1, scatter=0.35)
_EMBERS = ParticleBurst(FIRE[1:], 14, 3, 0.6, 0.14, -4, glow=True)
DUST_CLOUD = ParticleBurst(STEEL[1:3], 14, 4, 0.5, 0.35, push=(0, -1, 0), scatter=0.6, look="puff")
_CONFETTI = confetti([GOLD.base, RED.light, theme.GOOD])
_REMAINS = {"barrel": _SPLINTERS, "bird": _FEATHERS, "flame": _EMBERS}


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
            effects.burst(_REMAINS[event["what"]], x, y, 0.3)
            effects.flash(x, y, GOLD.light)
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
        case _:
            _react_to_part(event, effects, x, y)


def _react_to_part(event: Event, effects: Effects, x: float, y: float) -> None:
    match event.kind:
        case ClimberEvent.TOOL | ClimberEvent.KEY | ClimberEvent.CHECKPOINT:
            effects.burst(_GLITTER, x, y, 0.4)
            effects.shockwave(x, y, 1.4, GREEN.light, 0.35)
            effects.flash(x, y, GREEN.light)
            if event.kind == ClimberEvent.TOOL:
                effects.float_text(str(event["points"]), x, y - 0.3, theme.GOOD)
        case ClimberEvent.CRACK | ClimberEvent.COLLAPSE:
            effects.burst(_FLAKES, x, y - 0.2, 0.3)
        case ClimberEvent.SPRING:
            effects.burst(_DUST, x, y - 0.5)
            effects.shockwave(x, y - 0.6, 0.9, WHITE, 0.2)
        case ClimberEvent.HOOK | ClimberEvent.RIVET:
            effects.burst(_SPARKS, x, y - 0.6, 0.4)
        case ClimberEvent.SWITCH:
            effects.shockwave(x, y, 2.2, BLUE.light if event["on"] else RED.light)
            effects.shake(0.05, 0.15)
        case ClimberEvent.UNLOCK:
            effects.burst(_GLITTER, x, y, 0.4)
            effects.shockwave(x, y, 1.6, GOLD.light)
        case ClimberEvent.IGNITE:
            effects.burst(_EMBERS, x, y - 0.3, 0.2)
        case ClimberEvent.FLOOR_FALL:
            for side in (-1, 1):
                effects.burst(_SPARKS, x + side * event["width"] / 2, y - 0.3, 0.4)
            effects.shake(0.18, 0.5)
        case ClimberEvent.APE_LAND | ClimberEvent.LOAD_LAND:
            effects.burst(DUST_CLOUD, x, y + (event.kind == ClimberEvent.APE_LAND))
            effects.shake(0.16, 0.3)
        case ClimberEvent.APE_HIT:
            effects.burst(_GLITTER, x, y - 0.5, 0.6)
            effects.shockwave(x, y, 3, WHITE)
            effects.flash(x, y, WHITE, 7)
            effects.float_text(str(event["points"]), x, y - 1.3, theme.GOLD)
            effects.shake(0.28, 0.4)
