"""Messages, questions, keys and clicks."""

from __future__ import annotations

import platform
import time
from typing import NoReturn

from ._cells import refuse
from ._host import host
from ._view import fit, getmag, move_view, setmag, update, view

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# The characters by which getkey and dokey know the keys that have names.
KEY_CHARACTERS = {
    "space": " ",
    "delete": "\b",
    "tab": "\t",
    "return": "\r",
    "left": "\x1c",
    "right": "\x1d",
    "up": "\x1e",
    "down": "\x1f",
}

_started = time.perf_counter()


def show(message: str) -> None:
    host.tell("show", str(message), False)


def error(message: str) -> None:
    host.tell("show", str(message), True)


def exit(message: str = "") -> NoReturn:
    raise SystemExit(message or None)


def _ask_choice(question: str, *answers: str) -> str:
    update()
    return str(host.ask("askchoice", str(question), [answer for answer in answers if answer]))


def note(message: str, show_cancel: bool = True) -> None:
    _ask_choice(message, "OK")


def warn(message: str, show_cancel: bool = True) -> None:
    _ask_choice(message, "OK")


def query(question: str, detail: str, yes: str = "Yes", no: str = "No", cancel: str = "Cancel") -> str:
    return _ask_choice(f"{question}\n{detail}".strip(), yes or "Yes", no, cancel)


def savechanges(question: str, detail: str) -> str:
    return query(question, detail).lower()


def getstring(prompt: str, initial: str = "", title: str = "") -> str:
    update()
    answer = host.ask("asktext", str(prompt), str(initial))
    return str(answer[0] if answer else initial)


def help(filename: str) -> None:
    show(f"The script's help is in {filename}")


def getevent(wanted: bool = True) -> str:
    return str(host.ask("getevent", bool(wanted)))


def doevent(event: str) -> None:
    """Act on the keys that move the view. Other events are ignored, as those that edit are in Golly."""
    key = event.split()[1] if event.startswith("key ") and event.endswith(" none") else ""
    if key in ARROWS:
        now = view()
        cells = max(1, round(now.height / now.scale / 10))
        move_view(now.x + ARROWS[key][0] * cells, now.y + ARROWS[key][1] * cells, now.scale)
    elif key in ("[", "]"):
        setmag(getmag() + (1 if key == "]" else -1))
    elif key == "f":
        fit()
    else:
        view()  # Scripts call doevent("") to give the user a chance to stop them.
        return
    update()


def getkey() -> str:
    kind, key, modifiers, *_ = getevent().split() + ["", "", ""]
    if kind != "key":
        return ""
    return KEY_CHARACTERS.get(key, "") if len(key) > 1 else key.upper() if modifiers == "shift" else key


def dokey(character: str) -> None:
    names = {known: name for name, known in KEY_CHARACTERS.items()}
    doevent(character and f"key {names.get(character, character)} none")


def getxy() -> str:
    return str(host.ask("getxy"))


def check(flag: bool) -> None:
    """A script can always be stopped."""


def os() -> str:
    return "Mac" if platform.system() == "Darwin" else platform.system()


def millisecs() -> float:
    return 1000 * (time.perf_counter() - _started)


def sleep(milliseconds: int) -> None:
    time.sleep(max(0, milliseconds) / 1000)


def sound(*arguments: object) -> int:
    """With no arguments, say that there is no sound, as a Golly without it does."""
    return refuse("sound", "Life plays no sounds") if arguments else 0


def overlay(command: str) -> NoReturn:
    refuse("overlay", "Life has no overlay")


def ovtable(command: object) -> NoReturn:
    refuse("ovtable", "Life has no overlay")
