"""Showing text that came from a user's files."""


def printable(text: str) -> str:
    """Without control characters, which a terminal would obey and XML cannot hold."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
