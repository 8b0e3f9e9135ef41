"""The Gymnasium environments agree with the games, and keep Gymnasium's contract."""

import copy
import pickle
import runpy
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from tests.sources import ROOT
from tilecade.game.api import BadInput, Game
from tilecade.game.catalog import GAMES
from tilecade.logic.core import codec

MODES = [
    ("runner", {}),
    ("runner", {"level": "classic/8", "profile": "modern"}),
    ("runner", {"level": "heists/1", "mode": "level"}),
    ("towers", {}),
    ("towers", {"mode": "siege", "gold": 5000, "wave": 8}),
    ("towers", {"level": "campaign/3", "gold": 3000}),
    ("climber", {}),
    ("climber", {"level": "skyline/12"}),
    ("dice", {}),
    ("dice", {"mode": "party", "seats": 5, "teams": "off"}),
    ("dice", {"mode": "deluxe", "seats": 4}),
    ("dice", {"mode": "league", "seats": 3, "seat2": "person"}),
    ("sandbox", {}),
    ("sandbox", {"mode": "adventure"}),
    ("sandbox", {"level": "showcase"}),
]
every_game = pytest.mark.parametrize("game", GAMES)
every_mode = pytest.mark.parametrize(("game", "setup"), MODES, ids=str)


def id_of(game):
    return f"tilecade.game.gym:Tilecade/{game.title()}-v0"


def make(game, **setup):
    return gymnasium.make(id_of(game), **setup).unwrapped


def play(env, steps, seed=1):
    """Yields the commands of random legal actions, each with what its step returned."""
    rng, (_, info) = np.random.default_rng(seed), env.reset(seed=seed)
    for _ in range(steps):
        legal = info["action_mask"].nonzero()[0]
        # The low numbers move and call waves, which an even draw would seldom do.
        action = rng.choice(legal[:12] if rng.random() < 0.5 else legal)
        commands = env.commands(action)
        *_, terminated, _, info = result = env.step(action)
        yield commands, result
        if terminated:
            return


def step(env, words):
    """Take the action that sends this command."""
    actions = range(env.action_space.n)
    return env.step(next(each for each in actions if env.commands(each)[-1:] == [words]))


def level(tmp_path, *rows):
    path = tmp_path / "level.txt"
    path.write_text("\n".join(rows))
    return path


@every_game
def test_gymnasiums_checks_pass_without_a_warning(game):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(game), skip_render_check=True)


@every_mode
def test_play_stays_in_its_spaces_and_is_the_game_that_the_api_plays(game, setup):
    env, twin = make(game, **setup), Game(game, seed=1, **setup)

    def wait_for_a_person():
        while game == "dice" and not twin.over:
            if twin._run.state.awaits_person and not twin._run.state.tumble:
                return
            twin.step()

    wait_for_a_person()
    for commands, (observation, _, terminated, _, info) in play(env, 40 if game == "dice" else 150):
        assert observation in env.observation_space
        assert "refused" not in [event["kind"] for event in info["events"]]
        for line in commands:
            twin.send(*line.split())
        twin.step(0 if game == "dice" else 1)
        wait_for_a_person()
        assert terminated == twin.over
    assert env.report() == twin.state


@every_mode
def test_the_rules_refuse_every_action_that_is_masked_out(game, setup):
    env = make(game, **setup)
    for number, (_, (*_, terminated, _, info)) in enumerate(
        play(env, 20 if game == "dice" else 90)
    ):
        if terminated or (number % 45 != 44 and game in ("towers", "sandbox")):
            continue
        run = env._adapter.run
        before = codec.encode(run.state)
        for action in (info["action_mask"] == 0).nonzero()[0].tolist():
            command = env._adapter.commands(action)[-1]
            assert run.rules.apply(run.state, command)[0].kind == "refused", command
        assert codec.encode(run.state) == before


@every_game
def test_a_copy_goes_on_alike_and_no_observation_changes_afterwards(game):
    env = make(game)
    _, (observation, *_, info) = list(play(env, 3 if game == "dice" else 20))[-1]
    kept = copy.deepcopy((observation, info))
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    for _ in range(20):
        action = env.action_masks().nonzero()[0][-1:].sum()
        result = env.step(action)
        assert all(data_equivalence(twin.step(action), result) for twin in twins)
    assert data_equivalence((observation, info), kept)


@every_game
def test_a_vector_of_them_steps_each_by_its_own_seed(game):
    envs, alone = gymnasium.make_vec(id_of(game), 2, vectorization_mode="sync"), make(game)
    envs.reset(seed=[3, 4])
    alone.reset(seed=4)
    for _ in range(2):
        observations, *_, info = envs.step([0, 0])
        observation, *_, own_info = alone.step(0)
    assert data_equivalence({name: each[1] for name, each in observations.items()}, observation)
    assert (info["action_mask"][1] == own_info["action_mask"]).all()


def test_the_runner_sees_its_level_and_is_paid_its_score(tmp_path):
    env = make("runner", level=level(tmp_path, ".H..", "$HP.", "##@#"), mode="level")
    observation, info = env.reset(seed=0)
    assert observation["tiles"].tolist() == [[0, 3, 0, 0], [6, 3, 0, 0], [1, 1, 2, 1]]
    assert np.argwhere(observation["figures"]).tolist() == [[1, 2]]
    assert info["action_mask"].tolist() == [1, 1, 1, 1, 1, 0, 1]
    assert step(env, "dig-right")[0]["holes"][2].tolist() == [0, 0, 0, 210]
    assert env.report()["holes"] == [{"x": 3, "y": 2, "ticks": 210}]
    assert sum(step(env, "hold left")[1] for _ in range(30)) == 250


def test_the_runners_grids_keep_their_size_and_follow_the_player_over_a_larger_level():
    env = make("runner", level="classic/1")
    env.reset(seed=0)
    whole, player = env.step(0)[0]["tiles"], env.report()["player"]
    env._adapter._shape = 3, 5
    observation, (col, row) = env.step(0)[0], (round(player["x"]), round(player["y"]))
    assert (observation["tiles"] == whole[row - 1 : row + 2, col - 2 : col + 3]).all()
    assert observation["player"][:2].tolist() == [2, 1]


def test_towers_shows_what_is_built_and_where_the_enemies_are():
    env = make("towers")
    env.reset(seed=0)
    col = env.report()["rows"][0].index(".")
    observation, *_, info = step(env, f"build cannon {col} 0")
    assert (observation["towers"][0, col], observation["levels"].sum()) == (2, 1)
    assert observation["status"][0] == 150 - 100
    builds = {env.commands(each)[0].split()[1] for each in info["action_mask"].nonzero()[0][2:-6]}
    assert builds == {"arrow"}
    step(env, "next-wave")
    enemies = [env.step(0) for _ in range(40)][-1][0]["enemies"]
    reported = [(each["x"], each["y"], each["hp"]) for each in env.report()["enemies"]]
    assert len(reported) > 1
    assert enemies[: len(reported), (1, 2, 4)] == pytest.approx(np.array(reported), abs=0.002)
    assert not enemies[len(reported) :].any()


def test_the_climber_sees_the_girder_underfoot_and_the_barrels_from_the_hero():
    env = make("climber")
    env.reset(seed=0)
    observation, state = [env.step(0) for _ in range(120)][-1][0], env.report()
    x, y = state["player"]["x"], state["player"]["y"]
    assert observation["tiles"][11, 15] == 3 + int(state["rows"][round(y) + 1][round(x)])
    seen = sorted(row[1:3].tolist() for row in observation["figures"] if row[0] in (1, 2))
    places = sorted([each["x"] - x, each["y"] - y] for each in state["barrels"])
    assert seen and np.array(seen) == pytest.approx(np.array(places), abs=0.001)


@pytest.mark.parametrize("mode", ["classic", "party", "deluxe", "league"])
def test_a_game_of_dice_pays_once_for_the_first_persons_result(mode):
    env = make("dice", mode=mode, seats=4, wins=1)
    *earlier, last = [result[1] for _, result in play(env, 5000)]
    assert not any(earlier)
    assert last == (1 if env.report()["winner"] in ("red", 0) else -1)


def test_deepworks_pays_for_a_goal_and_shows_the_bag_and_the_ground_change():
    env = make("sandbox")
    before, _ = env.reset(seed=0)
    near = env.report()["near"]
    assert near["blocks"][76 - near["top"]][3 - near["left"]] == "trunk"
    step(env, "dig 3 76")
    results = [env.step(0) for _ in range(120)]
    after = results[-1][0]
    assert (before["blocks"][10, 18] > 0, after["blocks"][10, 18]) == (True, 0)
    assert after["bag"][:, 1].sum() == sum(env.report()["bag"].values()) > 0
    assert sum(result[1] for result in results) == env.report()["goals_done"] == 1


@pytest.mark.parametrize(
    ("game", "setup", "cause"),
    [
        ("runner", {"level": "classic/0"}, "classic"),
        ("towers", {"gols": 1}, "unknown option"),
        ("dice", {"seat0": "bot"}, "needs a seat"),
        ("climber", {"view": "3d"}, "choose from 2d, 2.5d"),
    ],
)
def test_a_bad_setup_is_refused_at_once(game, setup, cause):
    with pytest.raises(BadInput, match=cause):
        make(game, **setup)


@pytest.mark.parametrize("action", [-1, 7])
def test_an_action_outside_the_space_is_refused(action):
    with pytest.raises(BadInput, match="they are 0 to 6"):
        make("runner").step(action)


RENDERING = """
import sys, gymnasium
envs = [
    gymnasium.make(f"tilecade.game.gym:Tilecade/{name}-v0", render_mode="rgb_array")
    for name in ("Runner", "Climber")
]
for env in envs:
    env.reset(seed=0)
    env.step(0)
assert "panda3d" not in sys.modules
runner, climber, again = (envs[number].render() for number in (0, 1, 0))
assert (runner.shape, runner.dtype) == ((360, 640, 3), "uint8")
assert (runner == again).all() and (runner != climber).mean() > 0.5
for _ in range(20):
    envs[0].step(1)
assert 0 < (envs[0].render() != runner).mean() < 0.5

# Here a step is many ticks, and the scene must see each by itself.
dice = gymnasium.make("tilecade.game.gym:Tilecade/Dice-v0", mode="deluxe", render_mode="rgb_array")
dice.reset(seed=0)
shop = dice.render()
assert "duel" in [event["kind"] for event in dice.step(0)[4]["events"]]
assert (dice.render() != shop).any()
"""


def test_only_rendering_imports_panda3d_and_each_environment_has_its_own_picture():
    subprocess.run([sys.executable, "-c", RENDERING], check=True)


def test_the_example_is_short_and_learns_its_level(capsys):
    example = ROOT / "docs" / "learn.py"
    assert len(example.read_text("utf-8").splitlines()) <= 60
    runpy.run_path(str(example), run_name="__main__")
    before, *_, after = capsys.readouterr().out.splitlines()
    assert "lost" in before and "won" in after
