"""Arithmetic, transfers and contractions on vectors with unit dimensions."""

from shape_program import affine_map, listed, spell


def random_shape(p, least=1):
    return [p.rng.choice([1, 1, 2, 3]) for _ in range(p.rng.randint(least, 3))]


def transfer(p):
    sizes = [p.rng.randint(1, 4) for _ in range(p.rng.randint(2, 3))]
    return p.transfer(p.data(p.rng.choice(["memref", "tensor"]), sizes, p.hide(sizes, 0.5)))


def select(p, v):
    other = p.data("vector", v.sizes)
    less = p.let(f"arith.cmpi slt, {v}, {other} : {v.type}")
    return p.make(
        f"arith.select {less}, {v}, {other} : {spell('vector', v.sizes, 'i1')}, TYPE",
        "vector",
        v.sizes,
    )


def loop(p, v):
    x, bounds = p.fresh(), f"{p.constant(0)} to {p.index(2)} step {p.constant(1)}"
    result = p.make(
        f"scf.for {p.fresh()} = {bounds} iter_args({x} = {v}) -> TYPE {{", "vector", v.sizes
    )
    p.do(f"scf.yield {p.let(f'arith.addi {x}, {v} : {v.type}')} : {v.type}\n}}")
    return result


def part_of(p, v):
    sizes = [p.rng.randint(1, size) for size in v.sizes]
    offsets = [p.rng.randint(0, size - part) for size, part in zip(v.sizes, sizes)]
    count = p.rng.randint(1, v.rank)
    if p.chance():
        tail = f"{{offsets = {offsets[:count]}, sizes = {sizes[:count]}, strides = {[1] * count}}}"
        return p.make(
            f"vector.extract_strided_slice {v} {tail} : {v.type} to TYPE",
            "vector",
            sizes[:count] + v.sizes[count:],
        )
    if count == v.rank or p.chance():
        part = p.data("vector", sizes[-count:])
        tail = f"{{offsets = {offsets}, strides = {[1] * count}}} : {part.type} into TYPE"
        return p.make(f"vector.insert_strided_slice {part}, {v} {tail}", "vector", v.sizes)
    part = p.data("vector", v.sizes[count:])
    return p.make(
        f"vector.insert {part}, {v}{offsets[:count]} : {part.type} into TYPE", "vector", v.sizes
    )


def arithmetic(p):
    v = p.data("vector", random_shape(p))
    for _ in range(2):
        v = p.rng.choice([select, loop, part_of])(p, v)
    return v


def factor(p, shape):
    """As the vectorizer gives it: broadcast from fewer dimensions, and then transposed."""
    order = p.order(len(shape))
    wide = [shape[order.index(dim)] for dim in range(len(shape))]
    narrow = [1 if p.chance(0.1) else size for size in wide[p.rng.randrange(len(shape)) :]]
    v = p.data("vector", narrow)
    return p.transpose(p.make(f"vector.broadcast {v} : {v.type} to TYPE", "vector", wide), order)


def reduction(p):
    shape = random_shape(p, 2)
    reduced = sorted(p.order(len(shape))[: p.rng.randrange(1, len(shape))])
    acc = p.data("vector", [size for dim, size in enumerate(shape) if dim not in reduced])
    product = p.make(f"arith.muli {factor(p, shape)}, {factor(p, shape)} : TYPE", "vector", shape)
    kind = p.rng.choice(["add", "add", "add", "maxsi"])
    text = f"vector.multi_reduction <{kind}>, {product}, {acc} {reduced} : {product.type} to TYPE"
    return p.make(text, "vector", acc.sizes)


def contraction(p):
    sizes = [p.rng.choice([1, 2, 3]) for _ in "bmnk"]
    loops = [p.rng.sample(used, 3) for used in ([0, 1, 3], [0, 2, 3], [0, 1, 2])]
    lhs, rhs, acc = (factor(p, [sizes[loop] for loop in used]) for used in loops)
    maps = listed(affine_map(4, used) for used in loops)
    result = p.make(
        (
            f'vector.contract {{indexing_maps = {maps}, iterator_types = ["parallel", "parallel", '
            f'"parallel", "reduction"]}} {lhs}, {rhs}, {acc} : {lhs.type}, {rhs.type} into TYPE'
        ),
        "vector",
        acc.sizes,
    )
    return p.transpose(result, p.order(3))


def write_case(p):
    p.show(p.rng.choice([transfer, transfer, arithmetic, reduction, contraction])(p))
