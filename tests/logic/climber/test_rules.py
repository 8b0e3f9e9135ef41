from tests.logic.climber.harness import play
from tilecade.logic.climber.solver import solve
from tilecade.logic.climber.state import Phase


def test_the_bonus_counts_down_from_5000_and_is_paid_at_the_top():
    run = play("......", "P....G", "000000")
    assert run.board.bonus == 5000
    run.wait(4 * 60)
    run.press("hold", "right")
    run.until("stage-clear")
    assert run.state.score == 4800
    run.until("victory")
    assert run.rules.over(run.state)


def test_a_bonus_of_nothing_costs_a_life():
    run = play("P..", "000")
    run.wait(100 * 60 - 1)
    assert (run.state.lives, run.board.bonus) == (3, 100)
    run.wait(1)
    assert (run.state.lives, run.all("die")[0]["cause"]) == (2, "time")


def test_three_deaths_end_the_game():
    run = play("P..", "0..")
    run.press("hold", "right")
    run.until("game-over")
    assert (run.count("die"), run.count("start"), run.state.phase) == (3, 3, Phase.GAME_OVER)


def test_a_restart_costs_a_life_and_keeps_the_score_and_the_hammers():
    run = play(".....", "PT...", "00000")
    run.state.score = 700
    run.hold("right", 40)
    run.press("hold")
    run.press("restart")
    run.until("start")
    assert (run.x, run.board.bonus) == (0, 5000)
    assert (run.state.lives, run.state.score, run.state.hammers) == (2, 700, 1)


def test_the_last_life_cannot_be_spent_on_a_restart():
    run = play("P..", "000")
    run.state.lives = 1
    assert run.press("restart")[0].kind == "refused"
    assert run.state.phase is Phase.PLAYING


def test_the_solver_finds_a_script_that_wins_past_the_barrels():
    rows = (
        "...........",
        "A........G.",
        "0000000000.",
        "...H.......",
        "...H.......",
        "...H......P",
        ".0000000000",
    )
    run = play(*rows, throws="right", barrel_ticks=60)
    script = solve(run.state.stage)
    while run.state.phase is Phase.PLAYING:
        for command in script.at(run.board.tick):
            run.rules.apply(run.state, command)
        run.wait(1)
    assert run.state.phase is Phase.STAGE_CLEAR
    assert run.count("throw") > 2


def test_the_solver_says_when_there_is_no_way():
    assert solve(play("....", "....", "....", "P..G", "0000").state.stage) is not None
    assert solve(play("...", "...", "...", "PT.", "000").state.stage) is None
