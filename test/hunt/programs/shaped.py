"""Steps in the tensor and memref dialects, which mostly come in twins."""

from functools import partial
from math import prod

from .builder import INDEX, Dim, Type, block, commas, merge, need


def times(a, b):
    return None if a is None or b is None else a * b


def get_layout(type):
    layout = [1, 0]
    for dim in reversed(type.dims):
        layout.insert(0, None if dim.loose else times(layout[0], dim.size))
    return type.layout or tuple(layout[1:])


def cast(kind, b):
    x = b.pick(kind)
    type = x.type.shaped(Dim(size, b.chance(0.5)) for size in x.type.sizes)
    if x.type.layout or (kind == "memref" and b.chance(0.5)):
        keep = b.choose(0, 0.5, 1)
        type = type._replace(
            layout=tuple(n if b.chance(keep) else None for n in get_layout(x.type))
        )
    b.op(f"{kind}.cast {x.typed} to {type}", type)


def dim(kind, b):
    x = b.pick(kind)
    index = b.index(b.between(0, x.type.rank - 1))
    b.op(f"{kind}.dim {x}, {index} : {x.type}", INDEX)


def read(kind, b):
    x = b.pick(kind)
    name = "tensor.extract" if kind == "tensor" else "memref.load"
    b.op(f"{name} {x}[{b.point(x.type)}] : {x.type}", x.type.scalar)


def write(kind, b):
    x = b.pick(kind)
    scalar, place = b.get(x.type.scalar), f"{x}[{b.point(x.type)}] : {x.type}"
    if kind == "tensor":
        b.op(f"tensor.insert {scalar} into {place}", x.type)
    else:
        b.op(f"memref.store {scalar}, {place}")


def plan_slice(b, whole):
    """The text of a slice's three lists, and its type."""
    offsets, dims, steps, layout = [], [], [], []
    *strides, offset = get_layout(whole)
    for size, stride in zip(whole.sizes, strides):
        need(size)
        step = b.choose(1, 1, 1, 1, 2)
        most = (size - 1) // step + 1
        length = b.choose(most, most, 1, b.between(1, most), b.between(0, most))
        first = b.choose(0, b.between(0, size - 1 - max(length - 1, 0) * step))
        offsets.append(Dim(first, b.chance(0.2)))
        steps.append(Dim(step, b.chance(0.1)))
        dims.append(b.dim(whole.kind, length))
        layout.append(None if steps[-1].loose else times(stride, step))
        shift = None if offsets[-1].loose else first and times(stride, first)
        offset = None if None in (shift, offset) else offset + shift
    kept = [i for i, d in enumerate(dims) if d != Dim(1) or b.chance(0.6)]
    type = whole.shaped(dims[i] for i in kept)
    if whole.kind == "memref":
        type = type._replace(layout=(*(layout[i] for i in kept), offset))
    return f"[{b.sizes(offsets)}] [{b.sizes(dims)}] [{b.sizes(steps)}]", type


def slices(kind, b):
    """Takes or puts slices, often the same one again."""
    x = b.pick(kind)
    lists, type = plan_slice(b, x.type)
    if kind == "memref":
        return b.op(f"memref.subview {x}{lists} : {x.type} to {type}", type)
    for _ in range(b.choose(1, 1, 2, 3)):
        if b.chance(0.5):
            b.op(f"tensor.extract_slice {x}{lists} : {x.type} to {type}", type)
        else:
            b.used.add(x)
            x = b.op(
                f"tensor.insert_slice {b.get(type)} into {x}{lists} : {type} into {x.type}", x.type
            )


def collapse(kind, b):
    x = b.pick(kind)
    need(x.type.rank and not x.type.layout)
    groups = b.groups(x.type.rank)
    if set(x.type.dims) == {Dim(1)} and b.chance(0.3):
        groups = []
    type = x.type.shaped(merge([x.type.dims[i] for i in group]) for group in groups)
    b.op(f"{kind}.collapse_shape {x} {groups} : {x.type} into {type}", type)


def expand(kind, b):
    x = b.pick(kind)
    groups, dims, layout = [], [], []
    *strides, offset = get_layout(x.type)
    for (size, loose), stride in zip(x.type.dims, strides):
        factors = b.factors(size)
        chosen = b.between(0, len(factors) - 1)
        parts = [Dim(n, loose and (i == chosen or b.chance(0.3))) for i, n in enumerate(factors)]
        groups.append(list(range(len(dims), len(dims) + len(parts))))
        dims += parts
        layout += [times(stride, n) for n in get_layout(x.type.shaped(parts))[:-1]]
    need(x.type.rank < len(dims) <= 5)
    type = x.type.shaped(dims)._replace(layout=x.type.layout and (*layout, offset))
    b.op(
        f"{kind}.expand_shape {x} {groups} output_shape [{b.sizes(dims)}] : {x.type} into {type}",
        type,
    )


def reshape(b):
    x = b.pick("tensor")
    sizes = b.choose(x.type.sizes, b.factors(prod(x.type.sizes)))
    need(sizes)
    extents = [
        b.emit(f"tensor.dim {x}, {b.index(x.type.sizes.index(n))} : {x.type}", INDEX)
        if n in x.type.sizes and b.chance(0.6)
        else b.index(n)
        for n in sizes
    ]
    shape = Type("tensor", "index", (Dim(len(sizes)),))
    shape = b.emit(f"tensor.from_elements {commas(extents)} : {shape}", shape)
    type = x.type.shaped(b.dim("tensor", n) for n in sizes)
    b.op(f"tensor.reshape {x}({shape}) : ({x.type}, {shape.type}) -> {type}", type)


def element_body(b, type, value=None):
    """The region of a pad or a generate, which may depend on the position."""
    position = [b.fresh(INDEX) for _ in type.dims]
    with b.region() as lines:
        if not value and position and type.element != "f32" and type.element[0] == "i":
            value = b.choose(*position)
            if type.element != "index":
                value = b.emit(f"arith.index_cast {value.typed} to {type.element}", type.scalar)
        b.emit(f"tensor.yield {(value or b.get(type.scalar)).typed}")
    return block([f"^bb0({commas(i.typed for i in position)}):"] + lines)


def pad(b):
    x = b.pick("tensor")
    need(x.type.rank)
    value = b.get(x.type.scalar) if b.chance(0.8) else None
    for _ in range(b.choose(1, 1, 2)):
        most = b.choose(0, 2)
        low, high = (
            [Dim(b.choose(0, b.between(0, n)), b.chance(0.15)) for _ in x.type.dims]
            for n in (most, 2)
        )
        type = x.type.shaped(
            Dim(sum(d.size for d in parts), any(d.loose for d in parts) and b.chance(0.7))
            for parts in zip(low, x.type.dims, high)
        )
        amounts = f"{b.choose('', '', '', 'nofold')} low[{b.sizes(low)}] high[{b.sizes(high)}]"
        b.used.add(x)
        x = b.op(
            f"tensor.pad {x} {amounts} {element_body(b, type, value)} : {x.type} to {type}", type
        )


def padded_tiles(b):
    """Slices and pads one dimension after the other, as tiling does."""
    x = b.pick("tensor", 2)
    value = b.get(x.type.scalar)
    for axis in b.choose([0, 1], [1, 0], [0, 0]):
        offsets, high, dims = [0, 0], [0, 0], list(x.type.dims)
        dims[axis] = b.dim("tensor", b.between(1, dims[axis].size))
        offsets[axis] = b.between(0, x.type.sizes[axis] - dims[axis].size)
        part = x.type.shaped(dims)
        lists = f"{offsets} [{b.sizes(dims)}] [1, 1]"
        x = b.emit(f"tensor.extract_slice {x}{lists} : {x.type} to {part}", part)
        high[axis] = b.between(1, 2)
        dims[axis] = Dim(dims[axis].size + high[axis])
        type = part.shaped(dims)
        x = b.emit(
            f"tensor.pad {x} low[0, 0] high{high} {element_body(b, type, value)} "
            f": {part} to {type}",
            type,
        )
    b.values.append(x)


def concat(b):
    x = b.pick("tensor")
    axis = b.between(0, x.type.rank - 1)

    def with_size(size):
        return x.type.shaped(
            b.dim("tensor", size if i == axis else n) for i, n in enumerate(x.type.sizes)
        )

    parts = b.shuffled([x] + [b.get(with_size(b.between(1, 3))) for _ in range(b.between(0, 2))])
    type = with_size(sum(part.type.sizes[axis] for part in parts))
    types = commas(part.type for part in parts)
    b.op(f"tensor.concat dim({axis}) {commas(parts)} : ({types}) -> {type}", type)


def create(b):
    type = b.new_type("tensor")
    sizes = b.dynamic_sizes(type)
    if type.fixed and prod(type.sizes) <= 8 and b.chance(0.4):
        parts = commas(b.get(type.scalar) for _ in range(prod(type.sizes)))
        b.op(f"tensor.from_elements {parts} : {type}", type)
    elif b.chance(0.4):
        b.op(f"tensor.generate {sizes} {element_body(b, type)} : {type}", type)
    elif b.chance(0.7):
        b.op(f"tensor.splat {b.get(type.scalar)}{sizes and f'[{sizes}]'} : {type}", type)
    else:
        b.values.append(b.empty(type))


def copy(b):
    x = b.pick("memref")
    y = b.get(x.type)
    if b.chance(0.5):
        type = x.type.shaped(b.dim("memref", size) for size in x.type.sizes)
        y = b.op(f"memref.alloc({b.dynamic_sizes(type)}) : {type}", type)
    b.op(f"memref.copy {x}, {y} : {x.type} to {y.type}")


def transpose(b):
    x = b.pick("memref")
    need(x.type.rank)
    order = b.shuffled(range(x.type.rank))
    *strides, offset = get_layout(x.type)
    type = x.type.shaped(x.type.dims[i] for i in order)
    type = type._replace(layout=(*(strides[i] for i in order), offset))
    before, after = (commas(f"d{i}" for i in side) for side in (sorted(order), order))
    b.op(f"memref.transpose {x} ({before}) -> ({after}) : {x.type} to {type}", type)


def align(b):
    x = b.pick("memref")
    b.op(f"memref.assume_alignment {x}, 1 : {x.type}", x.type)


def reinterpret(b):
    """Rebuilds a view from its metadata, perhaps with the dimensions in another order."""
    x = b.pick("memref")
    rank = x.type.rank
    types = [x.type.shaped(())] + [INDEX] * (1 + 2 * rank)
    base, offset, *rest = b.emit(
        f"memref.extract_strided_metadata {x.typed} -> {commas(types)}", *types
    )
    order = b.choose(range(rank), b.shuffled(range(rank)))
    type = x.type.shaped(Dim(x.type.sizes[i], True) for i in order)._replace(
        layout=(None,) * (rank + 1)
    )
    source = b.choose(base, x)
    b.op(
        f"memref.reinterpret_cast {source} to offset: [{b.choose(offset, offset, b.index(0))}], "
        f"sizes: [{commas(rest[i] for i in order)}], "
        f"strides: [{commas(rest[rank + i] for i in order)}] : {source.type} to {type}",
        type,
    )


TWINS = [
    cast,
    cast,
    dim,
    dim,
    read,
    write,
    slices,
    slices,
    slices,
    collapse,
    collapse,
    expand,
    expand,
]
TENSOR_STEPS = [partial(step, "tensor") for step in TWINS]
TENSOR_STEPS += [reshape, pad, pad, padded_tiles, concat, create, create]
MEMREF_STEPS = [partial(step, "memref") for step in TWINS] + [copy, transpose, align, reinterpret]
