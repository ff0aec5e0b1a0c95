"""Files and folders. A relative path starts from the script's folder."""

from __future__ import annotations

import os
import runpy
import shutil
from pathlib import Path

from ._cells import refuse
from ._control import checked_cells, forget_step, setrule
from ._host import host, unpack
from ._layers import settings
from ._view import fit

FORMATS = {"rle": "RLE", "mc": "MACROCELL"}
MAX_COORDINATE = 2**62 - 1

_script_folder = Path.cwd()
_folders = {
    name: os.environ["LIFE_DIR_" + name.upper()] for name in ("app", "data", "download", "files", "rules", "temp")
}


def _absolute(filename: str) -> str:
    return str(_script_folder / filename)


def _is_unbounded() -> bool:
    return host.status.right == host.status.bottom == MAX_COORDINATE


def new(title: str) -> None:
    # A new pattern may lose its edges, which only a reply would tell.
    (host.change_later if _is_unbounded() else host.change)("new", str(title))
    forget_step()
    settings().colours.clear()


def open(filename: str, remember: bool = False) -> None:
    """Load a pattern, switch to the rule in a rule file, or run a Python script."""
    path = Path(_absolute(filename))
    if path.suffix.lower() == ".py":
        runpy.run_path(str(path), run_name="__main__")
    elif path.suffix.lower() in (".lua", ".htm", ".html"):
        refuse("open", f"Life cannot open {path.suffix} files")
    elif path.suffix.lower() == ".rule":
        if path.parent != Path(getdir("temp")):
            shutil.copy(path, getdir("temp"))
        setrule(path.stem)
    else:
        host.change("open", str(path))
        forget_step()
        fit()


def save(filename: str, format: str, remember: bool = False) -> None:
    name, _, compression = format.lower().partition(".")
    if name not in FORMATS or compression not in ("", "gz"):
        refuse("save", "unknown pattern format")
    host.ask("save", _absolute(filename), FORMATS[name], compression == "gz")


def load(filename: str) -> list[int]:
    """The cells of a pattern file, moved so that their top-left corner is at (0, 0)."""
    return unpack(host.ask("load", os.path.abspath(filename)))


def store(cells: list[int], filename: str, description: str | None = None) -> None:
    """As in Golly, the description is ignored."""
    host.ask("store", os.path.abspath(filename), checked_cells("store", cells))


def getpath() -> str:
    return str(host.ask("getpath"))


def getinfo() -> str:
    """The pattern's name, author and comments, as the lines of an RLE file."""
    name, author, comments = host.ask("getinfo")
    lines = [f"#N {name}"] * bool(name) + [f"#O {author}"] * bool(author) + [f"#C {line}" for line in comments]
    return "".join(line + "\n" for line in lines)


def getdir(name: str) -> str:
    """The path of a folder, ending in a separator. The folder is made if it is missing."""
    folder = _folders.get(name) or refuse("getdir", "unknown directory name")
    os.makedirs(folder, exist_ok=True)
    return os.path.join(folder, "")


def setdir(name: str, path: str) -> None:
    """Life goes on looking for rule files in its own folder, so that one cannot be changed."""
    if name not in ("download", "files"):
        refuse("setdir", f"the {name} directory cannot be changed")
    _folders[name] = path if os.path.isdir(path) else refuse("setdir", "the directory does not exist")


def appdir() -> str:
    return getdir("app")


def datadir() -> str:
    return getdir("data")


def getfiles(folder: str) -> list[str]:
    """The names of a folder's files, and then those of its folders, each with a separator at the end."""
    paths = sorted(Path(_absolute(folder)).iterdir(), key=lambda path: (path.is_dir(), path.name))
    return [path.name + os.sep * path.is_dir() for path in paths]


def _ask_file(kind: str, title: str, folder: str, name: str) -> str:
    host.ask("update")
    return str(host.ask("askfile", kind, title, _absolute(folder), name))


def opendialog(
    title: str = "Choose a file", types: str = "", folder: str = "", name: str = "", must_exist: bool = True
) -> str:
    if types == "dir":
        chosen = _ask_file("FOLDER", title, folder, name)
        return chosen and os.path.join(chosen, "")
    return _ask_file("OPEN" if must_exist else "SAVE", title, folder, name)


def savedialog(
    title: str = "Choose a save location and filename",
    types: str = "",
    folder: str = "",
    name: str = "",
    suppress_prompt: bool = False,
) -> str:
    return _ask_file("SAVE", title, folder, name)
