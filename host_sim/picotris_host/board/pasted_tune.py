"""Finds the `TUNE` statement of a board file, and takes the tune out of its quotes.

A tune is pasted from the web, so it is often not valid Python: it may run over several lines between
ordinary quotes, or have a quote in its name. And its `#` is a sharp, which does not begin a comment.
"""

import ast
import contextlib
import re
import warnings

# For `re.MULTILINE | re.VERBOSE`. The group `tune` has the value with its quotes, if that could be found.
TUNE_STATEMENT = r"""
    ^(?P<tune_key> (?i:tune) ) [ \t]* = (?! [ \t]* (?i:none) \b )
    (?:
        (?: \s | \\\n )*
        (?P<tune>
            (?P<triple> "{3} | '{3} ) (?s:.*?) (?P=triple)
          | \( (?: "[^"\n]*" | '[^'\n]*' | \#.*$ | \s )* \)          # one piece on each line, in brackets
          | (?P<quote> ["'] ) (?: . | \n (?! \w\w+ [ \t]* = ) )*? (?P=quote)
        )
        [ \t]* (?: [,;] [ \t]* )? (?: \#.* )? $
      | (?: . | \n (?! \w\w+ [ \t]* = ) )*                           # or else all up to the next key
    )
"""
NEEDS_QUOTES = 'TUNE: put the whole tune between two quotes, as in TUNE = "Scale:d=4,o=5,b=120:c,d,e,f,2g"'


def unquoted(quoted: str) -> str:
    """Return the text as Python reads it. If Python cannot, return all that is between the outer quotes."""
    with contextlib.suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            text = ast.literal_eval(quoted)
        if isinstance(text, str):
            return text
    return re.sub(r"""^["'(]+|["')]$""", "", quoted)
