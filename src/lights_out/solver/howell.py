"""Row reduction that is right for every number of states: the Howell form.

Modulo 4, 6, 8 or 9 a leading entry may have no inverse. Two repairs make elimination work again.
Rows that lead in the same lane are combined by Euclid's algorithm, leaving their gcd. And the
multiple of a row that kills its leading entry is fed back in, since it may lead somewhere new.
For a prime neither repair does anything, and this is plain Gaussian elimination.
"""

from math import gcd

from lights_out.solver.vectors import Vectors


class Howell:
    """The span of some vectors, kept as at most one row leading in each lane (highest first)."""

    def __init__(self, vectors: Vectors) -> None:
        self._vectors = vectors
        # Lane -> (leading entry, which divides the number of states; the row's multiples).
        self.rows: dict[int, tuple[int, list[int]]] = {}

    def reduce(self, vector: int, floor: int = 0) -> int:
        """Subtract rows until the leading entry cannot be cleared, or lies below lane `floor`."""
        rows, vectors = self.rows, self._vectors
        if vectors.states == 2:
            while (lane := vector.bit_length() - 1) >= floor and lane in rows:
                vector ^= rows[lane][1][1]
            return vector
        while (lane := vectors.last_lane(vector)) >= floor and lane in rows:
            lead, multiples = rows[lane]
            times, left_over = divmod(vectors.entry(vector, lane), lead)
            if left_over:
                break
            vector = vectors.subtract(vector, multiples[times])
        return vector

    def insert(self, vector: int) -> None:
        """Add a vector to the span."""
        vectors, states = self._vectors, self._vectors.states
        waiting = [vector]
        while waiting:
            vector = self.reduce(waiting.pop())
            if not vector:
                continue
            lane = vectors.last_lane(vector)
            if lane in self.rows:
                vector, cleared = self._euclid(self.rows[lane][1][1], vector, lane)
                waiting.append(cleared)
            entry = vectors.entry(vector, lane)
            lead = gcd(entry, states)
            unit = next(
                u for u in range(states) if gcd(u, states) == 1 and u * entry % states == lead
            )
            multiples = vectors.multiples(vectors.multiples(vector)[unit])
            self.rows[lane] = (lead, multiples)
            if lead > 1:
                waiting.append(multiples[states // lead])

    def _euclid(self, first: int, second: int, lane: int) -> tuple[int, int]:
        """Two vectors with the same span, of which the second has 0 in `lane`."""
        vectors = self._vectors
        while divisor := vectors.entry(second, lane):
            times = vectors.entry(first, lane) // divisor
            first, second = second, vectors.subtract(first, vectors.multiples(second)[times])
        return first, second

    def rows_below(self, ceiling: int) -> list[tuple[int, int]]:
        """Each row that leads below lane `ceiling`, highest first, with its count of uses.

        Taking each row 0 to `uses - 1` times gives, once each, every vector of the span that is 0
        from that lane up.
        """
        return [
            (multiples[1], self._vectors.states // lead)
            for lane, (lead, multiples) in sorted(self.rows.items(), reverse=True)
            if lane < ceiling
        ]
