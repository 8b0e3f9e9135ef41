import pytest


@pytest.fixture
def title(driver):
    """The driver, at Vault Runner's title in the modern profile."""
    driver.app.game("runner").show_title()
    driver.wait()
    driver.press("v")
    return driver
