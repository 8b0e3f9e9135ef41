"""Shows what the tour of the menus does not reach: HUDs, cards, panels and endings."""

from tests.logic.sandbox.scenario import Scenario
from tests.scenes.dice.table import seated
from tilecade.game.catalog import GAMES
from tilecade.levels.climber.shipped import NUMBERS, level_name
from tilecade.levels.runner.shipped import level_names, shipped_level
from tilecade.levels.towers.shipped import STAGES
from tilecade.logic.core.commands import command
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.sandbox.achievements import GOAL_CHAIN
from tilecade.logic.sandbox.mobs.combat import hurt
from tilecade.logic.sandbox.mobs.spawning import add_mob
from tilecade.logic.sandbox.state import FULL_HEALTH
from tilecade.logic.towers import waves
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.towers import BUILDABLE, RECIPES
from tilecade.scenes.menus.confirm import save_then
from tilecade.scenes.sandbox.controls.toolbox import TOOLS
from tilecade.scenes.towers.editor.ways_to_play import WaysToPlay
from tilecade.scenes.towers.player_input import Inspected


def begin(driver, game, level="", **options):
    while len(driver.app.screens) > 1:
        driver.app.screens.pop()
    return driver.play(game, level, **options)


def play_on(driver, play, ticks, bot=None):
    """Quickly, with a frame for each new kind of event, until another screen opens."""
    seen = set()
    for _ in range(ticks):
        events = [] if play.run.over else _tick(play, bot)
        if play.run.over or {each.kind for each in events} - seen:
            seen |= {each.kind for each in events}
            driver.wait(0.25 * play.run.over, frame=0.25)
        if driver.top is not play:
            return


def _tick(play, bot):
    events = [each for move in (bot(play.run.state) if bot else ()) for each in play._send(move)]
    return events + play._handle_events(play.session.step(), ticks=1)


def win(driver, game, level):
    play = begin(driver, game, level)
    play_on(driver, play, 5000, GAMES[game].new_bot())
    assert driver.top is not play, f"{game} {level} did not end"
    driver.wait(3, frame=1)


def runner(driver):
    for name in level_names():
        if shipped_level(name).hint:
            begin(driver, "runner", name)
    play = begin(driver, "runner", "classic/4", profile="modern")
    while driver.top is play:
        driver.press("r")
        play_on(driver, play, 150)
    for mode in ({"mode": "level"}, {"mode": "level"}, {}):
        play = begin(driver, "runner", "classic/1", **mode)
        play_on(driver, play, 400, GAMES["runner"].new_bot())
    driver.app.game("runner").show_title()
    driver.wait(0)
    driver.choose("editor")
    driver.press("face_b", "face_b", "7", "arrow_up", "arrow_up", "arrow_up", "p", "escape")
    driver.press("space", "p", "escape")


def climber(driver):
    for series, numbers in NUMBERS.items():
        for number in numbers:
            begin(driver, "climber", level_name(number, series))
            driver.press("enter")
    begin(driver, "climber", "1")
    driver.wait(6, frame=1)
    play = begin(driver, "climber", "2")
    driver.press("enter", "arrow_left", "r")
    play_on(driver, play, 60)
    win(driver, "climber", "skyline/1")
    win(driver, "climber", "5")


def inspect_enemies(driver, play):
    state = play.run.state
    last = len(state.campaign.stage.waves) if state.campaign else 20
    kinds = EnemyKind if state.campaign else waves.enemy_counts(state, last)
    for kind in kinds:
        play.scene.player_input.inspect(Inspected(kind, last))
        driver.wait(0)


def towers(driver):
    for name in STAGES:
        play = begin(driver, "towers", name)
        driver.press("c")
    inspect_enemies(driver, play)
    for lives in (20, 0):
        play = begin(driver, "towers", "campaign/1")
        state = play.run.state
        driver.press("c")
        for wave in range(len(state.campaign.stage.waves)):
            state.wave = wave
            driver.wait(0)
        state.lives, state.cleared = lives, len(state.campaign.stage.waves) * bool(lives)
        driver.wait(3, frame=1)
        driver.press("space")
    begin(driver, "towers", "campaign/1", gold="99999")
    driver.press("c", "arrow_up", "arrow_left", "arrow_left")
    for number in "123456":
        driver.press(number, *"bbtcbuuu", "enter", *"uusc")
    driver.press(*"hczcxcpp")
    for mode in ("classic", "siege"):
        play = begin(driver, "towers", mode=mode, gold="99999", wave="20")
        for col, kind in enumerate(("ice", "cannon", "poison"), 9):
            for each in [command("build", kind, col, 6), *[command("upgrade", col, 6)] * 4]:
                play.context.send(each)
        driver.press("arrow_up", *"btatatatataf", "enter", *"usc")
        for number in range(1, len(BUILDABLE) + 1):
            driver.press(str(number), *"bbuuuufs")
        inspect_enemies(driver, play)
        driver.press("c", "space", *"zcxc")
        play_on(driver, play, 200)
    for col, parents in enumerate(RECIPES):
        for row, kind in enumerate(parents):
            place = 2 * col + 5, row
            for each in [command("build", kind, *place), *[command("upgrade", *place)] * 4]:
                play.context.send(each)
        play.scene.player_input._cursor = place
        driver.press(*"cbf", "enter", "c")
    play = begin(driver, "towers")
    play.run.state.score, play.run.state.lives = 1000, 0
    driver.wait(3, frame=1)
    driver.app.screens.push(WaysToPlay(play.services, "packs/mine/1", has_waves=True))
    driver.wait(0)
    driver.press("space")


def dice(driver):
    for die in DICE:
        begin(driver, "dice").leave()
        seated(driver, die, count=24, faces=[3, DICE[die].faces[-1]])
        driver.press("s")
        driver.wait(3, frame=1)
    for mode, options in (
        ("classic", {"seats": "8"}),
        ("deluxe", {}),
        ("party", {"seats": "8", "seat1": "person"}),
        ("party", {"teams": "off"}),
        ("league", {}),
        ("league", {"seat1": "person", "seat2": "person", "seat3": "person"}),
    ):
        play = begin(driver, "dice", mode=mode, wins="1", **{"seats": "4"} | options)
        bot, state, rules, seen = GAMES["dice"].new_bot(), play.run.state, play.run.rules, set()
        while state.game.phase != "game-over":
            state.idle_ticks = 1000
            moves = bot(state)
            events = rules.apply(state, moves[0]) if moves else rules.step(state)
            if (
                new := {(each.kind, state.game.phase, state.awaits_person) for each in events}
                - seen
            ):
                seen |= new
                play.controller.jump(state)
                driver.wait(0)
        for _ in range(2):
            driver.wait(0.8, frame=0.4)
            driver.choose("continue")


_PARTS = "chest furnace assembler generator turret great-engine sorter delay body-sensor sign"


def sandbox(driver):
    for mode in ("survival", "creative", "adventure"):
        play = begin(driver, "sandbox", mode, mode=mode)
        scenario = Scenario(run=play.run, corner=(0, 0))
        registry = scenario.world.registry
        driver.press(*"tnyb")
        for item in registry.recipes if mode == "adventure" else ():
            driver.top.focus = f"craft {item}"
            driver.wait(0)
        driver.press("b")
        for tool in TOOLS if mode == "creative" else ():
            play.scene._input.toolbox.choose(tool)
            driver.wait(0)
        for scenario.state.goal in range(len(registry.goals or GOAL_CHAIN)):
            driver.wait(0)
    for name in _PARTS.split():
        scenario.world.build(registry.blocks.number(name), (-2, 70))
        scenario.go_to(0, 73)
        if name in ("sorter", "delay", "body-sensor", "sign"):
            play.scene._journal.adjust((-2, 70))
        else:
            play.context.send(command("use", -2, 70))
        driver.wait(0)
        assert play.scene.hud_has_keys(scenario.state), f"the {name} did not open"
        driver.press("escape")
        scenario.world.discard((-2, 70))
    scenario.give(war_horn=1)
    driver.press("g")
    add_mob(scenario.world, "forge-warden", (9, 60))
    driver.wait(0)
    hurt(scenario.world, FULL_HEALTH, "fall")
    driver.wait(0)
    play.scene._journal.open("ending")
    driver.wait(0)


def shared(driver):
    save_then(driver.app.screens, lambda: "No space left on device", lambda: None)
    driver.wait(0)
    driver.choose("cancel")
    driver.choose("sandbox")
    driver.choose("new-world")
    driver.top.focus = "name"
    driver.press("face_a")
    assert driver.app.canvas.text_input.keyboard
    driver.press("rshoulder", "rshoulder", "start", "escape")


VISITS = {each.__name__: each for each in (runner, climber, towers, dice, sandbox)}
