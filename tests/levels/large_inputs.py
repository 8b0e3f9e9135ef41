"""Inputs of any size, for the tests and the benchmark of limits."""

MB = 2**20
ROOM = "P$H\n###\n"
PACK = "; Vault Runner pack 1: Large\n"
JS_LEVEL = "[" + " +\n".join(f'"{row:28}"' for row in ["&$"] + ["#"] * 15) + "],\n"


def guards(count):
    """Floors full of guards, and the player walled in below them."""
    floors = [("E" * min(62, count - done)).ljust(62, ".") for done in range(0, count, 62)]
    rows = [row for floor in floors for row in (f"H{floor}H", "H" + "#" * 62 + "H")]
    return "\n".join([*rows, "@" * 64, "P$".ljust(64, "@"), "@" * 64, ""])


def items(count):
    return "".join(f"[items.b{n}]\nstack = 5\n" for n in range(count))


def levels(count):
    return PACK + f"; level\n{ROOM}" * count


# By name: what it is given as, its text, and words of the refusal.
PAST_A_LIMIT = {
    "guards": ("runner", lambda: guards(501), "at most 500 guards"),
    "VGLC guards": ("runner", lambda: "MG.bbbbbbb\n" + "EEEEEbbbbb\n" * 101, "at most 500 guards"),
    "KGoldrunner guards": ("runner", lambda: "// L001\n//  R" + "E" * 501, "at most 500 guards"),
    "bytes": ("runner", lambda: "#" * (8 * MB + 1), "limit of 8 MB"),
    "lines": ("runner", lambda: "\n" * (7 * MB) + ROOM, "600,000 lines"),
    "a level's lines": ("runner", lambda: "\n" * 500_000 + ROOM, "5,000 lines"),
    "a title": ("runner", lambda: f"; {'a' * 10_000}\n{ROOM}", "10,000 characters"),
    "rows": ("runner", lambda: ROOM + "###\n" * 255, "at most 256 rows"),
    "levels": ("runner", lambda: levels(150_000), "2,000 levels"),
    "KGoldrunner levels": ("runner", lambda: "// L1\n" * 500_000, "2,000 levels"),
    "JavaScript levels": ("runner", lambda: JS_LEVEL * 2001, "2,000 levels"),
    "JavaScript strings": ("runner", lambda: JS_LEVEL + '""' * (3 * MB), "5,000 lines"),
    "a stage's lines": ("climber", lambda: "; a: b\n" * 500_000, "limited to 1 MB"),
    "a map's lines": ("towers", lambda: "#\n" * 500_000, "5,000 lines"),
    "a script's lines": ("script", lambda: "\n" * (8 * MB), "1,500,000 lines"),
    "a command": ("script", lambda: "0 hold" + " up" * (2 * MB), "10,000 characters"),
    "a dotted key": ("pack", lambda: "[blocks.m]\n" + "a." * 20_000 + "a = 1", "8 deep"),
    "a quoted key": ("pack", lambda: "[" + "'a' . \"b\"." * 20_000 + "a]", "8 deep"),
    "lists": ("pack", lambda: "a = " + "[" * MB, "8 deep"),
    "inline tables": ("pack", lambda: "a = " + "{a = " * MB, "8 deep"),
    "tables": ("pack", lambda: items(200_000), "100,000 keys and values"),
    "digits": ("pack", lambda: "a = " + "9" * 100_000, "too many digits"),
}


def arguments_for(kind, text, home):
    """Writes the text where the game will read it, and gives the command line that does."""
    path = home / ("sandbox/packs/large.toml" if kind == "pack" else "large.txt")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    ways = {"pack": ["sandbox"], "script": ["runner", "--script", str(path)]}
    return ["simulate", *ways.get(kind, [kind, "--level", str(path)]), "--ticks", "0"]
