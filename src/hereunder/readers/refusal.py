"""Files that are plainly no legal text."""

from hereunder.errors import InputError


class NotLawError(InputError):
    """The file can be read, but is plainly no legal text. The user may insist on it."""
