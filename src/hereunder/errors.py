"""Errors that a user can act on. Each message names the cause and, where there is one, the fix."""


class HereunderError(Exception):
    """Base of every error that is shown as a message rather than a traceback."""


class InputError(HereunderError):
    """A file, row, question or option is not usable."""


class NotFoundError(InputError):
    """A citation, document or case is not in the library."""


class ConflictError(InputError):
    """A write would replace what its author has not seen or named, so nothing was written."""

    def __init__(self, message: str, current: object = None) -> None:
        super().__init__(message)
        self.current = current  # the case or document as it is now, or a new preview


class CancelledError(HereunderError):
    """Raised by a `progress` callback, it stops an import or a drafting run."""


class StoreError(HereunderError):
    """The library cannot be opened, read or written."""


class ClusterError(StoreError):
    """The cluster did not answer in full. No part of what it gave may be used."""


class ModelUnavailableError(HereunderError):
    """A model is not named, not installed or not reachable, so no call to it can work."""


class ModelReplyError(HereunderError):
    """One call gave no usable reply. Other calls may still work."""
