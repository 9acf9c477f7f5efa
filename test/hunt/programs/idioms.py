"""Steps that spell out chains which other steps seldom form by chance."""

from .arith import FLOAT_PREDICATES, INTEGER_PREDICATES, TOTAL, overflow
from .builder import BOOL, Dim, Type, affine_map, commas
from .linalg import fill
from .shaped import element_body, pad


def scalar(element):
    return Type("scalar", element)


def widened_pair(b):
    narrow, wide = scalar(b.choose("i1", "i3")), scalar("i8")
    x, y = (
        b.emit(f"arith.ext{b.choose('si', 'ui')} {b.argument(narrow).typed} to {wide}", wide)
        for _ in range(2)
    )
    if b.chance(0.5):
        b.op(f"arith.{b.choose(*TOTAL)} {x}, {y.typed}", wide)
    else:
        b.op(f"arith.cmpi {b.choose(*INTEGER_PREDICATES)}, {x}, {y.typed}", BOOL)


def high_bits(b):
    x, narrow = b.get(scalar("i8")), scalar("i3")
    amount = b.emit(f"arith.constant {b.choose(5, 5, 4)} : i8", x.type)
    x = b.emit(
        f"arith.shr{b.choose('si', 'ui')} {x}, {amount} {b.choose('', 'exact')} : i8", x.type
    )
    b.op(f"arith.trunci {x} {overflow(b)} : i8 to {narrow}", narrow)


def compare_converted(b):
    integer, real = scalar(b.choose("i1", "i3", "i8", "i16")), scalar(
        b.choose("f16", "bf16", "f32")
    )
    x = b.emit(f"arith.{b.choose('si', 'ui')}tofp {b.argument(integer).typed} to {real}", real)
    bound = b.emit(f"arith.constant {b.between(-9, 16) / 2 * b.choose(1, 1, 1, 32)} : {real}", real)
    b.op(f"arith.cmpf {b.choose(*FLOAT_PREDICATES)}, {x}, {bound.typed}", BOOL)


def select_constants(b):
    condition, type = b.get(BOOL), scalar(b.choose("i1", "i3"))
    if b.chance(0.5):
        condition = b.emit(f"arith.xori {condition}, {b.constant(BOOL).typed}", BOOL)
    b.op(
        f"arith.select {condition}, {b.constant(type)}, {b.choose(b.constant, b.get)(type).typed}",
        type,
    )


def pad_into_fill(b):
    """Padded tiles that go into a filled tensor, and may overlap there."""
    whole = Type("tensor", b.element, (Dim(6), Dim(8)))
    value = b.get(whole.scalar)
    x = b.emit(f"linalg.fill ins({value.typed}) outs({b.empty(whole).typed}) -> {whole}", whole)
    for _ in range(b.between(1, 3)):
        tile = b.argument(whole.shaped(b.dim("tensor", b.between(1, 2)) for _ in range(2)))
        low, high = ([b.between(0, 1) for _ in range(2)] for _ in range(2))
        sizes = list(map(sum, zip(low, tile.type.sizes, high)))
        type = whole.shaped(map(Dim, sizes))
        body = element_body(b, type, value)
        tile = b.emit(f"tensor.pad {tile} low{low} high{high} {body} : {tile.type} to {type}", type)
        steps = [1, b.choose(1, 1, 2)]
        offsets = [
            b.between(0, n - 1 - (size - 1) * step)
            for n, size, step in zip(whole.sizes, sizes, steps)
        ]
        x = b.emit(
            f"tensor.insert_slice {tile} into {x}{offsets} {sizes} {steps} : {type} into {whole}",
            whole,
        )
    b.values.append(x)


def pad_of_fill(b):
    fill(b)
    pad(b)


def concat_of_fills(b):
    type = b.new_type("tensor", 2)
    value = b.get(type.scalar)
    parts = [
        b.emit(f"linalg.fill ins({value.typed}) outs({b.init(type).typed}) -> {type}", type)
        for _ in range(2)
    ]
    result = type.shaped(b.dim("tensor", n) for n in (type.sizes[0] * 2, type.sizes[1]))
    b.op(f"tensor.concat dim(0) {commas(parts)} : ({type}, {type}) -> {result}", result)


def write_then_slice(b):
    """Writes a vector to a tensor, and moves a corner of that into another."""
    dims = [Dim(b.between(1, 3)) for _ in range(2)]
    order = b.shuffled(range(2))
    tile, whole = (Type("tensor", b.element, tuple(shape)) for shape in (dims, [Dim(4)] * 2))
    shape = [Dim(max(1, dims[i].size - b.choose(0, 0, 0, 1))) for i in order]
    lanes = b.argument(Type("vector", b.element, tuple(shape)))
    mask = lanes.type.shaped(shape[order.index(i)] for i in range(2)).of("i1")
    mask = b.choose("", "", f", {b.argument(mask)}")
    start = commas(b.index(b.choose(0, 0, 0, 0, 1)) for _ in dims)
    x = b.emit(
        f"vector.transfer_write {lanes}, {b.argument(tile)}[{start}]{mask} "
        f"{{permutation_map = {affine_map(2, order)}}} : {lanes.type}, {tile}",
        tile,
    )
    corner = tile.shaped(b.dim("tensor", b.between(1, d.size)) for d in dims)
    sizes = b.sizes(corner.dims)
    x = b.emit(f"tensor.extract_slice {x}[0, 0] [{sizes}] [1, 1] : {tile} to {corner}", corner)
    place = f"{b.argument(whole)}[{b.between(0, 1)}, 1] [{sizes}] [1, 1]"
    b.op(f"tensor.insert_slice {x} into {place} : {corner} into {whole}", whole)


STEPS = [widened_pair, high_bits, compare_converted, compare_converted, select_constants]
STEPS += [pad_into_fill, pad_of_fill, concat_of_fills, write_then_slice]
