"""Rewrite a basis of two-state quiet patterns into more useful ones with the same span."""

from collections.abc import Callable, Sequence

from lights_out.solver import bits
from lights_out.solver.work import Work


def pivoted(basis: Sequence[int], cells: int) -> Work[tuple[dict[int, int], list[int]]]:
    """Eliminate on the mask `cells`.

    Gives patterns keyed by a one-cell mask that each holds and no other does, and the remaining
    patterns, which avoid `cells` altogether.
    """
    rows: dict[int, int] = {}
    avoiding = []
    done = 0
    for pattern in basis:
        pattern = cleared(pattern, rows)
        if pivot := bits.lowest_bit(pattern & cells):
            rows = {key: row ^ pattern if row & pivot else row for key, row in rows.items()}
            rows[pivot] = pattern
        else:
            avoiding.append(pattern)
        done += len(rows) * (1 + pattern.bit_length() // 4096)
        if done > 10_000:
            done = 0
            yield
    return rows, avoiding


def cleared(pattern: int, rows: dict[int, int]) -> int:
    """The one member of `pattern + span(rows)` that holds none of the pivots."""
    for pivot, row in rows.items():
        if pattern & pivot:
            pattern ^= row
    return pattern


def overlapping_groups(
    basis: Sequence[int], support: Callable[[int], int] = int
) -> Work[list[tuple[int, list[int]]]]:
    """Groups of patterns that share no cell with other groups, each with the cells it covers."""
    groups: list[tuple[int, list[int]]] = []
    covered = 0
    for count, pattern in enumerate(basis, 1):
        cells, members = support(pattern), [pattern]
        if cells & covered:
            touched = [group for group in groups if group[0] & cells]
            groups = [group for group in groups if not group[0] & cells]
            for other_cells, others in touched:
                cells |= other_cells
                members += others
        covered |= cells
        groups.append((cells, members))
        if count % 64 == 0:
            yield
    return sorted(groups, key=lambda group: len(group[1]))


def independent_groups(basis: Sequence[int]) -> Work[list[tuple[int, list[int]]]]:
    """The finest split into groups that can be minimised apart. A pivoted basis shows it."""
    groups = []
    for cells, members in (yield from overlapping_groups(basis)):
        rows, _ = yield from pivoted(members, cells)
        groups += yield from overlapping_groups(list(rows.values()))
    return sorted(groups, key=lambda group: len(group[1]))
