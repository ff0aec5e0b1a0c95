"""Cell lists, which need no board.

A list of even length holds x and y for each cell. One of odd length holds x, y and the state, and ends with a 0 if it
would otherwise be even.
"""

from __future__ import annotations

import re
from itertools import repeat
from operator import index
from typing import Iterable, Iterator, Sequence

STATES_PER_PREFIX = 24


def has_states(cells: Sequence[int]) -> bool:
    return len(cells) % 2 == 1


def triples(cells: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """The x, y and state of each cell."""
    numbers = iter(cells)
    return zip(numbers, numbers, numbers if has_states(cells) else repeat(1))


def cell_list(cells: Iterable[tuple[int, int, int]], with_states: bool) -> list[int]:
    if not with_states:
        return [number for x, y, _ in cells for number in (x, y)]
    numbers = [number for cell in cells for number in cell]
    return numbers + [0] if numbers and len(numbers) % 2 == 0 else numbers


def join(first: list[int], second: list[int]) -> list[int]:
    if has_states(first) or has_states(second):
        return cell_list([*triples(first), *triples(second)], True)
    return [*first, *second]


def transform(cells: list[int], x0: int, y0: int, axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1) -> list[int]:
    x0, y0, axx, axy, ayx, ayy = map(index, (x0, y0, axx, axy, ayx, ayy))
    moved = ((x0 + x * axx + y * axy, y0 + x * ayx + y * ayy, state) for x, y, state in triples(cells))
    return cell_list(moved, has_states(cells))


def parse(text: str, x0: int = 0, y0: int = 0, axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1) -> list[int]:
    """Read a picture of stars and dots, or else the body of an RLE. As in Golly, other characters are skipped."""
    if "*" in text:
        rows = filter(None, re.sub(r"[^*.\n]", "", text).split("\n"))
        cells = cell_list(((x, y, 1) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"), False)
    else:
        cells = cell_list(_rle_cells(text.partition("!")[0]), re.search("[.p-yA-X]", text) is not None)
    return transform(cells, x0, y0, axx, axy, ayx, ayy)


def _rle_cells(body: str) -> Iterator[tuple[int, int, int]]:
    x = y = 0
    for digits, tag in re.findall(r"([0-9]*)([p-y]?[A-X]|[^0-9])", body):
        count = int(digits or 0) or 1
        if tag == "$":
            x, y = 0, y + count
        elif tag in "b.":
            x += count
        elif "o" <= tag[0] <= "y" or "A" <= tag <= "X":
            yield from zip(range(x, x + count), repeat(y), repeat(_state_of(tag)))
            x += count


def _state_of(tag: str) -> int:
    if tag.islower():
        return 1
    prefix = ord(tag[0]) - ord("o") if len(tag) == 2 else 0
    return prefix * STATES_PER_PREFIX + ord(tag[-1]) - ord("A") + 1
