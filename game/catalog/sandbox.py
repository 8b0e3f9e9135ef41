from tilecade.game.catalog.entry import Entry
from tilecade.game.storage.home import game_folder
from tilecade.levels.sandbox.packs import builtin_kinds
from tilecade.levels.sandbox.stores import open_store, open_world
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox import achievements
from tilecade.logic.sandbox.bot import explorer
from tilecade.logic.sandbox.rules import SandboxRules

ENTRY = Entry(
    id="sandbox",
    rulebook=SandboxRules,
    open_store=lambda setup: open_store(setup, game_folder("sandbox")),
    new_bot=lambda: explorer(builtin_kinds()),
    goals=achievements.GOALS,
    standing=achievements.standing,
    demo=Setup("showcase"),
    demo_skip=30,
    busiest=(Setup("showcase"), 60),
    open_world=open_world,
)
