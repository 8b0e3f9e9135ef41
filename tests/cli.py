"""Runs the command line in this process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from tilecade.game.cli import main


class Result(NamedTuple):
    code: int
    out: str
    error: str

    @property
    def report(self):
        assert self.code == 0, self.error
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one line that bad input must get."""
        assert (self.code, self.out, self.error.count("\n")) == (2, "", 1), self
        return self.error


def tilecade(*arguments):
    out, error = io.StringIO(), io.StringIO()
    argv = patch("sys.argv", ["tilecade", *map(str, arguments)])
    with argv, redirect_stdout(out), redirect_stderr(error), pytest.raises(SystemExit) as ending:
        main()
    return Result(ending.value.code or 0, out.getvalue(), error.getvalue())
