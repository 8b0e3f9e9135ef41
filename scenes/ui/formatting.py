"""Numbers and lists as players read them."""


def format_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def dotted(*phrases: str) -> str:
    return "   ·   ".join(phrases)


def format_lap(seconds: float) -> str:
    """To a hundredth of a second, for times that are raced."""
    whole, hundredths = divmod(round(seconds * 100), 100)
    return f"{format_time(whole)}.{hundredths:02}"
