"""Runs a solution's runners and programs, one at a time, in the one Python that a browser has."""

import asyncio
import contextlib
import linecache
import os
import shutil
import sys
import traceback
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn

FILE = Path("/solution/solution.py")
STDIN = Path("/tmp/stdin")
PORTABLE = "kata_portable.py"
# A program takes the place of this module, whose names must last.
SHELL = sys.modules["__main__"]
SEARCH_PATH = sys.path.copy()
RECURSION_LIMIT = sys.getrecursionlimit()


class Solution:
    def __init__(self, source: str, portable: str, alarm: Callable[[float], Callable[[], None]]) -> None:
        self.source = source.encode(errors="replace")
        self.portable = compile(portable, PORTABLE, "exec")
        self.alarm = alarm
        self.program: types.CodeType | None = None
        linecache.clearcache()

    def lay_out(self, files: dict[str, str]) -> None:
        """Leaves only the solution and these files in its folder."""
        os.chdir("/")
        shutil.rmtree(FILE.parent, ignore_errors=True)
        for name, content in [(FILE.name, self.source), *((name, text.encode()) for name, text in files.items())]:
            (FILE.parent / name).parent.mkdir(parents=True, exist_ok=True)
            (FILE.parent / name).write_bytes(content)
        os.chdir(FILE.parent)

    def runner(self) -> "Process":
        # A program that was tried before may have left its input there.
        self.lay_out({})
        process = Process("", [])
        portable: dict[str, Any] = {"__file__": PORTABLE, "__name__": "kata_portable"}
        exec(self.portable, portable)  # noqa: S102
        portable["Loader"].alarm = self.alarm
        process.work = portable["reply_to"]
        return process

    def main(self, stdin: str, arguments: list[str], files: dict[str, str]) -> "Process":
        self.lay_out(files)
        process = Process(stdin, arguments)
        process.work = self.run_main
        return process

    def run_main(self, _request: str) -> NoReturn:
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = str(FILE)
        self.program = self.program or compile(self.source, FILE, "exec", dont_inherit=True)
        exec(self.program, vars(main))  # noqa: S102
        sys.exit()


class Process:
    """What each process would have to itself, other than the solution's own module."""

    work: Callable[[str], str]

    def __init__(self, stdin: str, arguments: list[str]) -> None:
        STDIN.write_text(stdin)
        with STDIN.open("rb") as file:
            # A program may have closed its standard input, whose number the file then takes.
            kept = os.dup(file.fileno())
        os.dup2(kept, 0)
        os.close(kept)
        sys.modules.pop(FILE.stem, None)
        sys.path[:] = SEARCH_PATH
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.own_streams = [
            open(0, encoding="utf-8", closefd=False),  # noqa: SIM115
            open(1, "w", encoding="utf-8", closefd=False),  # noqa: SIM115
            open(2, "w", buffering=1, encoding="utf-8", closefd=False),  # noqa: SIM115
        ]
        self.state: list[Any] = [*self.own_streams, [str(FILE), *arguments]]

    def run(self, request: str) -> str | int:
        """Gives the reply, or else the status with which the process exits."""
        with self.turn():
            try:
                return self.work(request)
            except SystemExit as ending:
                if ending.code is None or isinstance(ending.code, int):
                    return (ending.code or 0) % 256
                print(ending.code, file=sys.stderr)
            except BaseException as error:  # noqa: BLE001
                frames = error.__traceback__
                while frames and frames.tb_frame.f_code.co_filename != str(FILE):
                    frames = frames.tb_next
                traceback.print_exception(type(error), error, frames)
            return 1

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        sys.stdin, sys.stdout, sys.stderr, sys.argv = self.state
        sys.__stdin__, sys.__stdout__, sys.__stderr__ = self.own_streams  # type: ignore[misc]
        yield
        self.state = [sys.stdin, sys.stdout, sys.stderr, sys.argv]
        for stream in (sys.stdout, sys.stderr, *self.own_streams[1:]):
            with contextlib.suppress(Exception):
                stream.flush()

    def end(self) -> None:
        """Empties its buffers now, or their text would turn up in a later run."""
        for stream in self.own_streams:
            with contextlib.suppress(Exception):
                stream.close()


class Loop(asyncio.BaseEventLoop):
    """An event loop without sockets. Pyodide's own runs only between the browser's tasks."""

    _selector = types.SimpleNamespace(select=lambda _seconds: [])

    def _process_events(self, _events: object) -> None:
        pass


def run_coroutine(coroutine: Any, **_options: object) -> object:
    with asyncio.Runner(loop_factory=Loop) as runner:
        return runner.run(coroutine)


asyncio.events._set_running_loop(None)
asyncio.run = run_coroutine  # type: ignore[assignment]
os._exit = sys.exit  # type: ignore[assignment]
