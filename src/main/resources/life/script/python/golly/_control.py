"""Running the board, and its rule."""

from __future__ import annotations

import re
from array import array
from operator import index

from ._cells import refuse, with_separator
from ._host import host, pack, unpack
from ._layers import settings
from ._lists import cell_list, has_states, triples

# Life chooses its own engine, so these names only decide what getalgo and getbase answer.
ALGORITHMS = ["QuickLife", "HashLife", "Generations", "Larger than Life", "JvN", "Super", "RuleLoader"]
TWO_STATE_ALGORITHMS = ALGORITHMS[:2]
MAX_BASE = 2_000_000_000
MAX_EXPONENT = 60


def run(generations: int) -> None:
    host.change("run", max(0, index(generations)))


def step() -> None:
    run(getbase() ** min(max(0, getstep()), MAX_EXPONENT))


def checked_cells(call: str, cells: list[int]) -> array[int]:
    """Prepare a cell list that Life is to make a board of. Of two states for one cell, the later counts."""
    states = {(x, y): state for x, y, state in triples(pack(cells))}
    if not all(0 <= state < numstates() for state in states.values()):
        refuse(call, "state value is out of range")
    return pack(cell_list(((x, y, state) for (x, y), state in states.items()), has_states(cells)))


def evolve(cells: list[int], generations: int) -> list[int]:
    return unpack(host.ask("evolve", checked_cells("evolve", cells), index(generations)))


def reset() -> None:
    host.change("reset")


def getstep() -> int:
    return settings().exponent


def setstep(exponent: int) -> None:
    settings().exponent = index(exponent)


def getbase() -> int:
    return settings().base or (10 if getalgo() in ("QuickLife", "Larger than Life") else 8)


def setbase(base: int) -> None:
    settings().base = min(max(2, index(base)), MAX_BASE)


def forget_step() -> None:
    settings().base = settings().exponent = 0


def integer_in(call: str, text: str) -> int:
    """Read a number that may have any punctuation between its digits."""
    if re.search("[a-zA-Z]", text):
        refuse(call, "illegal character in " + repr(text))
    return int(re.sub("[^0-9]", "", text) or 0) * (-1 if text.lstrip().startswith("-") else 1)


def getgen(separator: str = "") -> str:
    return with_separator(host.current_status().generation, separator)


def setgen(text: str) -> None:
    """A number with a sign counts from the present generation."""
    origin = int(getgen()) if text.lstrip().startswith(("+", "-")) else 0
    host.change("setgen", max(0, origin + integer_in("setgen", text)))


def getrule() -> str:
    return str(host.ask("getrule"))


def setrule(rule: str) -> None:
    host.change("setrule", rule.strip() or "B3/S23")
    settings().colours.clear()


def numstates() -> int:
    return host.status.states


def getwidth() -> int:
    return int(host.ask("getsize")[0])


def getheight() -> int:
    return int(host.ask("getsize")[1])


def numalgos() -> int:
    return len(ALGORITHMS)


def getalgo(index: int | None = None) -> str:
    """The algorithm that Golly would be using for the rule."""
    if index is not None:
        return ALGORITHMS[index] if 0 <= index < numalgos() else refuse("getalgo", f"bad index ({index})")
    rule = getrule().partition(":")[0]
    if re.match(r"R\d+,", rule):
        return "Larger than Life"
    if rule.endswith(("History", "Super", "Investigator")):
        return "Super"
    if numstates() == 2 and re.match(r"B.*/S|MAP|W\d+$", rule):
        return "HashLife" if settings().algorithm == "HashLife" else "QuickLife"
    return "Generations" if "/" in rule else "RuleLoader"


def setalgo(name: str) -> None:
    """Choosing QuickLife or HashLife replaces a rule that they cannot run with Conway's, as in Golly."""
    name = "RuleLoader" if name in ("RuleTable", "RuleTree") else name
    if name not in ALGORITHMS:
        refuse("setalgo", "unknown algorithm")
    if name != getalgo():
        if name in TWO_STATE_ALGORITHMS and getalgo() not in TWO_STATE_ALGORITHMS:
            setrule("B3/S23")
        forget_step()
    settings().algorithm = name
