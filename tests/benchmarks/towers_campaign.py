"""Whether the campaign asks for choices: what its stored wins use, and how rote players fare.

python -m tests.benchmarks.towers_campaign
"""

from collections import Counter

from tests.benchmarks.measure import Targets
from tests.benchmarks.towers_play import minutes, play, replay_win, start_only
from tilecade.levels.towers.shipped import STAGES, shipped_stage
from tilecade.logic.towers.campaign_bot import CampaignBot, Style
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.stages import HEALTH_PERCENT

FIRST_HARD_STAGE = 6
MOST_TOWERS = 30


def best_rote(number, kind):
    """It builds one kind only, but places it well, and uses the hero and both spells."""
    styles = (Style({kind: 1}, second_forks, MOST_TOWERS) for second_forks in ((), (kind,)))
    states = (play(shipped_stage(number), "normal", CampaignBot(each)).state for each in styles)
    return max(states, key=lambda state: (state.lives, state.wave))


def main():
    targets, spent, forks, rote_wins = Targets(), Counter(), Counter(), 0
    print("| Stage | Waves | Minutes | Lives | " + " | ".join(FORKS) + " |")
    for number in STAGES.values():
        wins = [replay_win(number, difficulty) for difficulty in HEALTH_PERCENT]
        for win in wins:
            spent += win.spent
            forks.update(win.forks)
        rotes = [best_rote(number, kind) for kind in FORKS if number >= FIRST_HARD_STAGE]
        rote_wins += sum(each.won for each in rotes)
        stage = shipped_stage(number)
        cells = [
            f"{number} {stage.map.title}",
            len(stage.waves),
            f"{minutes(wins[1]):.1f}",
            ", ".join(str(win.state.lives) for win in wins),
            *("wins" if each.won else each.wave for each in rotes),
            *[""] * (len(FORKS) - len(rotes)),
        ]
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    for kind, names in FORKS.items():
        used = " | ".join(f"{name} {forks[name]}" for name in names)
        print(f"| {kind} | {100 * spent[kind] / spent.total():.0f}% | {used} |")
    idle = play(shipped_stage(1), "normal", start_only).state
    print(f"building nothing ends stage 1 in wave {idle.wave}")
    targets.check("rote wins from stage 6 on", rote_wins, at_most=0)
    targets.check("forks used", len(forks), at_least=2 * len(FORKS))
    targets.check("largest share of the gold", max(spent.values()) / spent.total(), at_most=0.4)
    targets.check("lives left by building nothing", idle.lives, at_most=0)
    targets.exit()


if __name__ == "__main__":
    main()
