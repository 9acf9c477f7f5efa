"""Steps in the linalg dialect, on tensors and on memrefs."""

from .builder import FLOATS, INDEX, Dim, affine_map, block, commas, need, typed_list

CONTRACTIONS = {
    "matmul": ("mk", "kn", "mn"),
    "batch_matmul": ("bmk", "bkn", "bmn"),
    "matvec": ("mk", "k", "m"),
    "vecmat": ("k", "kn", "n"),
    "batch_matvec": ("bmk", "bk", "bm"),
    "batch_vecmat": ("bk", "bkn", "bn"),
    "batch_reduce_matmul": ("bmk", "bkn", "mn"),
}


def source(b):
    return b.find(lambda type: type.kind in ("tensor", "memref")) or b.pick(
        b.choose("tensor", "tensor", "tensor", "memref")
    )


def like(b, x, sizes):
    return x.type.shaped(b.dim(x.type.kind, size) for size in sizes)


def output(b, type):
    """Memrefs get an output of their own, since it may not overlap an input."""
    if type.kind == "tensor":
        return b.init(type)
    b.values.append(b.argument(type))
    return b.values[-1]


def structured(b, head, inputs, init, tail="", arrow=True):
    results = [init.type] if init.type.kind == "tensor" else []
    tail += f" -> {init.type}" if results and arrow else ""
    ins = f"ins({typed_list(inputs)})" if inputs else ""
    b.op(f"linalg.{head} {ins} outs({init.typed}) {tail}", *results)


def fill(b):
    x = source(b)
    structured(b, "fill", [b.get(x.type.scalar)], x)


def elementwise(b):
    x = source(b)
    init = output(b, like(b, x, x.type.sizes))
    if x.type.element == "index" or b.chance(0.5):
        structured(b, "copy", [x], b.choose(init, init, x))
    else:
        structured(b, "add", [x, b.get(like(b, x, x.type.sizes))], init)


def transpose(b):
    x = source(b)
    # Upstream's verifier reads stray memory on a transpose of rank 0.
    need(x.type.rank)
    order = b.shuffled(range(x.type.rank))
    init = output(b, x.type.shaped(x.type.dims[i] for i in order))
    structured(b, "transpose", [x], init, f"permutation = {order}", arrow=False)


def broadcast(b):
    x = source(b)
    rank = x.type.rank + b.between(0, 2)
    added = b.shuffled(range(rank))[x.type.rank :]
    added = b.choose(sorted(added), sorted(added), added)
    old = iter(x.type.dims)
    type = x.type.shaped([b.dim(x.type.kind) if i in added else next(old) for i in range(rank)])
    structured(b, "broadcast", [x], output(b, type), f"dimensions = {added}", arrow=False)


def generic(b):
    x = source(b)
    sizes = x.type.sizes + [b.choose(1, 2, 3) for _ in range(b.choose(0, 0, 1))]
    loops = range(len(sizes))
    reduced = b.subset(loops) if b.chance(0.3) else []
    parallel = [i for i in loops if i not in reduced]
    uses = [range(x.type.rank)] + [b.shuffled(b.subset(loops))] * b.choose(0, 1)
    uses.append(b.choose(parallel, b.shuffled(parallel)))
    need(all(any(i in use for use in uses) for i in loops))
    inputs = [x] + [b.get(like(b, x, (sizes[i] for i in use))) for use in uses[1:-1]]
    init = output(b, like(b, x, (sizes[i] for i in uses[-1])))
    scalar = x.type.scalar
    arguments = [b.fresh(scalar) for _ in uses]
    add = "arith.addf" if scalar.element in FLOATS else "arith.addi"
    with b.region() as lines:
        result = b.choose(arguments[0], *arguments)
        if sizes and scalar.element in ("i32", "i8") and b.chance(0.3):
            index = b.emit(f"linalg.index {b.choose(*loops)} : index", INDEX)
            result = b.emit(f"arith.index_cast {index.typed} to {scalar}", scalar)
        if reduced or b.chance(0.5):
            other = arguments[-1] if reduced else b.choose(*arguments)
            result = b.emit(f"{add} {result}, {other.typed}", scalar)
        b.emit(f"linalg.yield {result.typed}")
    maps = commas(affine_map(len(sizes), use) for use in uses)
    iterators = commas('"reduction"' if i in reduced else '"parallel"' for i in loops)
    body = block([f"^bb0({commas(a.typed for a in arguments)}):"] + lines)
    structured(
        b,
        f"generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}}",
        inputs,
        init,
        body,
    )


def contraction(b):
    x = source(b)
    names = [name for name, uses in CONTRACTIONS.items() if len(uses[0]) == x.type.rank]
    need(names and x.type.element != "index")
    name = b.choose(*names)
    left, right, result = CONTRACTIONS[name]
    sizes = {loop: b.choose(1, 1, 2, 3) for loop in "bmnk"} | dict(zip(left, x.type.sizes))
    y = b.get(like(b, x, (sizes[loop] for loop in right)))
    if name == "batch_matmul" and b.chance(0.4):
        plain = b.get(y.type.shaped(y.type.dims[1:]))
        structured(b, "broadcast", [plain], output(b, y.type), "dimensions = [0]", arrow=False)
        y = b.values[-1]
        b.used.add(y)
    type = like(b, x, (sizes[loop] for loop in result))
    structured(b, name, [x, y], b.get(type) if type.kind == "tensor" else output(b, type))


def plan_packing(b, plain):
    """The attributes of a pack, its type, and whether it needs padding."""
    tiled = b.shuffled(b.subset(range(plain.rank)))
    need(tiled)
    tiles = {i: Dim(b.choose(1, 2, 2, 3, 4), b.chance(0.15)) for i in tiled}
    order = b.choose(list(range(plain.rank)), b.shuffled(range(plain.rank)))
    outer = [
        Dim(-(-d.size // tiles[i].size), d.loose or tiles[i].loose) if i in tiles else d
        for i, d in enumerate(plain.dims)
    ]
    text = f"outer_dims_perm = {order} " if order != sorted(order) or b.chance(0.3) else ""
    text += f"inner_dims_pos = {tiled} inner_tiles = [{b.sizes(tiles.values())}]"
    packed = plain.shaped([outer[i] for i in order] + list(tiles.values()))
    return text, packed, any(plain.sizes[i] % tile.size for i, tile in tiles.items())


def packing(b):
    """Packs and unpacks by turns, and may slice the result."""
    x = b.pick("tensor")
    plain = x.type
    text, packed, ragged = plan_packing(b, plain)
    x = b.choose(x, b.get(packed))
    for _ in range(b.between(1, 3)):
        b.used.add(x)
        if x.type == packed:
            type = like(b, x, plain.sizes) if b.chance(0.3) else plain
            x = b.op(f"linalg.unpack {x} {text} into {b.init(type)} : {packed} -> {type}", type)
        else:
            padding = (
                f"padding_value({b.get(plain.scalar).typed})" if ragged or b.chance(0.2) else ""
            )
            x = b.op(
                f"linalg.pack {x} {padding} {text} into {b.init(packed)} : {x.type} -> {packed}",
                packed,
            )
    if x.type != packed and b.chance(0.4):
        type = like(b, x, (b.choose(n, max(n - 1, 0)) for n in plain.sizes))
        lists = f"{[0] * type.rank} [{b.sizes(type.dims)}] {[1] * type.rank}"
        b.used.add(x)
        b.op(f"tensor.extract_slice {x}{lists} : {x.type} to {type}", type)


STEPS = [
    fill,
    fill,
    elementwise,
    transpose,
    broadcast,
    generic,
    generic,
    contraction,
    contraction,
    packing,
    packing,
]
