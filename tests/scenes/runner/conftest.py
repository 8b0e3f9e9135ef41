import pytest


@pytest.fixture
def title(driver):
    """The driver, at Vault Runner's title in the modern profile."""
    cabinet = driver.app.cabinets["runner"]
    driver.app.push(cabinet.presentation.title_screen(cabinet))
    driver.wait()
    driver.press("v")
    return driver
