"""Numbers and lists as players read them."""


def format_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def dotted(*phrases: str) -> str:
    return "   ·   ".join(phrases)
