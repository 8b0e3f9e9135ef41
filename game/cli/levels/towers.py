from tilecade.game.cli.levels.inspector import Inspector, KeepGoing, counted
from tilecade.levels.towers.kind import KIND
from tilecade.levels.towers.shipped import stage_store
from tilecade.logic.core.commands import Command
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.towers.campaign_bot import CampaignBot, Style
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.maps import Ground, ground_of
from tilecade.logic.towers.rules import TowersRules
from tilecade.logic.towers.stages import Stage

_STYLES = [
    Style(second_forks=forks, max_towers=towers)
    for towers in (10, 6, 16)
    for forks in ((), tuple(FORKS))
]


class TowersInspector(Inspector[Stage]):
    kind = KIND

    def summary(self, level: Stage) -> str:
        game_map, roads = level.map, range(len(level.map.roads))
        facts = [
            repr(game_map.title),
            f"{game_map.width}x{game_map.height}",
            counted(len(roads), "road"),
            counted(len(level.waves), "wave") if level.waves else "endless waves",
        ]
        unused = [road for road in roads if level.waves and not level.opening_wave(road)]
        problems = [f"no wave uses road {road + 1}" for road in unused]
        if Ground.GRASS not in ground_of(game_map).values():
            problems.append("there is no grass to build on")
        return "; ".join([", ".join(facts), *problems])

    def why_unwinnable(self, level: Stage) -> list[str]:
        return [] if level.waves else ["it has no waves of its own, so it never ends"]

    def search(self, level: Stage, keep_going: KeepGoing) -> Script | None:
        """The bot plays it in one style after another."""
        wins = (_win_of(CampaignBot(style), level, keep_going) for style in _STYLES)
        return next((win for win in wins if win is not None), None)


def _win_of(bot: CampaignBot, stage: Stage, keep_going: KeepGoing) -> Script | None:
    rules = TowersRules(stage_store(stage))
    state = rules.start(Setup(), 0)
    lines: list[tuple[int, Command]] = []
    while not state.over and keep_going():
        for command in bot(state):
            lines.append((state.tick, command))
            rules.apply(state, command)
        rules.step(state)
    return Script(lines) if state.won else None
