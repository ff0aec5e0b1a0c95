"""The selection and the clipboard."""

from __future__ import annotations

import random

from ._cells import OUTSIDE_GRID, combine, getcells, is_on_grid, rectangle, refuse
from ._control import getalgo, numstates
from ._host import host, unpack
from ._lists import triples


def select(rect: list[int]) -> None:
    if rect:
        host.tell("select", *rectangle("select", rect))
    else:
        host.tell("deselect")
    host.changed()


def getselrect() -> list[int]:
    return list(host.ask("getselrect"))


def selection(call: str) -> list[int]:
    return getselrect() or refuse(call, "no selection")


def shrink(remove_if_empty: bool = False) -> None:
    selection("shrink")
    bounds = host.ask("getselbounds")
    if bounds or remove_if_empty:
        select(bounds)


def clear(where: int) -> None:
    host.change("clear", where == 0)


def flip(direction: int) -> None:
    selection("flip")
    host.change("turn", "FLIP_TOP_BOTTOM" if direction else "FLIP_LEFT_RIGHT")


def rotate(direction: int) -> None:
    selection("rotate")
    host.change("turn", "ANTICLOCKWISE" if direction else "CLOCKWISE")


def advance(where: int, generations: int) -> None:
    host.change("advance", where == 0, generations)


def randfill(percentage: int) -> None:
    """Under a rule whose states above 1 are not just dying cells, the live cells get any state."""
    if not 1 <= percentage <= 100:
        refuse("randfill", "percentage must be from 1 to 100")
    host.change("randfill", percentage / 100)
    if numstates() > 2 and getalgo() not in ("Generations", "Larger than Life"):
        filled = triples(getcells(getselrect()))
        combine("randfill", ((x, y, random.randrange(1, numstates())) for x, y, _ in filled), "copy")


def getclipstr() -> str:
    return str(host.ask("getclipstr"))


def setclipstr(text: str) -> None:
    host.ask("setclipstr", str(text))


def copy() -> None:
    host.ask("copy")


def cut() -> None:
    selection("cut")
    copy()
    clear(0)


def getclip() -> list[int]:
    """The width and height of the pattern on the clipboard, and then its cells. An RLE keeps its empty margins."""
    width, height, cells = host.ask("getclip")
    return [width, height, *unpack(cells)]


def paste(x: int, y: int, mode: str) -> None:
    """As in Golly, cells beyond the grid are dropped, and a state that the rule lacks becomes its highest."""
    if not is_on_grid(x, y, x, y):
        refuse("paste", OUTSIDE_GRID)
    mode = mode.lower()
    if mode not in ("and", "copy", "or", "xor"):
        refuse("paste", "unknown mode")
    width, height, *cells = getclip()
    width, height = min(width, host.status.right + 1 - x), min(height, host.status.bottom + 1 - y)
    highest = numstates() - 1
    states = {(x + i, y + j): min(state, highest) for i, j, state in triples(cells) if i < width and j < height}
    if mode in ("and", "copy") and width and height:
        covered = triples(getcells([x, y, width, height]))
        states = {**{(i, j): 0 for i, j, _ in covered}, **states}
    combine("paste", ((i, j, state) for (i, j), state in states.items()), mode)
