"""Birds take aim at the hero's column, wait a moment, and drop through everything."""

from tilecade.logic.climber.barrels import DESPAWN_MARGIN
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.state import Bird, Board, Stage
from tilecade.logic.climber.terrain import Terrain
from tilecade.logic.climber.units import seconds, tiles, tiles_per_second
from tilecade.logic.core.events import Event
from tilecade.logic.core.timers import Countdown

WARNING_TICKS = seconds(1)
DIVE_SPEED = tiles_per_second(7)
# Where the view scrolls, a bird appears this far over the hero, and so in sight.
SCROLLING_HEIGHT = tiles(8)


def move_birds(terrain: Terrain, board: Board, stage: Stage) -> list[Event]:
    if not (stage.bird_ticks or board.birds):
        return []
    events = []
    for bird in board.birds:
        if not bird.warning:
            bird.y += DIVE_SPEED
        elif bird.warning.tick():
            events.append(ClimberEvent.DIVE(**bird.place()))
    board.birds = [bird for bird in board.birds if bird.y < terrain.bottom + DESPAWN_MARGIN]
    if stage.bird_ticks and (board.tick + 1) % stage.bird_ticks == 0:
        y = max(0, board.hero.y - SCROLLING_HEIGHT) if stage.free_retries else 0
        bird = Bird(x=board.hero.x, y=y, spawn_tick=board.tick, warning=Countdown(WARNING_TICKS))
        board.birds.append(bird)
        events.append(ClimberEvent.BIRD(**bird.place()))
    return events
