"""A worker: reads calls from standard input, and writes their outcomes to standard output."""

import os
import pickle
import signal
import sys
import traceback
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from webapp.errors import Refusal
from webapp.units import MEGABYTE

_NICENESS = 5  # enough to let pages go first, and not so much that other programs starve us
MEMORY_BYTES = 1536 * MEGABYTE


def _listen(pipe: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    """Our input closes when the server ends, however it ends. We go at once, even mid-task."""
    try:
        while True:
            calls.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _outcome(call: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(call)
        outcome: tuple[Any, Exception | None] = (function(*arguments), None)
        return pickle.dumps(outcome)
    except Refusal as refusal:
        return pickle.dumps((None, refusal))
    except MemoryError:
        return pickle.dumps((None, MemoryError()))
    except Exception:
        return pickle.dumps((None, RuntimeError(f"In a worker:\n{traceback.format_exc()}")))


def _cap_memory() -> None:
    """What slips past the limits on input fails here, and spares the rest of the machine."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, hard))


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Move the server's two pipes off the standard streams, which libraries help themselves to.

    What one prints would get among the answers. And on Windows, a DLL that looks at standard input
    as it loads waits for our listening thread, which waits for the next call.
    """
    calls = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return calls, answers


def main() -> None:
    """Answer calls until standard input closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to handle
    if sys.platform != "win32":
        os.nice(_NICENESS)
    _cap_memory()
    pipe, answers = _take_pipes()
    calls: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(pipe, calls), daemon=True).start()
    while True:
        answers.write(_outcome(calls.get()))
        answers.flush()


if __name__ == "__main__":
    main()
