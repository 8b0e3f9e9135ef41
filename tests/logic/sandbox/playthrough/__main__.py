"""python -m tests.logic.sandbox.playthrough [SEED] plays an adventure. Seed 0's script is kept."""

import sys
from itertools import product
from pathlib import Path

from tests.logic.sandbox.playthrough.work import Worker
from tilecade.levels.scripts import format_script
from tilecade.logic.core.script import Script
from tilecade.logic.sandbox.state import TICK_RATE

SCRIPT = Path(__file__).parents[3] / "fixtures" / "sandbox" / "adventure.script"
HEADING = "# tilecade simulate sandbox --set mode=adventure --script THIS --ticks {ticks}\n"

GROUND, MINE, HALL = 76, 114, 378  # the rows that it stands in
NEST, VAULT_CHEST, ANVIL, ENGINE = (-17, 181), (15, 241), (47, 336), (18, 378)


def make_camp(me):
    me.kept.update((col, GROUND + 1) for col in range(-12, 0))
    me.kept.update(product(range(2, 30), range(MINE - 9, MINE + 2)))
    me.junk += ["berries", "ember"]
    me.obtain(log=14)
    me.build("workbench", -3, GROUND)
    me.stations["workbench"] = -3, GROUND
    me.obtain(wooden_pick=1, rope=96)
    me.gather("dirt", 10)
    me.obtain(stone=12, stone_pick=1)
    me.obtain(stone=30, coal=14, copper_ore=24)
    me.build("torch", -1, GROUND - 2)
    me.build("furnace", -5, GROUND)
    me.stations["furnace"] = -5, GROUND
    me.obtain(copper_bar=24)
    me.build("generator", -7, GROUND)
    me.build("lamp", -7, GROUND - 2)
    me.feed((-7, GROUND), coal=1)
    me.obtain(log=60)
    me.build("bed", -10, GROUND)
    me.at("use", (-10, GROUND))
    me.junk += ["wooden-pick", "flower", "snow"]


def open_the_old_mine(me):
    me.obtain(workbench=1, furnace=2, generator=2, wire=60)
    me.obtain(coal=50, iron_ore=56, copper_ore=20, stone=60)
    me.loot((5, MINE - 3))
    for name, col in (("workbench", 14), ("furnace", 16)):
        me.build(name, col, MINE)
        me.stations[name] = col, MINE
    me.obtain(iron_bar=10)
    me.obtain(iron_pick=1, iron_sword=1)
    me.junk.append("stone-pick")
    me.run_line("wire", (9, MINE), (9, MINE + 1), (29, MINE + 1), (29, MINE - 1))
    for col in (10, 12):
        me.build("generator", col, MINE)
        me.generators.append((col, MINE))
    me.build("assembler", 18, MINE)
    me.stations["assembler"] = 18, MINE
    me.obtain(cog=22)
    me.build("arc-furnace", 20, MINE)
    me.stations["arc-furnace"] = me.stations["furnace"] = 20, MINE


def start_the_factory(me):
    # A drill at the iron lode and one at the coal lode, on one motor.
    me.build("motor", 28, MINE - 1)
    me.run_line("shaft", (28, MINE - 2), (28, MINE - 3))
    for row in (MINE, MINE - 4):
        me.build("chest", 27, row)
        me.build("drill", 28, row, "right")
    me.stores = {"iron-ore": (27, MINE), "coal": (27, MINE - 4)}
    # A belt that ends in a furnace.
    me.run_line("wire", (11, MINE - 2), (13, MINE - 2), (13, MINE - 3))
    me.build("motor", 13, MINE - 4)
    for col in range(14, 18):
        me.build("conveyor", col, MINE - 4, "right")
    me.build("stone", 18, MINE - 4)
    me.build("furnace", 17, MINE - 5)
    me.build("unloader", 14, MINE - 5, "right")
    me.build("chest", 13, MINE - 5)
    me.feed((13, MINE - 5), coal=2, copper_ore=4)
    me.feed((13, MINE - 5), coal=2, copper_ore=4)
    # A pump lifts the sump's water over a wheel.
    me.kept.discard((7, MINE + 1))
    me.build("pump", 7, MINE + 1, "right")
    me.run_line("wire", (7, MINE))
    me.build("crossing", 8, MINE)
    me.run_line("pipe", (8, MINE + 1))
    me.run_line("pipe", (8, MINE - 1), (8, MINE - 5), (4, MINE - 5))
    me.build("water-wheel", 2, MINE - 2)
    me.build("dynamo", 4, MINE - 3)
    me.build("outlet", 3, MINE - 5)


def hold_the_camp(me):
    me.obtain(iron_armour=1, war_horn=1, turret=1, arrow=40)
    me.build("turret", -6, GROUND - 2)
    me.feed((-6, GROUND - 2), arrow=40)
    me.feed((-7, GROUND), coal=2)
    while not me.done("raid-won"):
        me.do("activate", "war-horn")
        while me.state.raid:
            me.wait(10)
            # If its quarries keep hiding them from the turret, it goes down after them.
            left = [mob for mob in me.state.mobs if mob.kind == "raider"]
            if left and me.done("raid-over") > 1:
                me.travel(left[0].cell, 1)
    me.junk += ["war-horn", "scrap", "torch", "shaft", "conveyor", "bricks", "pipe"]


def beat(me, lair, boss, distance):
    while not me.done(f"boss-beaten:{boss}"):
        me.travel(lair, 3)
        me.wait(1)
        if not me.do("use", *lair):
            continue
        while foes := [mob for mob in me.state.mobs if mob.kind == boss]:
            gap = foes[0].col - me.player.col
            near_lair = abs(me.player.col + gap - lair[0]) < 9
            me.hold(*["right" if gap > 0 else "left"] * (abs(gap) > distance and near_lair))
            me.tick()
    me.wait(20)


def go_home(me):
    me.must("activate", "home-stone")
    me.wait(1)


def win_the_hollows(me):
    me.obtain(bow=1)
    me.loot((NEST[0] + 14, NEST[1]))
    beat(me, NEST, "spore-queen", distance=7)
    me.junk.append("arrow")
    me.obtain(gold_ore=14, copper_ore=14, toadstool=12, glowcap=6)
    go_home(me)
    me.obtain(steel_bar=10)
    me.obtain(steel_pick=1, steel_sword=1, chitin_armour=1)
    me.junk += ["iron-pick", "iron-sword", "iron-armour", "chitin", "carved-stone"]
    me.feed(me.stations["arc-furnace"], toadstool=12, glowcap=6)
    me.wait(200)
    me.loot(me.stations["arc-furnace"])
    me.junk += ["toadstool", "glowcap"]


def win_the_galleries(me):
    me.loot(VAULT_CHEST)
    me.obtain(cobalt_ore=28, crystal=2)
    go_home(me)
    me.obtain(cobalt_bar=16, circuit=26)
    me.obtain(cobalt_pick=1, cobalt_sword=1, cobalt_armour=1)
    me.junk += ["steel-pick", "steel-sword", "chitin-armour", "crystal", "gold-ore", "gold-bar"]
    me.junk += ["cobalt-ore", "spring-boots", "obsidian"]
    me.junk.remove("pipe")
    me.junk.remove("bricks")
    me.obtain(boiler=1, turbine=1, pump=1, motor=1, generator=2, outlet=1, turret=1)
    me.obtain(steel_bar=30, cog=80, circuit=24, pipe=8, wire=12)
    me.junk += ["iron-ore", "iron-bar", "copper-ore", "copper-bar", "coal", "planks"]
    me.stores, me.generators = {}, []


def start_the_engine(me):
    me.junk.remove("arrow")
    me.loot((ANVIL[0] - 13, ANVIL[1]))
    generator, turret = (ANVIL[0] + 2, ANVIL[1]), (ANVIL[0] + 2, ANVIL[1] - 2)
    me.build("generator", *generator)
    me.build("turret", *turret)
    me.feed(generator, brimstone=2)
    me.feed(turret, arrow=99)
    beat(me, ANVIL, "forge-warden", distance=3)
    me.loot((29, HALL))
    me.kept.update(product(range(1, 31), range(HALL - 6, HALL + 6)))
    me.build("outlet", 19, HALL + 4)
    me.run_line("pipe", (20, HALL + 4), (21, HALL + 4), (21, HALL + 1))
    me.run_line("pipe", (19, HALL - 1), (22, HALL - 1))
    me.run_line("pipe", (24, HALL - 2), (24, HALL - 4), (21, HALL - 4))
    me.run_line("wire", (22, HALL), (22, HALL + 1), (26, HALL + 1))
    me.run_line("wire", (19, HALL - 5), (12, HALL - 5), (12, HALL - 1))
    me.build("motor", 12, HALL)
    me.build("turbine", 19, HALL - 3)
    me.build("boiler", 23, HALL)
    me.build("generator", 26, HALL)
    me.build("pump", 21, HALL, "up")
    me.feed(ENGINE, cog=80, steel_bar=30, circuit=24, molten_core=1)
    me.feed((23, HALL), brimstone=2)
    me.feed((26, HALL), brimstone=2)
    me.wait_until("made:sunstone")


CHAPTERS = (
    make_camp,
    open_the_old_mine,
    start_the_factory,
    hold_the_camp,
    win_the_hollows,
    win_the_galleries,
    start_the_engine,
)


def main(seed=0):
    me = Worker(seed)
    try:
        for chapter in CHAPTERS:
            chapter(me)
        me.wait(TICK_RATE)
    finally:
        for tick, event in me.events:
            print(f"{tick / TICK_RATE / 60:5.1f} min  {event.kind} {event.data}")
    if seed == 0:
        text = HEADING.format(ticks=me.state.tick) + format_script(Script(me.lines))
        SCRIPT.write_text(text, "utf-8")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
