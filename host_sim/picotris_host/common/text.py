"""Values as text for people."""


def printable(text: str) -> str:
    """A user's text without control characters, which a terminal would obey and XML cannot hold."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def clock(ms: int) -> str:
    """Such as 1:34.25."""
    return f"{ms // 60_000}:{ms // 1000 % 60:02}.{ms // 10 % 100:02}"
