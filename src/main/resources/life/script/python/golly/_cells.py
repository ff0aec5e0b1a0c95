"""Reading and writing the cells of the current layer."""

from __future__ import annotations

from operator import index
from typing import Callable, Iterable, NoReturn

from ._host import BLOCK_SIDE, MAX_UNSENT_CELLS, host, pack, unpack
from ._lists import has_states, transform, triples

OUTSIDE_GRID = "cell is outside grid boundary"


def refuse(call: str, reason: str) -> NoReturn:
    raise RuntimeError(f"{call} error: {reason}.")


def is_on_grid(left: int, top: int, right: int, bottom: int) -> bool:
    grid = host.status
    return grid.left <= left and right <= grid.right and grid.top <= top and bottom <= grid.bottom


def rectangle(call: str, rect: list[int]) -> list[int]:
    """Check that a list is the x, y, width and height of a rectangle on the grid."""
    if len(rect) != 4:
        refuse(call, "arg must be [x,y,wd,ht]")
    x, y, width, height = pack(rect)
    if width <= 0 or height <= 0:
        refuse(call, "rectangle width and height must be > 0")
    if not is_on_grid(x, y, x + width - 1, y + height - 1):
        refuse(call, "rectangle is outside grid boundary")
    return [x, y, width, height]


def getcell(x: int, y: int) -> int:
    if not is_on_grid(x, y, x, y):
        refuse("getcell", OUTSIDE_GRID)
    column, row = x // BLOCK_SIDE, y // BLOCK_SIDE
    block = host.blocks.get((column, row)) or host.fetch_block(index(column), index(row))
    return block[y % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE]


def setcell(x: int, y: int, state: int) -> None:
    if not is_on_grid(x, y, x, y):
        refuse("setcell", OUTSIDE_GRID)
    if not 0 <= state < host.status.states:
        refuse("setcell", "state value is out of range")
    _store(index(x), index(y), index(state))
    if host.autoupdate:
        host.changed()


def _store(x: int, y: int, state: int) -> None:
    host.unsent[x, y] = state
    if host.blocks and (block := host.blocks.get((x // BLOCK_SIDE, y // BLOCK_SIDE))):
        block[y % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE] = state
    if len(host.unsent) >= MAX_UNSENT_CELLS:
        host.send_cells()


def combine(call: str, cells: Iterable[tuple[int, int, int]], mode: str) -> None:
    """Put cells down one by one, in any of the modes of putcells."""
    highest = host.status.states - 1
    modes: dict[str, Callable[[int, int, int], int]] = {
        "copy": lambda x, y, state: state,
        "or": lambda x, y, state: state or getcell(x, y),
        "not": lambda x, y, state: highest - state,
        "and": lambda x, y, state: state if state == getcell(x, y) else 0,
        "xor": lambda x, y, state: both if (both := state ^ getcell(x, y)) <= highest else getcell(x, y),
    }
    new_state = modes.get(mode) or refuse(call, "unknown mode")
    for x, y, state in cells:
        if not is_on_grid(x, y, x, y):
            refuse(call, OUTSIDE_GRID)
        if not 0 <= state <= highest:
            refuse(call, "state value is out of range")
        _store(x, y, new_state(x, y, state))
    host.changed()


def putcells(
    cells: list[int], x0: int = 0, y0: int = 0, axx: int = 1, axy: int = 0, ayx: int = 0, ayy: int = 1, mode: str = "or"
) -> None:
    placing = (x0, y0, axx, axy, ayx, ayy)
    numbers = pack(cells if placing == (0, 0, 1, 0, 0, 1) else transform(cells, *placing))
    mode = mode.lower()
    if mode == "not" and not has_states(numbers):
        combine("putcells", ((x, y, 0) for x, y, _ in triples(numbers)), "copy")
    elif mode not in ("or", "copy") or has_states(numbers):
        combine("putcells", triples(numbers), mode)
    elif numbers:
        xs, ys = numbers[0::2], numbers[1::2]
        if not is_on_grid(min(xs), min(ys), max(xs), max(ys)):
            refuse("putcells", OUTSIDE_GRID)
        host.change_later("putcells", numbers)


def getcells(rect: list[int]) -> list[int]:
    return unpack(host.ask("getcells", *rectangle("getcells", rect))) if rect else []


def getrect() -> list[int]:
    return list(host.ask("getrect"))


def hash(rect: list[int]) -> int:
    return int(host.ask("hash", *rectangle("hash", rect)))


def with_separator(number: int, separator: str) -> str:
    return f"{number:,}".replace(",", separator[:1].strip("\0"))


def getpop(separator: str = "") -> str:
    return with_separator(host.current_status().population, separator)


def empty() -> bool:
    return host.current_status().population == 0
