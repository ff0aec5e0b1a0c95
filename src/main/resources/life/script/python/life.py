"""What Life knows about patterns. A call takes one of Golly's cell lists, or else uses the current layer."""

from __future__ import annotations

from typing import Any, NamedTuple

from golly._control import checked_cells
from golly._host import host, unpack

__all__ = ["Census", "Identity", "ObjectCount", "apgcode", "census", "find", "identify", "pattern", "patterns"]

DEFAULT_LIMIT = 100_000
KINDS = ("parent", "still-life", "oscillator", "spaceship", "eater", "collision")


class Identity(NamedTuple):
    """The kind is "still life", "oscillator", "spaceship", "dies", "settles" or "unknown"."""

    kind: str
    period: int  # It is 0 unless the pattern repeats.
    dx: int
    dy: int
    apgcode: str | None
    name: str | None
    summary: str


class ObjectCount(NamedTuple):
    apgcode: str | None
    name: str | None
    number: int


class Census(NamedTuple):
    settled: int  # The generation.
    objects: list[ObjectCount]  # The commonest first.
    uncounted: int  # The number of cells that could not be split into objects.
    summary: str


def _analyse(call: str, cells: list[int] | None, limit: int) -> Any:
    return host.ask(call, None if cells is None else checked_cells(call, cells), limit)


def identify(cells: list[int] | None = None, limit: int = DEFAULT_LIMIT) -> Identity:
    """Say what a pattern is, or what becomes of it within so many generations."""
    return Identity(*_analyse("identify", cells, limit))


def apgcode(cells: list[int] | None = None) -> str | None:
    """The apgcode of a still life, oscillator or spaceship."""
    return identify(cells).apgcode


def census(cells: list[int] | None = None, limit: int = DEFAULT_LIMIT) -> Census | None:
    """Count the objects that a pattern leaves, if it settles within so many generations. The layer is not changed."""
    found = _analyse("census", cells, limit)
    return Census(found[0], [ObjectCount(*entry) for entry in found[1]], *found[2:]) if found else None


def find(
    kind: str,
    cells: list[int] | None = None,
    *,
    box: list[int] | None = None,
    generations: int = 1,
    margin: int = 2,
    period: int = 1,
    dx: int = 0,
    dy: int = 0,
    symmetry: str = "none",
    within: int = 1,
    gliders: int = 2,
    time_limit: float | None = None,
) -> list[int] | None:
    """Find a pattern as the command `life find` does, under the layer's rule. The layer is not changed.

    The box is [width, height] or [x, y, width, height]. The result is None if there is provably no such pattern
    within the limits. If the time limit runs out first, it raises TimeoutError.
    """
    spans = {"parent": generations, "oscillator": period, "spaceship": period, "eater": within}
    if kind not in KINDS:
        raise ValueError(f"the kind must be one of {', '.join(KINDS)}")
    if (kind == "spaceship") != bool(dx or dy):
        raise ValueError("a spaceship needs dx or dy, and nothing else takes them")
    area = [0, 0, *(box or [])][-4:]
    if kind not in ("parent", "collision") and (box is None or len(box) not in (2, 4) or min(area[2:]) < 1):
        raise ValueError(f"{kind} needs a box, as [width, height] or [x, y, width, height]")
    given = None if cells is None else checked_cells("find", cells)
    span = spans.get(kind, 1)
    found, result = host.ask("find", given, kind, span, margin, dx, dy, symmetry, gliders, time_limit, *area)
    if found is None:
        raise TimeoutError("time ran out, so it is not known whether there is such a pattern")
    return unpack(result) if found else None


def pattern(name: str) -> list[int]:
    """The cells of a pattern in the library, or of an apgcode, with their top-left corner at (0, 0)."""
    return unpack(host.ask("pattern", name))


def patterns(words: str = "") -> list[str]:
    """The names of the library's patterns that match some words, or else of them all."""
    return list(host.ask("patterns", words))
