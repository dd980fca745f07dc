"""The whole bets with the highest SCORE, found exactly.

SCORE rises with won² / squares, where won = Σ bet × net and squares = Σ bet² × square. At its highest, the bets
also make won - k × squares greatest for some k, which asks each count alone for net / square times one scale,
rounded. So only the scales at which some bet goes up by a unit need to be tried.
"""

import numpy as np

from pontoon_qt.odds.exact.multisets import Floats, Ints

# Scores this close are equal, and the smaller bets are taken.
_TIE = 1e-12


def best_bets(net: Floats, squares: Floats, low: int, high: int) -> Ints:
    """A bet for each count, never less than the one before. If no bets win, those that lose least."""
    net, squares, sizes = _pooled(net, squares)
    good = np.flatnonzero(net > 0)
    # Every rise of one unit, in the order that a growing scale brings them.
    pools, before = (grid.ravel() for grid in np.meshgrid(good, np.arange(low, high)))
    order = np.argsort((before + 0.5) * squares[pools] / net[pools], kind="stable")
    pools, before = pools[order], before[order]
    won = np.cumsum(np.append(low * net.sum(), net[pools]))
    spread = np.cumsum(np.append(low**2 * squares.sum(), (2 * before + 1) * squares[pools]))
    merit = np.divide(won**2, spread, out=np.zeros_like(won), where=won > 0)
    rises = np.argmax(merit >= merit.max() * (1 - _TIE)) if merit.any() else len(pools)
    return np.repeat(low + np.bincount(pools[:rises], minlength=len(net)), sizes)


def _pooled(net: Floats, squares: Floats) -> tuple[Floats, Floats, Ints]:
    """Joins neighbours until net / square rises all the way. Where it fell, the two would have the same bet."""
    pools: list[Floats] = []
    for pool in np.stack([net, squares, np.ones_like(net)], axis=1):
        while pools and pools[-1][0] * pool[1] >= pool[0] * pools[-1][1]:
            pool += pools.pop()
        pools.append(pool)
    net, squares, sizes = np.transpose(pools)
    return net, squares, sizes.astype(int)
