"""The view. Options, colours and cursors are only remembered, because Life keeps its own look."""

from __future__ import annotations

import math
from operator import index
from typing import NamedTuple

from ._cells import getrect, rectangle, refuse, with_separator
from ._control import ALGORITHMS, integer_in, numstates
from ._host import host
from ._layers import settings
from ._selection import selection

MIN_MAGNIFICATION = -56
MAX_MAGNIFICATION = 5
MAX_FITTED_MAGNIFICATION = 4
CURSORS = ("Draw", "Pick", "Select", "Move", "Zoom In", "Zoom Out")

_options = {
    **dict.fromkeys(
        "autofit fullscreen hyperspeed showallstates showbuttons showeditbar showexact showfiles showhashinfo showicons"
        " showlayerbar showoverlay showpatterns showscripts showscrollbars showtimeline smartscale stacklayers"
        " swapcolors synccursors syncviews tilelayers hashing".split(),
        0,
    ),
    **dict.fromkeys(
        "drawingstate restoreview savexrle showboldlines showcellborders showgrid showpopulation showprogress"
        " showstatusbar showtoolbar switchlayers".split(),
        1,
    ),
    "boldspacing": 10,
    "maxdelay": 2000,
    "mindelay": 250,
    "opacity": 80,
}
_colours = {
    **dict.fromkeys(["border", "paste", "select", "hashing", "nothashing", *ALGORITHMS], (128, 128, 128)),
    **dict.fromkeys(["livecells", *(f"livecells{layer}" for layer in range(10))], (255, 255, 255)),
    "deadcells": (48, 48, 48),
}


class View(NamedTuple):
    """The middle cell, the pixels per cell, and the size in pixels."""

    x: int
    y: int
    scale: float
    width: int
    height: int


def view() -> View:
    return View(*host.ask("getview"))


def move_view(x: int, y: int, scale: float) -> None:
    grid = host.status
    host.ask("setview", min(max(grid.left, x), grid.right), min(max(grid.top, y), grid.bottom), scale)
    host.changed()


def update() -> None:
    host.ask("update")


def autoupdate(flag: bool) -> None:
    host.autoupdate = bool(flag)


def getpos(separator: str = "") -> tuple[str, str]:
    now = view()
    return with_separator(now.x, separator), with_separator(now.y, separator)


def setpos(x: str, y: str) -> None:
    move_view(integer_in("setpos", x), integer_in("setpos", y), view().scale)


def getmag() -> int:
    return math.floor(math.log2(view().scale))


def setmag(magnification: int) -> None:
    now = view()
    move_view(now.x, now.y, 2.0 ** min(max(MIN_MAGNIFICATION, index(magnification)), MAX_MAGNIFICATION))


def _fit_to(x: int, y: int, width: int, height: int) -> None:
    now = view()
    magnification = math.floor(math.log2(min(now.width / (width + 2), now.height / (height + 2))))
    scale = 2.0 ** min(max(MIN_MAGNIFICATION, magnification), MAX_FITTED_MAGNIFICATION)
    move_view(x + width // 2, y + height // 2, scale)


def fit() -> None:
    _fit_to(*getrect() or [0, 0, 1, 1])


def fitsel() -> None:
    _fit_to(*selection("fitsel"))


def visrect(rect: list[int]) -> bool:
    x, y, width, height = rectangle("visrect", rect)
    now = view()
    across = max(now.x - x, x + width - 1 - now.x) + 0.5
    down = max(now.y - y, y + height - 1 - now.y) + 0.5
    return 2 * across * now.scale <= now.width and 2 * down * now.scale <= now.height


def getview(index: int = -1) -> tuple[int, int]:
    now = view()
    return now.width, now.height


def setview(width: int, height: int) -> None:
    """The window keeps the size that the user gave it."""


def settitle(title: str) -> None:
    """The window keeps its title."""


def getoption(name: str) -> int:
    return _options[name] if name in _options else refuse("getoption", "unknown option")


def setoption(name: str, value: int) -> int:
    old = _options[name] if name in _options else refuse("setoption", "unknown option")
    _options[name] = int(value)
    return old


def getcursor() -> str:
    return settings().cursor


def setcursor(name: str) -> str:
    old = getcursor()
    settings().cursor = name if name in CURSORS else refuse("setcursor", "unknown cursor string")
    return old


def getcolor(name: str) -> tuple[int, int, int]:
    return _colours.get(name) or refuse("getcolor", "unknown color")


def setcolor(name: str, red: int, green: int, blue: int) -> tuple[int, int, int]:
    old = _colours.get(name) or refuse("setcolor", "unknown color")
    _colours[name] = (red, green, blue)
    return old


def getcolors(state: int = -1) -> list[int]:
    """Until they are set, the colours are white on dark grey."""
    if state == -1:
        return [number for each in range(numstates()) for number in getcolors(each)]
    if not 0 <= state < numstates():
        refuse("getcolors", f"bad state ({state})")
    return [state, *settings().colours.get(state, [255 if state else 48] * 3)]


def setcolors(numbers: list[int]) -> None:
    """Take a state and a colour in each four numbers, or the two ends of a gradient, or nothing for the defaults."""
    colours = settings().colours
    live = range(1, numstates())
    if not numbers:
        colours.clear()
    elif len(numbers) == 6:
        for state in live:
            share = (state - 1) / max(1, len(live) - 1)
            colours[state] = [round(first + share * (last - first)) for first, last in zip(numbers, numbers[3:])]
    elif len(numbers) % 4:
        refuse("setcolors", "list length is not a multiple of 4")
    else:
        for state, *colour in zip(*[iter(numbers)] * 4):
            colours.update(dict.fromkeys(live if state == -1 else [state], colour))
