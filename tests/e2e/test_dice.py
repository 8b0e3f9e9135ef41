"""Dice 31 in a real window: set a game up, play turns and shop, by mouse and by keyboard."""

from tests.e2e.desktop import share_of, wait_until
from tilecade.game.catalog import GAMES

DICE = GAMES["dice"]
GOLD = (255, 210, 60)
GO = (31, 107, 72)
SELL = 3  # the right button


def open_window(desktop):
    """At 640×360 a pixel of the window is a unit of the canvas."""
    desktop.start("--windowed", "640x360")


def wait_for_a_person(desktop):
    """The panel of actions has a gold edge while a person can act."""
    wait_until(lambda: share_of(desktop.picture()[306:307, 360:620], GOLD) > 0.9, "a person's turn")


def click(desktop, driver, name, across=0.5):
    """The offscreen twin says where the control is, and is clicked too so as to keep up."""
    rect = driver.control(name).rect
    desktop.click(rect.x + rect.width * across, rect.centre[1])
    driver.click(name, across)


def moves(desktop):
    desktop.quit()
    run, events = desktop.last_run(DICE)
    return run.state, [each["seat"] for each in events if each.kind == "move"]


def test_a_game_is_set_up_and_played_by_mouse(desktop, driver):
    open_window(desktop)
    for name in ("Dice 31", "Set up a game"):
        click(desktop, driver, name)
    for key in ("mode", "mode", "seats"):
        click(desktop, driver, key, 0.9)
    click(desktop, driver, "seat1", 0.1)
    click(desktop, driver, "Start")
    for _ in range(2):
        wait_for_a_person(desktop)
        desktop.click(400, 342)
    state, seats = moves(desktop)
    assert [player.person for player in state.players] == [True, True, False, False]
    assert seats == [0, 1]


def test_a_game_is_set_up_and_played_by_keyboard(desktop):
    open_window(desktop)
    desktop.key(*["Down"] * list(GAMES).index("dice"), "Return", *["Down"] * 4, "Return")
    desktop.key("Down", "Right", "Right", "Down", "Right", *["Down"] * 4, "Return")
    desktop.key("BackSpace", "BackSpace", "r", "a", "n", "Return")
    desktop.key("Down", "Right", "Left", *["Up"] * 7, "Return")
    for key in ("Return", "r"):
        wait_for_a_person(desktop)
        desktop.key(key)
    state, seats = moves(desktop)
    assert [player.person for player in state.players] == [True, True, False, False]
    assert state.players[0].name == "Fran"
    assert seats == [0, 1]


def test_deluxe_is_shopped_by_mouse_and_keys_and_fought_to_the_next_shop(desktop, driver):
    open_window(desktop)
    for name in ("Dice 31", "Play Deluxe"):
        click(desktop, driver, name)
    fight = driver.control("ready").rect
    x, y = round(fight.right) - 24, round(fight.centre[1])

    def shop_is_open():
        return share_of(desktop.picture()[y - 8 : y + 8, x : x + 20], GO, 24) > 0.9

    click(desktop, driver, "die 0")
    driver.point_at(0, -0.2)  # the die that is left in the hand, on the felt
    desktop.click(*driver.pointer, SELL)
    desktop.key("n")
    desktop.click(*driver.control("offer 0").rect.centre)
    assert shop_is_open()
    desktop.key("Tab", "g", "g", "f", "f")  # twice, since a slot is empty
    wait_until(shop_is_open, "the second shop")
    desktop.quit()
    run, events = desktop.last_run(DICE)
    trades = ("pick", "sell", "reroll", "buy", "ready")
    assert [each.kind for each in events if each.kind in trades and each["seat"] == 0] == [*trades]
    assert run.state.game.round == 2


def test_two_people_shop_in_league_on_one_keyboard(desktop):
    options = ("--set", "mode=league", "--set", "seat1=person")
    desktop.start("play", "dice", *options, "--windowed", "640x360")
    desktop.key("e", "Return", "g")
    assert moves(desktop)[1] == [0, 1, 1]
