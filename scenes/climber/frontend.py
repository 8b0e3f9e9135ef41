"""Barrel Climb's name, controls and help."""

from functools import partial

from tilecade.logic.climber.state import State
from tilecade.logic.core.commands import command
from tilecade.logic.core.messages import N_, Message
from tilecade.models.climber.art import climber_art
from tilecade.models.climber.sounds import SOUNDS
from tilecade.models.core.colours import rgb
from tilecade.models.core.pixels import Pixels, blank, paste
from tilecade.scenes.core.controls import Action, directions
from tilecade.scenes.core.frontend import Frontend
from tilecade.scenes.core.info import GameInfo, Tip
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui.screen import Screen

# A look, its pose, and its centre in pixels.
_Piece = tuple[str, str, int, int]

_PICTURE_SIZE = (100, 44)
_FLOOR: list[_Piece] = [("girder-0", "", x, 46) for x in range(10, 100, 20)]


def _ladder(x: int) -> list[_Piece]:
    return [("ladder-0-10", "", x, y) for y in (6, 26)]


def _picture(pieces: tuple[_Piece, ...]) -> Pixels:
    """Figures here are in mid-air, so they are placed by the pixel and not by the tile."""
    pixels = blank(*_PICTURE_SIZE)
    for name, pose, x, y in pieces:
        sprite = climber_art().icon(name, pose)
        paste(pixels, sprite, x - sprite.shape[1] // 2, y - sprite.shape[0] // 2)
    return pixels


def _tip(text: Message, *pieces: _Piece) -> Tip:
    return Tip(partial(_picture, pieces), text)


INFO = GameInfo(
    title=N_("Barrel Climb"),
    blurb=N_("Jump the barrels, swing the hammer and chase the ape across the city."),
    accent=rgb("#FF9A3C"),
    icon=lambda: climber_art().icon("ape", "idle")[12:44, 23:55],
    actions=(
        *directions(held=True, letters="wasd"),
        Action("jump", N_("Jump"), ("space", "face_a"), held=True),
        # Not Shift first: five taps of it raise Windows' Sticky Keys prompt.
        Action(
            "hammer", N_("Hammer"), ("f", "lshift", "rshift", "face_x"), command=command("hammer")
        ),
        Action("restart", N_("Restart the stage"), ("r", "face_y"), command=command("restart")),
        Action("skip", N_("Skip a scene"), ("enter", "face_b")),
        Action("break", N_("Pause (second key)"), ("p",), pauses=True),
    ),
    tips=(
        _tip(
            N_(
                "Run with {left} {right} and climb with {up} {down}. Reach the "
                "architect before the bonus runs out."
            ),
            *_FLOOR,
            *_ladder(50),
            ("hero", "running", 18, 26),
            ("captive", "waving", 82, 26),
        ),
        _tip(
            N_("{jump} jumps. One barrel cleared scores 100, two at once 300, and three 500."),
            *_FLOOR,
            ("hero", "jumping", 46, 12),
            ("barrel", "rolling", 52, 30),
        ),
        _tip(
            N_(
                "Get your head past the edge of a girder and you pull yourself up. No fall hurts, "
                "except off the bottom."
            ),
            *(("girder-0", "", x, 28) for x in (62, 82)),
            ("hero", "pulling-up", 46, 24),
        ),
        _tip(
            N_(
                "Carry up to three hammers. {hammer} swings one for twelve seconds. Only its head "
                "smashes, so watch your back."
            ),
            *_FLOOR,
            ("hammer", "", 44, 9),
            ("hero", "running overhead", 44, 26),
            ("barrel", "rolling", 76, 30),
        ),
        _tip(
            N_(
                "A big barrel cannot be jumped or smashed, but it never takes a ladder. "
                "Wait on one."
            ),
            *_FLOOR,
            *_ladder(26),
            ("hero", "climbing", 26, 12),
            ("big-barrel", "rolling", 70, 19),
        ),
        _tip(
            N_(
                "A bird marks where you stand, then dives through everything. Step aside, or meet "
                "it with a hammer."
            ),
            *_FLOOR,
            ("bird", "hovering", 40, 11),
            ("alarm", "", 40, 28),
            ("hero", "running", 66, 26),
        ),
        _tip(
            N_(
                "Small barrels tumble down ladders when they please. Hold {up} in a jump to catch "
                "a ladder that hangs short."
            ),
            *_FLOOR,
            *_ladder(30),
            ("barrel", "tumbling", 30, 12),
            ("ladder-0-10", "", 70, 2),
            ("hero", "climbing", 70, 16),
        ),
        _tip(
            N_(
                "In Skyline, lifts, hooks, springs and fans all carry you. Jump at a hook to catch "
                "it, and jump again to let go."
            ),
            ("lift-deck", "", 32, 44),
            ("spring", "", 84, 44),
            ("hook", "", 60, 8),
            ("hero", "jumping", 40, 18),
        ),
        _tip(
            N_(
                "Each Skyline stage hides three tools, and a quick time earns a medal. After a "
                "mishap you go back to the last flag."
            ),
            *_FLOOR,
            ("flag", "up", 14, 17),
            ("spanner", "", 44, 22),
            ("saw", "", 64, 22),
            ("drill", "", 86, 22),
        ),
        _tip(
            N_(
                "{restart} starts the stage again, for a life in Arcade. {pause} pauses, and "
                "holding {rewind} turns back time."
            ),
            *_FLOOR,
            ("hero", "hurt", 50, 26),
        ),
    ),
)


def _scene(context: Context, state: State) -> Scene[State]:
    from tilecade.scenes.climber.scene import ClimberScene

    return ClimberScene(context, state)


def _title_screen(services: Services) -> Screen:
    from tilecade.scenes.climber.title import ClimberTitle

    return ClimberTitle(services)


FRONTEND = Frontend(INFO, _scene, _title_screen, SOUNDS)
