"""The error for input that is past one of the limits in docs/formats.md."""

from ninefold.core.errors import RecordError


class LimitError(RecordError):
    """The input is too large to read. It may well be sound, so it is never called damaged."""
