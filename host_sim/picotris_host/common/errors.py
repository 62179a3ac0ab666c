"""The one exception that the command line turns into a message."""


class UserError(Exception):
    """A failure that the user can mend. Its text gives the cause and the cure."""
