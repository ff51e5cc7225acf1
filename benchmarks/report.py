"""Prints each figure beside its target. A miss is marked with an exclamation mark."""

from collections.abc import Iterable, Mapping

from benchmarks.bulk import Cost
from benchmarks.routes import all_routes, readable
from benchmarks.tour import BULK, Timing, Tour
from rules.games import NAMES

PAGE_TARGET, ACTION_TARGET, GROWTH_TARGET = 3, 5, 1.5
SAME_AMOUNT = 1.25  # Two pages show the same amount if their sizes are within this ratio.
NAME_WIDTH = 52

Column = tuple[str, str]  # A game and a size.


def verdict(figure: float, target: float) -> str:
    return "met" if figure <= target else "MISSED"


def cell(figure: float | None, target: float) -> str:
    return f"{'·':>7} " if figure is None else f"{figure:7.1f}{' ' if figure <= target else '!'}"


def print_tours(tours: Mapping[Column, Tour]) -> None:
    pages = {column: tour.pages for column, tour in tours.items()}
    actions = {column: tour.actions for column, tour in tours.items()}
    _print_ratios("Every page, over the floor's page", pages, PAGE_TARGET)
    _print_ratios("Every action, over the floor's write", actions, ACTION_TARGET)
    reached = {route for tour in tours.values() for route in tour.routes}
    elsewhere = ["/admin/", *(f"/{game}/" for game in NAMES if game not in dict(tours.keys()))]
    missing = [
        name
        for name in (readable(route) for route in all_routes() if route not in reached)
        if not BULK.search(name) and not any(part in name for part in elsewhere)
    ]
    print("\nNot reached by the tour:", *missing)


def _print_ratios(
    title: str, columns: Mapping[Column, Mapping[str, Timing]], target: float
) -> None:
    print(
        f"\n{title:<{NAME_WIDTH}}", *(f"{game:>8}" for game, _size in columns), "  growth", sep=""
    )
    print(f"{'':<{NAME_WIDTH}}", *(f"{size:>8}" for _game, size in columns), sep="")
    print(
        f"{'target':<{NAME_WIDTH}}",
        cell(target, target) * len(columns),
        cell(GROWTH_TARGET, GROWTH_TARGET),
        sep="",
    )
    labels = sorted({label for timings in columns.values() for label in timings})
    met = 0
    for label in labels:
        found = {column: timings[label] for column, timings in columns.items() if label in timings}
        cells = [
            cell(found[column].ratio if column in found else None, target) for column in columns
        ]
        growth = cell(max(_growths(found), default=None), GROWTH_TARGET)
        print(f"{label:<{NAME_WIDTH}}", *cells, growth, sep="")
        met += all(timing.ratio <= target for timing in found.values())
    print(f"{met} of {len(labels)} are within {target}× in every column.")


def _growths(found: Mapping[Column, Timing]) -> Iterable[float]:
    for (game, size), large in found.items():
        small = found.get((game, "small"))
        if size == "large" and small and large.size <= small.size * SAME_AMOUNT:
            yield large.ratio / small.ratio


def print_costs(costs: Mapping[str, Mapping[str, Cost]]) -> None:
    """By name, then by size. Time and memory must grow no faster than the input."""
    title = "Bulk work: input, time, peak memory"
    print(f"\n{title:<36}{'small':>28}{'large':>28}   input    time  memory")
    print(f"{'target: at most 1.5 times the growth of the input':>116}")
    for name, sizes in costs.items():
        line = f"{name:<36}" + "".join(_cost(sizes.get(size)) for size in ("small", "large"))
        if len(sizes) == 2:
            small, large = sizes["small"], sizes["large"]
            # Whatever the input, a request has a fixed cost, and timings vary.
            allowed = max(large.amount / small.amount, 1) * GROWTH_TARGET
            memory = large.megabytes and small.megabytes and large.megabytes / small.megabytes
            line += f"{large.amount / small.amount:7.1f}×"
            line += cell(large.seconds / small.seconds, allowed) + cell(memory, allowed)
        print(line)


def _cost(cost: Cost | None) -> str:
    if cost is None:
        return f"{'·':>28}"
    memory = f"{cost.megabytes:5.0f} MB" if cost.megabytes else f"{'·':>8}"
    return f"{cost.amount:10,}{cost.seconds:8.2f} s{memory}"
