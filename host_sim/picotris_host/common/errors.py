"""The exception that the `picotris` command prints as a short message, without a traceback."""


class UserError(Exception):
    """A failure that the user can fix. Its text says what went wrong and what to do about it."""
