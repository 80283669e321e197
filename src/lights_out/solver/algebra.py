"""The linear algebra of a variant: which method serves it, kept for the next board."""

from lights_out.puzzle.board import HOLE, Board
from lights_out.puzzle.geometry import transposed
from lights_out.puzzle.variant import Variant
from lights_out.solver.chase import Chase
from lights_out.solver.rectangle import Rectangle
from lights_out.solver.vectors import Vectors
from lights_out.solver.work import Work

System = Chase | Rectangle

_MOST_KEPT = 8
_kept: dict[tuple[object, ...], Chase] = {}
_HOLES_TO_ZERO = bytes.maketrans(bytes([HOLE]), b"\0")


def vectors_of(variant: Variant) -> Vectors:
    """Arithmetic with one lane for each cell."""
    return Vectors(variant.states, variant.size)


def digits_of(board: Board) -> bytes:
    """The board's states, with 0 for a hole."""
    return board.cells.translate(_HOLES_TO_ZERO)


def needed_change(vectors: Vectors, board: Board, target: Board) -> bytes:
    """How far each light must advance."""
    if vectors.states == 2 and 1 not in target.cells:
        return digits_of(board)
    have, want = vectors.pack(digits_of(board)), vectors.pack(digits_of(target))
    return vectors.unpack(vectors.subtract(want, have))


def forget() -> None:
    """Drop every kept system."""
    _kept.clear()


def system_of(variant: Variant) -> Work[System]:
    """The system whose solutions are the variant's winning patterns."""
    if variant.is_plain_rectangle:
        return Rectangle(variant.rows, variant.columns)
    return (yield from _chase_of(variant, "presses"))


def _chase_of(variant: Variant, unknowns: str) -> Work[Chase]:
    """`unknowns` is "presses", or "weights" for the transpose, or "level weights" (below)."""
    key = (unknowns, variant.states, variant.holes, variant.effects)
    if (chase := _kept.get(key)) is None:
        effects = variant.effects
        if unknowns == "level weights":
            # Any one state wins, which is the dark goal with a free button that advances all.
            effects = (*effects, tuple(variant.lights))
        sources = effects if variant.is_mutual else transposed(effects, variant.size)
        if unknowns != "presses":
            effects, sources = sources, effects
        chase = Chase(effects, sources, variant.lights, variant.states)
        yield from chase.prepare()
        if len(_kept) >= _MOST_KEPT:
            forget()
        _kept[key] = chase
    return chase


def invariants(variant: Variant) -> Work[list[int]]:
    """Weightings of the lights whose total no press changes, and that all goals agree on.

    These are the quiet patterns of the transposed wiring. A board is solvable exactly when it
    agrees with the goal on every one, for composite numbers of states too.
    """
    system: System
    if variant.is_mutual:
        # The wiring is its own transpose, and every quiet pattern has an even size.
        system = yield from system_of(variant)
    else:
        system = yield from _chase_of(
            variant, "level weights" if variant.goal == "same" else "weights"
        )
    return (yield from system.quiet_patterns())


def witness_of(variant: Variant, board: Board) -> Work[int]:
    """An invariant on which an unsolvable board differs from the goal; a small one if it can."""
    vectors = vectors_of(variant)
    needed = needed_change(vectors, board, variant.targets[0])
    if variant.is_plain_rectangle and variant.size > 2500:
        return Rectangle(variant.rows, variant.columns).witness(needed)
    wrong = vectors.pack(needed)
    basis = yield from invariants(variant)

    def size(weights: int) -> int:
        return vectors.support(weights).bit_count()

    witness = min((weights for weights in basis if vectors.dot(weights, wrong)), key=size)
    for other in basis[:64]:
        nearby = (vectors.add(witness, multiple) for multiple in vectors.multiples(other))
        witness = min((weights for weights in nearby if vectors.dot(weights, wrong)), key=size)
    return witness
