"""Guesses what a misspelt name was meant to be."""

from typing import Final

_LONGEST: Final = 200  # difflib's time is quadratic in a name's length.


def suggestion(name: str, known: list[str]) -> str:
    """`did you mean ...?`, or nothing."""
    import difflib

    for each in sorted([each for each in known if each.lower() == name.lower()]):
        return f"did you mean '{each}'?"
    if len(name) > _LONGEST:
        return ""
    # A target has 100,000 names, which is too many for difflib.
    alike = [
        each
        for each in known
        if abs(len(each) - len(name)) <= 3 and (each[:1] == name[:1] or each[-1:] == name[-1:])
    ]
    close = difflib.get_close_matches(name, alike, 1, 0.7)
    return f"did you mean '{close[0]}'?" if close else ""
