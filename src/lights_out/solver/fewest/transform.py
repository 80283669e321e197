"""Weigh every solution at once with a Walsh-Hadamard transform, many lanes to an integer.

A cell's *signature* says which basis patterns hold it. Choosing the basis patterns `u` flips the
cell when `signature & u` has an odd number of bits. Count an unpressed cell as +1 and a pressed one
as -1, and the sum over all cells, as a function of `u`, is the transform of those counts gathered
by signature. The weight is `(cells - sum) / 2`.
"""

import sys
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress

from lights_out.solver import bits
from lights_out.solver.fewest.best import Best
from lights_out.solver.vectors import Vectors
from lights_out.solver.work import Work

_LANE_BITS = 9
"""One integer holds the lanes of this many basis patterns' choices."""
_BLOCK_BITS = 18
"""This many are transformed together; the rest are looped over, which bounds the memory."""


def lane_code(cells: int) -> str:
    """The `array` type whose lanes hold a weight of up to `cells`, with the top bit to spare."""
    return "H" if cells < 1 << 15 else "I"


@lru_cache(maxsize=4)
def _characters(lane_bits: int, width: int) -> list[int]:
    """For each signature, the integer whose lane `u` is -1 if `u` flips it and otherwise +1.

    A negative lane borrows from the next, but sums stay exact, and end with no negative lane.
    """
    table = [1]
    for bit in range(lane_bits):
        shift = width << bit
        table = [row + (row << shift) for row in table] + [row - (row << shift) for row in table]
    return table


def _butterflies(rows: list[int]) -> list[int]:
    """The transform across whole rows, one bit of the index in each pass."""
    for _ in range(len(rows).bit_length() - 1):
        pairs = list(zip(rows[::2], rows[1::2], strict=True))
        rows = [low + high for low, high in pairs] + [low - high for low, high in pairs]
    return rows


class Weights:
    """The weight on `cells` of `pattern` plus each choice from `basis`, in order of choice."""

    def __init__(self, pattern: int, basis: Sequence[int], cells: int) -> None:
        self._cells = cells.bit_count()
        self.code = lane_code(self._cells)
        self._width = 8 * array(self.code).itemsize
        self._choice_bits = len(basis)
        self._lane_bits = min(len(basis), _LANE_BITS)
        self.lanes = 1 << self._lane_bits
        self._ones = _characters(self._lane_bits, self._width)[0]
        board = Vectors(2, cells.bit_length())
        columns = board.transpose([row & cells for row in (pattern, *basis)])
        self._signed: Counter[int] = Counter()
        for column, count in Counter(compress(columns, board.unpack(cells))).items():
            self._signed[column >> 1] += -count if column & 1 else count

    def blocks(self) -> Iterator[list[int]]:
        """The weights, a bounded number at a time, `lanes` to an integer."""
        block_bits = min(self._choice_bits, _BLOCK_BITS)
        characters = _characters(self._lane_bits, self._width)
        everything = self._cells * self._ones
        row_count = 1 << block_bits - self._lane_bits
        for block in range(1 << self._choice_bits - block_bits):
            rows = [0] * row_count
            for signature, count in self._signed.items():
                flipped = (signature >> block_bits & block).bit_count() % 2
                rows[(signature >> self._lane_bits) % row_count] += characters[
                    signature % self.lanes
                ] * (-count if flipped else count)
            yield [everything - total >> 1 for total in _butterflies(rows)]

    def unpack(self, row: int) -> "array[int]":
        """The weights in one integer."""
        weights = array(self.code, row.to_bytes(self.lanes * self._width // 8, "little"))
        if sys.byteorder == "big":
            weights.byteswap()
        return weights

    def any_below(self, row: int, weight: int) -> bool:
        """Adding `top bit - weight` sets the top bit of exactly the lanes that reach `weight`."""
        top_bits = self._ones << self._width - 1
        return (row + top_bits - weight * self._ones) & top_bits != top_bits


def chosen(pattern: int, basis: Sequence[int], choice: int) -> int:
    """`pattern` plus the basis patterns that the bits of `choice` name."""
    for index in bits.cells_of(choice):
        pattern ^= basis[index]
    return pattern


def lighten(best: Best, basis: Sequence[int], cells: int) -> Work[None]:
    """Weigh every solution. `cells` covers the pattern and the basis."""
    start = best.pattern
    weights = Weights(start, basis, cells)
    first = 0
    for block in weights.blocks():
        for row in block:
            if weights.any_below(row, best.weight):
                lanes = weights.unpack(row)
                best.offer(chosen(start, basis, first + lanes.index(min(lanes))))
            first += weights.lanes
        yield
