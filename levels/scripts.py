"""Scripts as text: a line is `TICK COMMAND ARGUMENTS`, and `#` starts a comment."""

from pathlib import Path

from tilecade.levels.text import MAX_LINE_CHARACTERS, error_at, read_text
from tilecade.logic.core.commands import Command, Grammar, syntax_error
from tilecade.logic.core.messages import N_
from tilecade.logic.core.script import Script

LATEST_TICK = 10_000_000
MAX_SCRIPT_LINES = 1_500_000


def read_script(path: Path, grammar: Grammar) -> Script:
    return parse_script(read_text(path, MAX_SCRIPT_LINES), grammar, str(path))


def parse_script(text: str, grammar: Grammar, source: str = "script") -> Script:
    lines = []
    # A long script repeats a few commands, so each is read and kept once.
    commands: dict[str, Command] = {}
    for number, line in enumerate(text.splitlines(), 1):
        words = line.partition("#")[0].split(maxsplit=1)
        if not words:
            continue
        tick, *rest = words
        if not (tick.isascii() and tick.isdigit() and rest):
            cause = N_("expected TICK COMMAND, not {text!r}; a comment starts with #")
            raise error_at(source, number, cause.with_params(text=line.strip()[:40]))
        if len(tick) > len(str(LATEST_TICK)) or int(tick) > LATEST_TICK:
            cause = N_("the tick is past the limit of {limit:,}", limit=LATEST_TICK)
            raise error_at(source, number, cause)
        if rest[0] not in commands:
            commands[rest[0]] = _command(rest[0], grammar, source, number)
        lines.append((int(tick), commands[rest[0]]))
    return Script(lines)


def _command(text: str, grammar: Grammar, source: str, line: int) -> Command:
    if len(text.rstrip()) > MAX_LINE_CHARACTERS:
        cause = N_("a line is limited to {limit:,} characters", limit=MAX_LINE_CHARACTERS)
        raise error_at(source, line, cause)
    name, *args = text.split()
    command = Command(name, tuple(args))
    if error := syntax_error(grammar, command):
        raise error_at(source, line, error)
    return command


def format_script(script: Script) -> str:
    return "".join(f"{tick} {command}\n" for tick, command in script.lines)
