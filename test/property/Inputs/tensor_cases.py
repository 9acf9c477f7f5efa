"""Slices, transfers and packs next to each other."""

from shape_program import affine_map, listed


def random_tensor(p, dynamic=0.3):
    sizes = [p.rng.choice([1, 3, 4, 6]) for _ in range(p.rng.randint(1, 3))]
    return p.data("tensor", sizes, p.hide(sizes, dynamic))


def insert(p, part, whole, bounds):
    text = (
        f"tensor.insert_slice {part} into {whole}{' '.join(map(listed, bounds))} : {part.type} into"
        " TYPE"
    )
    return p.make(text, "tensor", whole.sizes, whole.dims)


def extracts(p):
    return p.extract_slice(p.extract_slice(random_tensor(p)))


def read_of_slice(p):
    return p.transfer(p.extract_slice(random_tensor(p)))


def inserts(p):
    whole = random_tensor(p)
    bounds, _, sizes, dims = p.window(whole.sizes)
    inner = [
        [0] * len(sizes),
        [p.index(n) if dim == "?" else n for n, dim in zip(sizes, dims)],
        [1] * len(sizes),
    ]
    kept = p.kept_dims(dims)
    part = [sizes[dim] for dim in kept], [dims[dim] for dim in kept]
    if p.chance(0.3):
        inner, _, *part = p.window(sizes)
    return insert(
        p, insert(p, p.data("tensor", *part), p.data("tensor", sizes, dims), inner), whole, bounds
    )


def insert_of_write(p):
    whole = random_tensor(p)
    bounds, _, sizes, dims = p.window(whole.sizes, dynamic=0.1)
    part = p.data("tensor", sizes, dims)
    if p.chance(0.3):
        written = p.transfer(part)
        return insert(p, written, whole, bounds) if written.kind == "tensor" else written
    order = p.order(part.rank)
    vector = p.data("vector", [sizes[dim] for dim in order])
    tail = (
        f"in_bounds = {listed(['true'] * part.rank)}, permutation_map ="
        f" {affine_map(part.rank, order)}"
    )
    text = (
        f"vector.transfer_write {vector}, {part}{p.indices([0] * part.rank)} {{{tail}}} :"
        f" {vector.type}, TYPE"
    )
    return insert(p, p.make(text, "tensor", sizes, dims), whole, bounds)


def layout(p, sizes):
    """The attributes of a pack, and the packed sizes."""
    tiled = p.order(len(sizes))[: p.rng.randint(1, len(sizes))]
    tiles = {dim: p.rng.choice([1, 2, 3, sizes[dim]]) for dim in tiled}
    outer = p.order(len(sizes)) if p.chance(0.4) else list(range(len(sizes)))
    text = (
        f"outer_dims_perm = {outer} inner_dims_pos = {tiled} inner_tiles = {list(tiles.values())}"
    )
    return text, [-(-sizes[dim] // tiles.get(dim, 1)) for dim in outer] + list(tiles.values())


def packed_order(p, rank, total):
    """Mostly one that keeps the tiles last."""
    if p.chance(0.2):
        return p.order(total)
    return p.order(rank) + [rank + dim for dim in p.order(total - rank)]


def pack(p):
    t, padding = random_tensor(p, 0), p.constant(-1, "i32")
    if p.chance(0.3):
        t = p.transpose(t, p.order(t.rank))
    elif p.chance(0.7):
        value = padding if p.chance(0.8) else p.constant(-2, "i32")
        t = p.pad(
            t, [int(p.chance(0.1)) for _ in t.sizes], [int(p.chance(0.4)) for _ in t.sizes], value
        )
    text, sizes = layout(p, t.sizes)
    packed = p.make(
        (
            f"linalg.pack {t} padding_value({padding} : i32) {text} into"
            f" {p.data('tensor', sizes)} : {t.type} -> TYPE"
        ),
        "tensor",
        sizes,
    )
    return p.transpose(packed, packed_order(p, t.rank, len(sizes))) if p.chance() else packed


def unpack(p):
    dest = random_tensor(p, 0)
    text, sizes = layout(p, dest.sizes)
    if p.chance():
        order = packed_order(p, dest.rank, len(sizes))
        packed = p.transpose(
            p.data("tensor", [sizes[order.index(dim)] for dim in range(len(sizes))]), order
        )
    else:
        packed = p.data("tensor", sizes)
    plain = p.make(
        f"linalg.unpack {packed} {text} into {dest} : {packed.type} -> TYPE", "tensor", dest.sizes
    )
    return p.transpose(plain, p.order(plain.rank)) if p.chance() else plain


def filled_slice_of_empty(p):
    empty = p.make(f"tensor.empty({p.index(5)}) : TYPE", "tensor", [5, 4], ["?", 4])
    twice = p.make(
        f"tensor.concat dim(0) {empty}, {empty} : (TYPE, TYPE) -> TYPE", "tensor", [10, 4], ["?", 4]
    )
    flat = p.make(
        f"tensor.collapse_shape {twice} [[0, 1]] : {twice.type} into TYPE", "tensor", [40], ["?"]
    )
    part = p.rng.choice([flat, p.extract_slice(twice)])
    text = f"linalg.fill ins({p.constant(7, 'i32')} : i32) outs({part} : TYPE) -> TYPE"
    return p.make(text, "tensor", part.sizes, part.dims)


def write_case(p):
    kinds = [
        extracts,
        read_of_slice,
        inserts,
        insert_of_write,
        pack,
        pack,
        unpack,
        filled_slice_of_empty,
    ]
    p.show(p.rng.choice(kinds)(p))
