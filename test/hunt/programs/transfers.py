"""Steps that move vectors to and from tensors and memrefs."""

from .builder import Dim, Type, affine_map, commas, need
from .vector import make_mask, maybe_masked


def plan_transfer(b, base):
    """The vector's dimensions, each as the base's that it runs along, and the indices."""
    rank = b.choose(base.rank, b.between(min(1, base.rank), base.rank))
    along = (
        b.shuffled(range(base.rank))[:rank] if b.chance(0.4) else range(base.rank - rank, base.rank)
    )
    whole = b.chance(0.35)
    dims = [(i, Dim(base.sizes[i]) if whole else b.dim("vector", b.between(1, 3))) for i in along]
    need(0 not in base.sizes)
    return dims, [0 if whole else b.between(0, size - 1) for size in base.sizes]


def transfer(b, base, dims, start, written=None):
    """Writes `written`, or reads if there is none."""
    type = Type("vector", base.type.element, tuple(d for _, d in dims))
    mask_type = type.shaped(d for _, d in sorted(pair for pair in dims if pair[0] is not None))
    promise = b.chance(0.8)
    in_bounds = commas(
        str(i is None or (promise and start[i] + size <= base.type.sizes[i])).lower()
        for (i, _), size in zip(dims, type.sizes)
    )
    place = f"{base}[{commas(map(b.index, start))}]"
    mask = f", {make_mask(b, mask_type)}" if mask_type.rank and b.chance(0.2) else ""
    permutation = affine_map(base.type.rank, [i for i, _ in dims])
    rest = f"{mask} {{in_bounds = [{in_bounds}], permutation_map = {permutation}}}"
    if written:
        text = f"vector.transfer_write {written}, {place}{rest} : {type}, {base.type}"
        results = [base.type] if base.type.kind == "tensor" else []
    else:
        text = f"vector.transfer_read {place}, {b.get(type.scalar)}{rest} : {base.type}, {type}"
        results = [type]
    if mask:
        b.op(text, *results)
    else:
        maybe_masked(b, text, mask_type, *results)


def transfers(b):
    """Reads and writes at one place of one base, with small differences."""
    base = b.pick(b.choose("tensor", "tensor", "tensor", "memref"))
    dims, start = plan_transfer(b, base.type)
    for _ in range(b.between(1, 4)):
        here, shape = start, dims
        if b.chance(0.3):
            here = [b.choose(i, b.between(0, size - 1)) for i, size in zip(start, base.type.sizes)]
        if b.chance(0.2):
            others = b.shuffled(range(base.type.rank))
            shape = b.choose(b.shuffled(dims), [(i, d) for i, (_, d) in zip(others, dims)])
        if b.chance(0.4):
            extra = [(None, b.dim("vector"))] if b.chance(0.25) else []
            transfer(b, base, b.shuffled(shape + extra) if extra else shape, here)
            base = b.get(base.type) if b.chance(0.3) else base
            continue
        b.used.add(base)
        written = b.get(Type("vector", base.type.element, tuple(d for _, d in shape)))
        transfer(b, base, shape, here, written)
        base = b.values[-1] if base.type.kind == "tensor" else base


def masked_access(b):
    base = b.pick("memref")
    need(base.type.rank and not base.type.layout and 0 not in base.type.sizes)
    size = b.between(1, base.type.sizes[-1])
    type = Type("vector", base.type.element, (Dim(size),))
    start = [b.between(0, n - 1) for n in base.type.sizes[:-1]]
    start.append(b.between(0, base.type.sizes[-1] - size))
    place = f"{base}[{commas(map(b.index, start))}]"
    mask, lanes = make_mask(b, type), b.get(type)
    load, store = b.choose(
        ("maskedload", "maskedstore"), ("expandload", "compressstore"), ("gather", "scatter")
    )
    types = [base.type, mask.type, type]
    if load == "gather":
        offsets = type.of(b.choose("index", "i32"))
        order = b.choose(list(range(size)), b.shuffled(range(size)))
        place += f"[{b.emit(f'arith.constant dense<{order}> : {offsets}', offsets)}]"
        types.insert(1, offsets)
    operands = f"{place}, {mask}, {lanes} : {commas(types)}"
    if b.chance(0.5):
        b.op(f"vector.{load} {operands} into {type}", type)
    else:
        b.op(f"vector.{store} {operands}")


STEPS = [transfers] * 4 + [masked_access]
