"""Which song suits the moment, and which sound an event."""

from tilecade.logic.core.events import Event
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import State
from tilecade.scenes.sandbox.alerts import boss_of, first_visit
from tilecade.scenes.sandbox.camera import CAVE_DEPTH, depth_of
from tilecade.scenes.sandbox.reactions import is_near
from tilecade.scenes.sandbox.world.regions import atmosphere_at

HEARING_RANGE = 16  # tiles


def song(registry: Registry, state: State) -> str:
    if boss_of(registry, state):
        return "boss"
    if state.raid and not state.raid.starts_in:
        return "raid"
    if depth_of(state) > CAVE_DEPTH:
        return atmosphere_at(registry, state.player.row).song
    return "night" if state.night else "day"


def effect(registry: Registry, state: State, event: Event) -> str | None:
    if "x" in event.data and not is_near(event, state, max(HEARING_RANGE, state.player.reach)):
        return None
    match event.kind:
        case SandboxEvent.CHIP:
            rocky = registry.tier[registry.blocks.number(event["name"])]
            return "clink" if rocky else "chip"
        case SandboxEvent.NOTE:
            return f"note-{event['pitch']}"
        case SandboxEvent.SHOOT if event["name"] in registry.mobs:
            return "spit"
        case SandboxEvent.SHOOT if event["name"] in registry.placeable:
            return "turret"
        case SandboxEvent.REGION if not first_visit(state, event["name"]):
            return None
        case SandboxEvent.FEED if not is_near(event, state, 3):
            return None
    return event.kind
