import shutil

import pytest

from tests.add_ons import DOCS
from tests.levels.sandbox.saving import install
from tilecade.levels.sandbox.packs import installed, pack_warnings
from tilecade.logic.core.errors import BadInput
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.models.sandbox.art import icon_name

EXAMPLE = DOCS / "sokoban/tilecade_sokoban"
PACK = """
[blocks.marble]
solid = true
[looks.marble]
picture = "crate.png"
sounds = { dig = "sounds/theme.ogg", place = 'sounds\\push.wav' }
"""


@pytest.fixture
def packs(home):
    install(home, PACK)
    folder = home / "sandbox/packs"
    shutil.copy(EXAMPLE / "art/crate.png", folder)
    shutil.copytree(EXAMPLE / "sounds", folder / "sounds")
    return folder


def test_a_world_shows_and_plays_a_packs_files_even_when_they_are_gone(packs, driver):
    assert pack_warnings(packs.parent) == []
    driver.play("sandbox", "Mine")
    driver.wait(0.1)
    shutil.rmtree(packs)
    driver.reopen()
    play = driver.play("sandbox", "Mine")
    state, mixer = play.run.state, driver.app.mixer
    icon = play.scene.picture(state).art.icon(icon_name("marble"))
    assert [0xD8, 0x9A, 0x4C, 255] in icon.reshape(-1, 4).tolist()
    x, y = state.player.cell
    play.controller.handle_events([SandboxEvent.PLACE(x=x, y=y, name="marble")], state)
    assert (EXAMPLE / "sounds/push.wav").read_bytes() == mixer._voices[-1].effect.make()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("crate.png", "../crate.png", "not inside the pack's folder"),
        ("crate.png", (EXAMPLE / "art/crate.png").as_posix(), "not inside"),
        ("crate.png", "C:crate.png", "not inside"),
        ("sounds\\push", "..\\push", "not inside"),
        ("crate.png", "gone.png", "gone.png: No such file"),
        ("crate.png", "sounds/push.wav", "not a PNG picture"),
        ("crate.png", "large.png", "the limit is 64×64"),
        ("crate.png", "cut.png", "damaged"),
        ("sounds/theme.ogg", "crate.png", "not a WAV or Ogg"),
        ("dig =", "dug =", "no event 'dug'"),
        ("picture", "files = {}\npicture", "unknown key 'files'"),
    ],
)
def test_a_bad_file_is_refused_with_the_look_and_the_cause(packs, home, old, new, cause):
    shutil.copy(packs / "crate.png", packs.parent)
    shutil.copy(DOCS / "sokoban.png", packs / "large.png")
    (packs / "cut.png").write_bytes((packs / "crate.png").read_bytes()[:-20])
    install(home, PACK.replace(old, new))
    with pytest.raises(BadInput, match=f"looks.marble.*{cause}"):
        installed(packs.parent)


def test_a_link_cannot_lead_out_of_the_folder(packs):
    (packs / "crate.png").unlink()
    try:
        (packs / "crate.png").symlink_to(EXAMPLE / "art/crate.png")
    except OSError:
        pytest.skip("this user cannot make links")
    with pytest.raises(BadInput, match="not inside"):
        installed(packs.parent)
