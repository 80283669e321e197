"""Compile a shape or a wiring to the one table that everything else uses: each press's effect."""

from functools import lru_cache

Effects = tuple[tuple[int, ...], ...]
"""For each cell in row order, the cells that pressing it advances, ascending and distinct."""

_STEPS = {
    "plus": ((-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)),
    "x": ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    "knight": ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (0, 0), (1, -2), (1, 2), (2, -1), (2, 1)),
}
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

    def moved(size: int, step: int) -> list[int | None]:
        ends = range(step, size + step)
        return [end % size if wrap or 0 <= end < size else None for end in ends]

    targets = [
        [
            None if row is None or column is None else row * columns + column
            for row in moved(rows, down)
            for column in columns_moved
        ]
        for down, across in _STEPS[shape]
        for columns_moved in [moved(columns, across)]
    ]
    # A set, since a narrow wrapped board can reach one cell from two sides.
    return tuple(
        tuple(sorted({cell for cell in reached if cell is not None}))
        for reached in zip(*targets, strict=True)
    )


def without_holes(effects: Effects, holes: frozenset[int]) -> Effects:
    """A hole is neither pressed nor reached."""
    if not holes:
        return effects
    return tuple(
        () if cell in holes else tuple([target for target in effect if target not in holes])
        for cell, effect in enumerate(effects)
    )


def transposed(effects: Effects, cells: int) -> Effects:
    """For each cell, the presses that reach it."""
    sources: list[list[int]] = [[] for _ in range(cells)]
    for press, effect in enumerate(effects):
        for target in effect:
            sources[target].append(press)
    return tuple(map(tuple, sources))
