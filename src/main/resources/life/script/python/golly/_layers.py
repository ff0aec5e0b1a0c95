"""Layers, which are Life's tabs."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ._host import host


@dataclass
class Settings:
    """What Golly keeps for each layer, and Life has no use for outside a script."""

    algorithm: str = "QuickLife"
    base: int = 0  # 0 stands for the algorithm's default.
    exponent: int = 0
    cursor: str = "Draw"
    colours: dict[int, list[int]] = field(default_factory=dict)


_settings = [Settings() for _ in range(host.ask("numlayers"))]


def settings() -> Settings:
    return _settings[getlayer()]


def getlayer() -> int:
    return host.status.layer


def numlayers() -> int:
    return len(_settings)


def maxlayers() -> int:
    return int(host.ask("maxlayers"))


def _rearrange(call: str, *arguments: int) -> None:
    """Unlike host.change, this cannot be stopped after Life has made the change, and before the settings follow."""
    host.blocks.clear()
    host.ask(call, *arguments)


def _add(call: str, added: Settings) -> int:
    _rearrange(call)
    _settings.insert(getlayer(), added)
    return getlayer()


def addlayer() -> int:
    return _add("addlayer", replace(settings(), exponent=0, colours={}))


def duplicate() -> int:
    return _add("duplicate", replace(settings(), colours=dict(settings().colours)))


def clone() -> int:
    """A clone shares its view and its tab with the original, as well as its cells."""
    return _add("clone", settings())


def dellayer() -> None:
    deleted = getlayer()
    _rearrange("dellayer")
    del _settings[deleted]


def movelayer(from_index: int, to_index: int) -> None:
    _rearrange("movelayer", from_index, to_index)
    _settings.insert(to_index, _settings.pop(from_index))


def setlayer(index: int) -> None:
    host.change("setlayer", index)


def getname(index: int | None = None) -> str:
    return str(host.ask("getname", getlayer() if index is None else index))


def setname(name: str, index: int | None = None) -> None:
    host.ask("setname", getlayer() if index is None else index, str(name))
