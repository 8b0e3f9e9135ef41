"""Deepworks' name, controls and help."""

from dataclasses import replace
from functools import partial

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.sandbox.player.movement import ENTER_HOLE
from tilecade.logic.sandbox.state import HOTBAR_SLOTS, State
from tilecade.models.core.colours import rgb
from tilecade.models.core.illustration import illustration
from tilecade.models.core.pixels import Pixels
from tilecade.models.sandbox.art import icon_name, sandbox_art
from tilecade.models.sandbox.sounds import SOUNDS
from tilecade.scenes.core.controls import Action, directions
from tilecade.scenes.core.frontend import Frontend
from tilecade.scenes.core.info import GameInfo, Tip
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.core.services import Services
from tilecade.scenes.sandbox.plans import plan_picture
from tilecade.scenes.ui.screen import Screen

_ICONS = {
    "G": "generator",
    "W": "water-wheel",
    "F": "furnace",
    "b": "workbench",
    "p": "stone-pick",
    "l": "log",
    "a": "apple",
    "B": "bow",
    "h": "hook",
    "R": "iron-armour",
}
_LEGEND = {
    **{letter: icon_name(name) for letter, name in _ICONS.items()},
    "#": "grass",
    "s": "stone",
    "c": "copper-seam",
    "H": "ladder",
    "~": "water/7",
    "-": "wire/5/1",
    "|": "pipe/5/1",
    "M": "miner running",
    "D": "miner swinging 1",
    "g": "gloom",
    "t": "torch on",
    "S": "switch on",
    "*": "lamp on",
    "A": "and-gate on",
    "T": "timer on",
    "N": "not-gate off",
    "P": "pump on",
    "O": "outlet off",
    "C": "chest off",
    "u": "unloader on",
    ">": "conveyor on",
    "U": "turret on",
    "^": "spikes on",
    "r": "raider",
    "m": "mossrock",
}


def _picture(rows: str) -> Pixels:
    return illustration(sandbox_art(), rows, _LEGEND)


def _tip(rows: str, text: Message) -> Tip:
    return Tip(partial(_picture, rows), text)


_AIMS = (
    (UP, "i", N_("Aim up")),
    (LEFT, "j", N_("Aim left")),
    (DOWN, "k", N_("Aim down")),
    (RIGHT, "l", N_("Aim right")),
)

INFO = GameInfo(
    title=N_("Deepworks"),
    blurb=N_("Dig an endless world, and fill it with wires, pipes and machines that dig for you."),
    accent=rgb("#FFA24A"),
    icon=lambda: sandbox_art().icon("miner", "running")[1:-1, 2:-2],
    actions=(
        *(
            replace(action, also_holds=(ENTER_HOLE,)) if action.name == DOWN else action
            for action in directions(held=True, letters="wasd")
        ),
        Action("jump", N_("Jump"), ("space", "face_a"), held=True),
        Action("dig", N_("Dig or strike"), ("f", "rtrigger")),
        Action("place", N_("Place or eat"), ("g", "face_x")),
        Action("use", N_("Use"), ("e", "face_b")),
        Action("turn", N_("Turn what you hold"), ("r", "rstick")),
        Action("hook", N_("Throw the hook"), ("q",)),
        Action("bag", N_("Bag and crafting"), ("b", "face_y")),
        Action("map", N_("Map"), ("n",)),
        Action("statistics", N_("Statistics and goals"), ("t",)),
        Action("overlay", N_("Circuit overlay"), ("o", "lstick")),
        Action("tools", N_("Creative: tools and blueprints"), ("y",)),
        Action("hover", N_("Creative: hover"), ("h",)),
        Action("undo", N_("Creative: undo"), ("u",), repeats=True),
        Action("copy", N_("Creative: copy"), ("c",)),
        Action("paste", N_("Creative: paste"), ("p",)),
        Action("zoom-in", N_("Creative: zoom in"), ("page_up",)),
        Action("zoom-out", N_("Creative: zoom out"), ("page_down",)),
        Action("slot-previous", N_("Previous slot"), ("z", "lshoulder")),
        Action("slot-next", N_("Next slot"), ("x", "rshoulder")),
        *(
            Action(f"aim-{direction}", label, (key, f"aim_{direction}"), repeats=True)
            for direction, key, label in _AIMS
        ),
        *(
            Action(f"slot-{n}", N_("Slot {number}", number=n), (str(n % HOTBAR_SLOTS),))
            for n in range(1, HOTBAR_SLOTS + 1)
        ),
    ),
    tips=(
        _tip(
            "M..H. ###H#",
            N_(
                "Walk with {left} and {right}, and jump with {jump}. Or hold the right mouse "
                "button, and the miner heads for the pointer."
            ),
        ),
        _tip(
            ".Dcs. sssss",
            N_(
                "Click to dig, strike or place. Or dig with {dig} (hold {down} to dig below), "
                "place with {place} and aim with {aim-up} {aim-left} {aim-down} {aim-right}."
            ),
        ),
        _tip(
            "l.b.F .p.a.",
            N_(
                "{bag} opens the bag and its recipes. Many need a workbench or a furnace nearby. "
                "Better picks dig harder rock."
            ),
        ),
        _tip(
            "t.M.g sssss",
            N_(
                "Glooms come out of the dark, but never near a torch. If you are knocked out you "
                "wake at home. In an adventure, go back for what you dropped."
            ),
        ),
        _tip(
            "G-S-* #####",
            N_(
                "Wire takes power from a generator. {use} or a right-click works switches, valves, "
                "doors and chests, and turns parts round."
            ),
        ),
        _tip(
            "T-N-* .A...",
            N_(
                "Gates give power at their point, a tick after their inputs change. {turn} turns a "
                "part before you place it. {overlay} shows what is live."
            ),
        ),
        _tip(
            "~P||O ####W",
            N_(
                "A powered pump draws from behind and pipes the water to outlets and tanks. "
                "Falling water turns a wheel."
            ),
        ),
        Tip(
            partial(plan_picture, "drill"),
            N_(
                "Shafts take drive from a wheel or a motor to conveyors, pistons and drills. A "
                "drill on a glowing lode never runs dry."
            ),
        ),
        _tip(
            "Cu.F. .>>>>",
            N_(
                "In an adventure, machines take fuel and time. {use} opens one and says what it "
                "lacks. Unloaders and conveyors can feed it for you."
            ),
        ),
        _tip(
            "U..r.r #^^###",
            N_(
                "Raids are announced a minute ahead. Turrets need power and arrows, and spikes "
                "bite harder with a signal. Brutes break doors."
            ),
        ),
        _tip(
            "B.h.R mmmmm",
            N_(
                "Select a bow and click, or press {place}, to shoot. {hook} throws the hook. "
                "Armour, boots and the glider work from the bag."
            ),
        ),
    ),
)


def _scene(context: Context, state: State) -> Scene[State]:
    from tilecade.scenes.sandbox.scene import SandboxScene

    return SandboxScene(context, state)


def _title_screen(services: Services) -> Screen:
    from tilecade.scenes.sandbox.title import SandboxTitle

    return SandboxTitle(services)


FRONTEND = Frontend(INFO, _scene, _title_screen, SOUNDS)
