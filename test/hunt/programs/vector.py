"""Steps that rearrange or reduce vectors."""

from math import prod

from .arith import WIDTHS
from .builder import FLOATS, Dim, Type, affine_map, commas, merge, need

KINDS = "add add mul minsi maxsi minui maxui and or xor".split()


def make_mask(b, type):
    type = type.of("i1")
    roll = b.random.random()
    if roll < 0.3 or not type.rank:
        return b.get(type)
    if roll < 0.7:
        bounds = (
            b.choose(n, n, b.between(-1, n + 1), type.dims[i].size)
            for i, n in enumerate(type.sizes)
        )
        return b.emit(f"vector.create_mask {commas(map(b.index, bounds))} : {type}", type)
    bounds = [d.size if d.loose or b.chance(0.5) else b.between(1, d.size) for d in type.dims]
    bounds = [0] * type.rank if b.chance(0.15) else bounds
    return b.emit(f"vector.constant_mask [{commas(bounds)}] : {type}", type)


def maybe_masked(b, text, mask_type, *types):
    if mask_type.rank and b.chance(0.3):
        mask = make_mask(b, mask_type)
        arrow = f" -> {types[0]}" if types else ""
        text = f"vector.mask {mask} {{ {text} }} : {mask.type}{arrow}"
    b.op(text, *types)


def mask(b):
    b.values.append(make_mask(b, b.new_type("vector")))


def step(b):
    type = b.new_type("vector", 1).of("index")
    steps = b.op(f"vector.step : {type}", type)
    bound = b.emit(f"arith.constant dense<{b.between(-1, 7)}> : {type}", type)
    predicate = b.choose("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sge")
    b.op(f"arith.cmpi {predicate}, {commas(b.shuffled([steps, bound]))} : {type}", type.of("i1"))


def broadcast(b):
    x = b.pick(b.choose("vector", "vector", "vector", "scalar"))
    dims = [b.dim("vector") for _ in range(b.choose(0, 1, 1, 2))]
    dims += [b.dim("vector") if d == Dim(1) else d for d in x.type.dims]
    type = Type("vector", x.type.element, tuple(dims))
    b.op(f"vector.broadcast {x.typed} to {type}", type)


def shape_cast(b):
    x = b.pick("vector")
    dims = []
    for group in b.groups(x.type.rank):
        size, loose = merge([x.type.dims[i] for i in group])
        *outer, inner = b.factors(size)
        dims += [*map(Dim, outer), Dim(inner, loose)]
    dims = [d for d in dims if d != Dim(1) or b.chance(0.6)]
    need(sum(d.loose for d in dims) == sum(d.loose for d in x.type.dims))
    type = x.type.shaped(dims)
    b.op(f"vector.shape_cast {x.typed} to {type}", type)


def transpose(b):
    x = b.pick("vector")
    order = b.shuffled(range(x.type.rank))
    type = x.type.shaped(x.type.dims[i] for i in order)
    b.op(f"vector.transpose {x}, {order} : {x.type} to {type}", type)


def position(b, type):
    count = b.choose(type.rank, b.between(0, type.rank))
    where = b.mixed(b.between(0, d.size - 1) for d in type.dims[:count])
    return where, type.shaped(type.dims[count:]) if count < type.rank else type.scalar


def extract(b):
    x = b.pick("vector")
    where, part = position(b, x.type)
    b.op(f"vector.extract {x}[{where}] : {part} from {x.type}", part)


def insert(b):
    x = b.pick("vector")
    for _ in range(b.choose(1, 1, 2, 4)):
        where, part = position(b, x.type)
        b.used.add(x)
        x = b.op(f"vector.insert {b.get(part)}, {x}[{where}] : {part} into {x.type}", x.type)


def cut(b, dim):
    size = dim.size if dim.loose or b.chance(0.4) else b.between(1, dim.size)
    return b.between(0, dim.size - size), Dim(size, dim.loose)


def extract_slice(b):
    x = b.pick("vector")
    count = b.between(1, x.type.rank)
    offsets, dims = zip(*(cut(b, d) for d in x.type.dims[:count]))
    type = x.type.shaped(dims + x.type.dims[count:])
    b.op(
        f"vector.extract_strided_slice {x} {{offsets = {list(offsets)}, "
        f"sizes = {[d.size for d in dims]}, strides = {[1] * count}}} : {x.type} to {type}",
        type,
    )
    if b.chance(0.2):
        offsets += (0,) * (x.type.rank - count)
        insert_slice_at(b, b.values[-1], b.get(x.type), offsets)


def insert_slice_at(b, part, whole, offsets):
    b.op(
        f"vector.insert_strided_slice {part}, {whole} {{offsets = {list(offsets)}, "
        f"strides = {[1] * part.type.rank}}} : {part.type} into {whole.type}",
        whole.type,
    )


def insert_slice(b):
    x = b.pick("vector")
    count = b.choose(x.type.rank, b.between(1, x.type.rank))
    offsets, dims = zip(*(cut(b, d) for d in x.type.dims))
    insert_slice_at(b, b.get(x.type.shaped(dims[-count:])), x, offsets)


def shuffle(b):
    x = b.pick("vector")
    need(x.type.fixed)
    rows = x.type.sizes[0] if x.type.rank else 1
    y = b.get(x.type)
    interleaved = [i + side for i in range(rows) for side in (0, rows)]
    anything = [b.between(-1, 2 * rows - 1) for _ in range(b.between(1, 4))]
    order = b.choose(
        anything, anything, interleaved, list(range(rows)), list(range(rows, 2 * rows))
    )
    type = x.type.shaped((Dim(len(order)),) + x.type.dims[1:])
    b.op(f"vector.shuffle {x}, {y} {order} : {x.type}, {y.type}", type)


def with_last(type, size):
    return type.shaped(type.dims[:-1] + (Dim(size, type.dims[-1].loose),))


def interleave(b):
    x = b.pick("vector")
    need(x.type.rank)
    size = x.type.dims[-1].size
    if size % 2 or b.chance(0.5):
        type = with_last(x.type, size * 2)
        b.op(f"vector.interleave {x}, {b.get(x.type)} : {x.type} -> {type}", type)
    else:
        type = with_last(x.type, size // 2)
        b.op(f"vector.deinterleave {x.typed} -> {type}", type, type)


def bitcast(b):
    x = b.pick("vector")
    element = b.choose("i8", "i16", "i32", "i64", "f16", "f32")
    need(x.type.rank and x.type.element in WIDTHS.keys() - FLOATS)
    size, rest = divmod(x.type.dims[-1].size * WIDTHS[x.type.element], WIDTHS[element])
    need(not rest)
    type = with_last(x.type, size).of(element)
    b.op(f"vector.bitcast {x.typed} to {type}", type)


def elements(b):
    """Builds a vector from the elements of another, mostly in their order."""
    x = b.pick("vector")
    count = prod(x.type.sizes)
    need(x.type.fixed and 1 < count <= 12)
    if b.chance(0.5):
        parts = b.emit(f"vector.to_elements {x.typed}", *[x.type.scalar] * count)
    else:
        points = [[]]
        for size in x.type.sizes:
            points = [point + [i] for point in points for i in range(size)]
        parts = [
            b.emit(f"vector.extract {x}{point} : {x.type.element} from {x.type}", x.type.scalar)
            for point in points
        ]
    if b.chance(0.6):
        start, size = cut(b, Dim(count))
        parts = parts[start : start + size.size]
    if b.chance(0.3):
        parts = [b.choose(part, parts[0], b.get(part.type)) for part in parts]
    type = x.type.shaped(map(Dim, b.factors(len(parts))))
    b.op(f"vector.from_elements {commas(parts)} : {type}", type)


def reduce(b):
    x = b.pick("vector")
    need(x.type.rank and x.type.element not in FLOATS)
    kind = b.choose(*KINDS)
    if x.type.rank == 1 and b.chance(0.6):
        acc = b.choose("", f", {b.get(x.type.scalar)}")
        text = f"vector.reduction <{kind}>, {x}{acc} : {x.type} into {x.type.element}"
        return maybe_masked(b, text, x.type, x.type.scalar)
    reduced = b.subset(range(x.type.rank))
    dims = [d for i, d in enumerate(x.type.dims) if i not in reduced]
    type = x.type.shaped(dims) if dims else x.type.scalar
    text = f"vector.multi_reduction <{kind}>, {x}, {b.get(type)} {reduced} : {x.type} to {type}"
    maybe_masked(b, text, x.type, type)


def contract(b):
    x = b.pick("vector", 2)
    need(x.type.element not in FLOATS and x.type.fixed)
    loops = x.type.shaped(x.type.dims + (Dim(b.between(1, 3)),))
    uses = [[0, 1], b.shuffled([1, 2]), b.shuffled([0, 2])]
    _, right, type = (x.type.shaped(loops.dims[i] for i in use) for use in uses)
    zero = b.emit(f"arith.constant dense<0> : {type}", type)
    maybe_masked(
        b,
        f"vector.contract {{indexing_maps = [{commas(affine_map(3, use) for use in uses)}], "
        'iterator_types = ["parallel", "reduction", "parallel"], '
        f"kind = #vector.kind<{b.choose(*KINDS)}>}} {x}, {b.get(right)}, "
        f"{b.choose(zero, b.get(type))} : {x.type}, {right} into {type}",
        loops,
        type,
    )
    if b.chance(0.6):
        b.op(f"arith.addi {commas(b.shuffled([b.get(type), b.get(type)]))} : {type}", type)


SHAPE_STEPS = [broadcast, shape_cast, transpose, extract]
STEPS = SHAPE_STEPS * 2 + [insert, extract_slice, insert_slice] * 2
STEPS += [mask, mask, step, shuffle, interleave, bitcast, elements, reduce, contract]
SLICE_STEPS = [insert, extract, extract, extract_slice, insert_slice, insert_slice, transpose]
