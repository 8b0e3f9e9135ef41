from game.catalog.entry import Entry
from game.storage.home import game_folder
from levels.sandbox.packs import builtin_kinds
from levels.sandbox.stores import open_store, open_world
from logic.core.rules import Setup
from logic.sandbox import achievements
from logic.sandbox.bot import explorer
from logic.sandbox.rules import SandboxRules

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
