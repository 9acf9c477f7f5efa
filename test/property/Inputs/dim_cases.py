"""A chain of ops on a tensor, and the sizes of some of its links."""

from shape_program import Program, Shaped, affine_map, listed


def pad(p, t):
    low, high = ([p.rng.randrange(3) for _ in t.sizes] for _ in range(2))
    return p.pad(t, low, high, p.constant(0, "i32"), dynamic=0.3)


def concat(p, t):
    dim = p.rng.randrange(t.rank)
    sizes, dims = list(t.sizes), list(t.dims)
    sizes[dim], dims[dim] = p.rng.randint(1, 3), "?"
    other = p.data("tensor", sizes, dims)
    sizes[dim] += t.sizes[dim]
    return p.make(
        f"tensor.concat dim({dim}) {t}, {other} : ({t.type}, {other.type}) -> TYPE",
        "tensor",
        sizes,
        dims,
    )


def copy(p, t, output_map, sizes, dims):
    init, x, y = p.data("tensor", sizes, dims), p.fresh(), p.fresh()
    maps = listed([affine_map(t.rank, range(t.rank)), output_map])
    iterators = listed(['"reduction"'] * t.rank)
    text = (
        f"linalg.generic {{indexing_maps = {maps}, iterator_types = {iterators}}} "
        f"ins({t} : {t.type}) outs({init} : TYPE) "
        f"{{\n^bb0({x}: i32, {y}: i32):\nlinalg.yield {x} : i32\n}} -> TYPE"
    )
    return p.make(text, "tensor", sizes, dims)


def summed_map(p, t):
    """The output is indexed by a sum of loops, and is longer than they reach."""
    loops = [f"d{dim}" for dim in range(t.rank)]
    total = f"affine_map<({', '.join(loops)}) -> ({' + '.join(loops)} + 1)>"
    return copy(p, t, total, [sum(t.sizes) + p.rng.randint(1, 2)], ["?"])


def transpose(p, t):
    order = p.order(t.rank)
    sizes, dims = ([row[dim] for dim in order] for row in (t.sizes, t.dims))
    return copy(p, t, affine_map(t.rank, order), sizes, dims)


def elementwise(p, t):
    return p.make(
        f"arith.addi {t}, {p.data('tensor', t.sizes, t.dims)} : TYPE", "tensor", t.sizes, t.dims
    )


def to_dynamic(p, t):
    return p.make(f"tensor.cast {t} : {t.type} to TYPE", "tensor", t.sizes, ["?"] * t.rank)


def same_type(p, t):
    """A step that keeps a dynamic type, and perhaps the sizes."""
    return p.rng.choice([elementwise, concat, pad, branch, transpose])(p, t)


def loop(p, t):
    """Runs once or not at all, so that its sizes are those of one end of its body."""
    t, trips = to_dynamic(p, t), p.rng.randrange(2)
    bounds = f"{p.constant(0)} to {p.index(trips)} step {p.constant(1)}"
    carried = Shaped(p.fresh(), "tensor", t.sizes, t.dims)
    result = p.make(
        f"scf.for {p.fresh()} = {bounds} iter_args({carried} = {t}) -> TYPE {{",
        "tensor",
        t.sizes,
        t.dims,
    )
    last = same_type(p, carried)
    p.do(f"scf.yield {last} : {t.type}\n}}")
    result.sizes = last.sizes if trips else t.sizes
    return result


def branch(p, t):
    t, taken = to_dynamic(p, t), p.rng.randrange(2)
    condition = p.let(f"arith.cmpi eq, {p.index(taken)}, {p.constant(0)} : index")
    result, ends = p.make(f"scf.if {condition} -> TYPE {{", "tensor", t.sizes, t.dims), []
    for closing in ("} else {", "}"):
        ends.append(same_type(p, t))
        p.do(f"scf.yield {ends[-1]} : {t.type}\n{closing}")
    result.sizes = ends[taken].sizes
    return result


def write_case(p):
    sizes = [p.rng.randint(1, 4) for _ in range(p.rng.randint(1, 3))]
    t = p.data("tensor", sizes, p.hide(sizes, 0.7))
    steps = [pad, concat, Program.collapse, Program.expand, summed_map, elementwise, loop, branch]
    steps += [Program.extract_slice, transpose]
    for remaining in reversed(range(4)):
        t = p.rng.choice(steps)(p, t)
        for dim in range(t.rank):
            if not remaining or p.chance(0.3):
                p.do(
                    f"vector.print {p.let(f'tensor.dim {t}, {p.constant(dim)} : {t.type}')} : index"
                )
