"""Scripts as text: a line is `TICK COMMAND ARGUMENTS`, and `#` starts a comment."""

from pathlib import Path

from tilecade.levels.text import error_at, read_text
from tilecade.logic.core.commands import Command, Grammar, syntax_error
from tilecade.logic.core.messages import N_
from tilecade.logic.core.script import Script

LATEST_TICK = 10_000_000


def read_script(path: Path, grammar: Grammar) -> Script:
    return parse_script(read_text(path), grammar, str(path))


def parse_script(text: str, grammar: Grammar, source: str = "script") -> Script:
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        words = line.partition("#")[0].split()
        if not words:
            continue
        tick, *rest = words
        if not (tick.isascii() and tick.isdigit() and rest):
            cause = N_("expected TICK COMMAND, not {text!r}; a comment starts with #")
            raise error_at(source, number, cause.with_params(text=line.strip()[:40]))
        if len(tick) > len(str(LATEST_TICK)) or int(tick) > LATEST_TICK:
            cause = N_("the tick is past the limit of {limit:,}", limit=LATEST_TICK)
            raise error_at(source, number, cause)
        command = Command(rest[0], tuple(rest[1:]))
        if error := syntax_error(grammar, command):
            raise error_at(source, number, error)
        lines.append((int(tick), command))
    return Script(lines)


def format_script(script: Script) -> str:
    return "".join(f"{tick} {command}\n" for tick, command in script.lines)
