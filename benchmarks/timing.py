from collections.abc import Callable
from statistics import median

from benchmarks.visitor import Answer

BLOCK = 10
WARM_UP_BLOCKS = 2


def medians(
    product: Callable[[], Answer], floor: Callable[[], Answer], blocks: int
) -> tuple[float, float]:
    """Time both in alternating blocks, so that their ratio holds when the machine drifts."""
    ours: list[float] = []
    theirs: list[float] = []
    for _ in range(WARM_UP_BLOCKS + blocks):
        ours += [product().seconds for _ in range(BLOCK)]
        theirs += [floor().seconds for _ in range(BLOCK)]
    warm = WARM_UP_BLOCKS * BLOCK
    return median(ours[warm:]), median(theirs[warm:])
