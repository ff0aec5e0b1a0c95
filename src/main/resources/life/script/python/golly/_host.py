"""The pipes to Life, and the copies of its state that save round trips."""

from __future__ import annotations

import binascii
import json
import math
import operator
import os
import threading
from array import array
from typing import Any, Iterable, NamedTuple

BLOCK_SIDE = 32
MAX_BLOCKS = 16384
MAX_UNSENT_CELLS = 16384


class Status(NamedTuple):
    """The current layer, as Life's latest reply described it."""

    layer: int
    population: int
    generation: int
    states: int
    left: int
    top: int
    right: int
    bottom: int


def _as_json(value: Any) -> str | int:
    if isinstance(value, array):
        return binascii.b2a_base64(value.tobytes(), newline=False).decode()
    return operator.index(value)


def pack(cells: Iterable[int]) -> array[int]:
    """Prepare a cell list for sending. As in Golly before Python 3.10, a number in a list loses any fraction."""
    numbers = list(cells)  # An array would read one of glife's patterns by indexing, which they redefine.
    try:
        return array("q", numbers)
    except TypeError:
        return array("q", [math.trunc(number) for number in numbers])


def unpack(text: str) -> list[int]:
    return array("q", binascii.a2b_base64(text)).tolist()


class Host:
    """Sends requests to Life. It takes over standard input and output, so that nothing else can use the pipes."""

    def __init__(self) -> None:
        self._requests = open(os.dup(1), "wb")
        self._replies = open(os.dup(0), "rb")
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        self._encode = json.JSONEncoder(separators=(",", ":"), default=_as_json).encode
        self._lock = threading.RLock()
        self.autoupdate = False
        # The states that setcell has been given, by position.
        self.unsent: dict[tuple[int, int], int] = {}
        # The states in the squares of the board that getcell has looked at, by the square's column and row.
        self.blocks: dict[tuple[int, int], bytearray] = {}
        self._is_status_current = False
        self.status = Status(0, 0, 0, 0, 0, 0, 0, 0)
        self.current_status()

    def current_status(self) -> Status:
        """The status after every request so far. Its layer, states and edges are up to date even without this."""
        if self.unsent or not self._is_status_current:
            self.ask("numlayers")
        return self.status

    def ask(self, name: str, *arguments: object) -> Any:
        """Make a request that changes no cells, and return its result."""
        with self._lock:
            self.tell(name, *arguments, awaited=True)
            line = self._replies.readline()
            if not line:
                raise BrokenPipeError("Life has ended")
            kind, result, status = json.loads(line.decode())
            self.status = Status(*status)
            self._is_status_current = True
        if kind == "stop":
            raise KeyboardInterrupt
        if kind == "error":
            raise RuntimeError(f"{name} error: {result}.")
        return result

    def tell(self, name: str, *arguments: object, awaited: bool = False) -> None:
        """Send a request that changes no cells and cannot fail, without waiting."""
        with self._lock:
            self.send_cells()
            self._write(awaited, name, *arguments)
            self._requests.flush()

    def change(self, name: str, *arguments: object) -> Any:
        """Make a request that may change the board, and return its result."""
        self.blocks.clear()
        result = self.ask(name, *arguments)
        self.changed()
        return result

    def change_later(self, name: str, *arguments: object) -> None:
        """Queue a change that cannot fail, and keeps the rule and the edges. It goes with the next request."""
        with self._lock:
            self.send_cells()
            self.blocks.clear()
            self._is_status_current = False
            self._write(False, name, *arguments)
        self.changed()

    def changed(self) -> None:
        if self.autoupdate:
            self.ask("update")

    def send_cells(self) -> None:
        if self.unsent:
            with self._lock:
                cells, self.unsent = self.unsent, {}
                numbers = [number for (x, y), state in cells.items() for number in (x, y, state)]
                self._is_status_current = False
                self._write(False, "setcells", pack(numbers if len(numbers) % 2 else numbers + [0]))

    def fetch_block(self, column: int, row: int) -> bytearray:
        if len(self.blocks) >= MAX_BLOCKS:
            self.blocks.clear()
        states = self.ask("getstates", column * BLOCK_SIDE, row * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE)
        block = self.blocks[column, row] = bytearray(binascii.a2b_base64(states))
        return block

    def _write(self, *message: object) -> None:
        self._requests.write(self._encode(message).encode() + b"\n")


host = Host()
