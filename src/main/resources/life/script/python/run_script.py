"""Runs the script that its argument names, and tells Life how it ended. Life starts this program."""

from __future__ import annotations

import io
import os
import re
import runpy
import shutil
import signal
import sys
import threading
import time
import traceback
from typing import Any

import golly
from golly._host import host

MODULES_FOLDER = os.path.dirname(os.path.abspath(__file__))
SECONDS_BETWEEN_CHECKS = 0.1

# What Python 3 reports for the commonest constructs of Python 2.
PYTHON_2_ERROR = re.compile(
    r"Missing parentheses in call to|leading zeros in decimal|multiple exception types must be"
    r"|Function parameters cannot be parenthesized|^\s*print\s+[\"'\w>]|^TabError"
    r"|( <> |\b\d+L\b|`.+`|raise \w+,).*\n.*\nSyntaxError"
    r"|name '(xrange|unicode|unichr|basestring|long|raw_input|reduce|reload|execfile|cmp|file)' is not defined"
    r"|no attribute '(has_key|iteritems|iterkeys|itervalues|maxint)'"
    r"|cannot import name '(maketrans|izip|imap|lower|upper)'"
    r"|No module named '(Tkinter|urllib2|cPickle|StringIO|cStringIO|sets|Queue|ConfigParser|__builtin__)'",
    re.MULTILINE,
)


class Output(io.BufferedIOBase):
    """Standard output, which goes to Life in order with the script's messages."""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if data:
            host.tell("print", bytes(data).decode(errors="replace"))
        return len(data)

    def fileno(self) -> int:
        return 1


class Input(io.RawIOBase):
    """Standard input, of which Life is asked for a line at a time."""

    def __init__(self) -> None:
        self._unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = self._unread or "".join(text + "\n" for text in host.ask("asktext", "", "")).encode()
        length = min(len(buffer), len(line))
        buffer[:length], self._unread = line[:length], line[length:]
        return length


def end_with_life() -> None:
    """Wait until Life has been killed, which breaks the pipe, and then end this process and those that it started."""
    try:
        while True:
            time.sleep(SECONDS_BETWEEN_CHECKS)
            os.write(2, b"\0")
    except OSError:
        end_now()


def end_now() -> None:
    shutil.rmtree(MODULES_FOLDER, ignore_errors=True)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def report(failure: BaseException, script: str) -> str:
    """Print the script's part of a traceback, and return one line that says where and why the script failed."""
    frames = traceback.extract_tb(failure.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith((MODULES_FOLDER, "<frozen", runpy.__file__))]
    cause = traceback.format_exception_only(type(failure), failure)
    print(
        "Traceback (most recent call last):\n" * bool(own),
        *traceback.format_list(own),
        *cause,
        sep="",
        end="",
        file=sys.stderr,
    )
    lines = [frame.lineno for frame in own if frame.filename == script]
    if isinstance(failure, SyntaxError) and failure.filename == script:
        lines.append(failure.lineno)
    message = "".join(f"line {line}: " for line in lines[-1:]) + cause[-1].strip()
    if PYTHON_2_ERROR.search("".join(cause)):
        return message + " (this looks like a script for Python 2, and Life runs Python 3)"
    if isinstance(failure, ModuleNotFoundError) and failure.name == "glife":
        return message + " (it comes with Golly: copy Golly's Scripts/Python/glife to the script's folder)"
    return message


def run(script: str) -> tuple[str, str]:
    """Return the name of the result, and a message if the script failed."""
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as ended:
        if ended.code:
            golly.error(f"The script ended with status {ended.code:d}." if isinstance(ended.code, int) else ended.code)
            return "EXITED_WITH_ERROR", ""
    except KeyboardInterrupt:
        return "STOPPED", ""
    except BaseException as failure:
        sys.stdout.flush()
        return "", report(failure, script)
    return "FINISHED", ""


def main() -> None:
    # Life stops the script on Ctrl+C. A process group of its own lets the script's children be ended with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setpgid(0, 0)
    threading.Thread(target=end_with_life, daemon=True).start()
    sys.stdout = io.TextIOWrapper(Output(), "utf-8", "replace", newline="\n", line_buffering=True)  # type: ignore
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input()), "utf-8")
    script = sys.argv.pop(1)
    sys.path.insert(0, os.path.dirname(script))
    sys.path += [os.environ["LIFE_DIR_DATA"], os.path.join(os.environ["LIFE_DIR_APP"], "Scripts", "Python")]
    try:
        ending = run(script)
        sys.stdout.flush()
        host.tell("end", *ending)
    except OSError:
        end_now()


if __name__ == "__main__":
    main()
