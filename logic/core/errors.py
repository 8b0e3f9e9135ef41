"""The one error that a user can cause."""


class BadInput(Exception):
    """A file, option or name that cannot be used. The message says where and why."""
