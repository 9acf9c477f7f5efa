"""Seeded random programs, made of the chains of ops that folds and patterns look for."""

from functools import partial
from random import Random

from . import arith, control, idioms, linalg, shaped, transfers, vector
from .builder import Builder

TENSOR_RESHAPES, MEMREF_RESHAPES = (
    [partial(step, kind) for step in (shaped.collapse, shaped.expand) * 2 + (shaped.cast,)]
    for kind in ("tensor", "memref")
)
THEMES = [
    idioms.STEPS,
    TENSOR_RESHAPES + [shaped.create],
    MEMREF_RESHAPES,
    [linalg.broadcast, linalg.transpose],
    [vector.mask, vector.mask, vector.extract_slice] + vector.SHAPE_STEPS[1:],
    [vector.elements, vector.extract_slice] + vector.SHAPE_STEPS,
    arith.STEPS,
    arith.STEPS,
    arith.INDEX_STEPS * 3 + arith.STEPS[:2],
    vector.STEPS,
    vector.STEPS + arith.STEPS[:3],
    vector.SHAPE_STEPS + [vector.mask],
    vector.SLICE_STEPS,
    transfers.STEPS,
    transfers.STEPS * 3 + shaped.TENSOR_STEPS,
    shaped.TENSOR_STEPS,
    shaped.MEMREF_STEPS,
    shaped.MEMREF_STEPS + linalg.STEPS,
    shaped.TENSOR_STEPS + linalg.STEPS * 2,
    linalg.STEPS + shaped.TENSOR_STEPS[:4],
    control.STEPS + arith.STEPS,
    control.STEPS + arith.STEPS[:2] + arith.INDEX_STEPS,
    control.STEPS + shaped.TENSOR_STEPS + shaped.MEMREF_STEPS[4:6],
]


def generate(seed):
    random = Random(seed)
    steps = random.choice(THEMES)
    # A few kinds of step, taken again and again, make deeper chains.
    if random.random() < 0.6:
        steps = random.sample(steps, min(len(steps), random.randint(2, 5)))
    builder = Builder(random, steps)
    for _ in range(random.randint(2, 7)):
        builder.grow(1)
    return builder.finish(f"seed{seed}")
