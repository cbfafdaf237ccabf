"""Times two things in turns, so that a busy machine slows both alike."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def in_turns(*works: Callable[[], object], rounds: int) -> list[float]:
    """The median seconds that each takes."""
    return medians(*(partial(seconds, work) for work in works), rounds=rounds)


def medians(*measures: Callable[[], float], rounds: int) -> list[float]:
    """The median of what each returns, after one round to warm up."""
    _, *results = [[measure() for measure in measures] for _ in range(1 + rounds)]
    return [median(column) for column in zip(*results, strict=True)]


def show(measure: str, ours: float, peer: float, target: float, unit: str = "ms") -> None:
    """Print one row: our cost, the peer's, and their ratio against the most that it may be."""
    scale = 1000 if unit == "ms" else 1
    ratio = ours / peer
    print(
        f"{measure}: {ours * scale:.2f} {unit} against {peer * scale:.2f} {unit}, "
        f"ratio {ratio:.2f} (target {target}: {'met' if ratio <= target else 'MISSED'})"
    )
