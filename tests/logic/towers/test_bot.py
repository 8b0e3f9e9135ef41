import pytest

from tilecade.game.catalog.towers import ENTRY
from tilecade.logic.core.rules import Setup


def play_until(done, **options):
    """Straight on the rules, because recording each tick would double the time."""
    run, bot = ENTRY.start(Setup(options=options)), ENTRY.new_bot()
    while not (run.over or done(run.state)):
        for command in bot(run.state):
            assert run.rules.apply(run.state, command)[0].kind != "refused"
        run.rules.step(run.state)
    return run.state


def test_the_bot_passes_wave_ten_with_a_mixed_defence():
    state = play_until(lambda state: state.cleared == 10)
    assert (state.cleared, state.lives > 0) == (10, True)
    assert len({tower.kind for tower in state.towers}) >= 3


@pytest.mark.parametrize(("mode", "spells"), [("classic", 0), ("siege", 2)])
def test_in_the_end_it_loses_however_rich_it_is(mode, spells):
    state = play_until(lambda state: state.cleared == 70, wave="70", gold="99999", mode=mode)
    assert (state.lives, len(state.spells_ready)) == (0, spells)
