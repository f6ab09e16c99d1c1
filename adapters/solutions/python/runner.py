"""Calls a Python solution for `kata grade`, by the protocol of docs/runner-protocol.md."""

import _thread
import importlib.machinery
import os
import signal
import sys
import threading
from collections.abc import Callable

from kata_portable import Finder, Loader, reply_to

MARK = "\x1ekata:"


def alarm(seconds: float) -> Callable[[], None]:
    timer = threading.Timer(seconds, _thread.interrupt_main)
    timer.start()
    return timer.cancel


def main() -> None:
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    out, err = (os.fdopen(os.dup(stream), "wb") for stream in (1, 2))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.meta_path.insert(sys.meta_path.index(importlib.machinery.PathFinder), Finder)
    # A file that hangs is interrupted as by Ctrl-C, which a background job would ignore.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    Loader.alarm = alarm
    for line in requests:
        for pipe, text in ((err, ""), (out, reply_to(line))):
            pipe.write(f"{MARK}{text}\n".encode())
            pipe.flush()


if __name__ == "__main__":
    main()
