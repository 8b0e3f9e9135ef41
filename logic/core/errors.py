"""The one error that a user can cause."""


class BadInput(Exception):
    """A file, option or name that cannot be used. The message says where and why."""

    @property
    def message(self) -> str:
        """Unlike `str(error)`, this can still be translated."""
        return self.args[0] if self.args else ""
