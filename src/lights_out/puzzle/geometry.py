"""Compile a shape or a wiring to the one table that everything else uses: each press's effect."""

from functools import lru_cache

Effects = tuple[tuple[int, ...], ...]
"""For each cell in row order, the cells that pressing it advances, ascending and distinct."""

_STEPS = {
    "plus": ((-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)),
    "x": ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    "knight": ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (0, 0), (1, -2), (1, 2), (2, -1), (2, 1)),
}
_LONGEST_STEP = 2
# A corner flips its 2x2 block, an edge its whole side, and the centre a plus.
_MERLIN: Effects = (
    (0, 1, 3, 4), (0, 1, 2), (1, 2, 4, 5),
    (0, 3, 6), (1, 3, 4, 5, 7), (2, 5, 8),
    (3, 4, 6, 7), (6, 7, 8), (4, 5, 7, 8),
)  # fmt: skip
SHAPES = (*_STEPS, "merlin")


@lru_cache(maxsize=16)
def shape_effects(rows: int, columns: int, shape: str, wrap: bool) -> Effects:
    """The effects of a shape on a board without holes."""
    if shape == "merlin":
        return _MERLIN

    def effect(row: int, column: int) -> tuple[int, ...]:
        ends = ((row + down, column + across) for down, across in _STEPS[shape])
        # A set, since a narrow wrapped board can reach one cell from two sides.
        reached = {
            r % rows * columns + c % columns
            for r, c in ends
            if wrap or (0 <= r < rows and 0 <= c < columns)
        }
        return tuple(sorted(reached))

    effects: list[tuple[int, ...]] = []
    inner = max(0, columns - 2 * _LONGEST_STEP)
    for row in range(rows):
        effects += (effect(row, column) for column in range(min(_LONGEST_STEP, columns)))
        # Away from the sides, each effect is the one before it, moved along by a cell.
        first = effect(row, _LONGEST_STEP)
        effects += zip(*(range(cell, cell + inner) for cell in first), strict=True)
        effects += (effect(row, column) for column in range(_LONGEST_STEP + inner, columns))
    return tuple(effects)


def without_holes(effects: Effects, holes: frozenset[int]) -> Effects:
    """A hole is neither pressed nor reached."""
    if not holes:
        return effects
    kept = [
        effect
        if holes.isdisjoint(effect)
        else tuple([cell for cell in effect if cell not in holes])
        for effect in effects
    ]
    for hole in holes:
        kept[hole] = ()
    return tuple(kept)


def transposed(effects: Effects, cells: int) -> Effects:
    """For each cell, the presses that reach it."""
    sources: list[list[int]] = [[] for _ in range(cells)]
    for press, effect in enumerate(effects):
        for target in effect:
            sources[target].append(press)
    return tuple(map(tuple, sources))
