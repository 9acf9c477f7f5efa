"""An access through a few views of a buffer."""

from shape_program import listed, row_major, spell


def times(left, right):
    if 0 in (left, right):
        return 0
    return left * right if isinstance(left, int) and isinstance(right, int) else "?"


def view(p, text, sizes, dims, strides, offset):
    result = p.make(text, "memref", sizes, dims, f", strided<{listed(strides)}, offset: {offset}>")
    result.strides, result.offset = strides, offset
    return result


def subview(p, m):
    bounds, kept, sizes, dims = p.window(m.sizes)
    parts = [m.offset, *map(times, bounds[0], m.strides)]
    strides = [times(bounds[2][dim], m.strides[dim]) for dim in kept]
    text = f"memref.subview {m}{' '.join(map(listed, bounds))} : {m.type} to TYPE"
    return view(p, text, sizes, dims, strides, "?" if "?" in parts else sum(parts))


def access(p, m):
    at = [p.rng.randrange(size) for size in m.sizes]
    place, kind = f"{m}{p.indices(at)}", p.rng.randrange(6)
    if kind == 0:
        p.do(f"vector.print {p.let(f'memref.load {place} : {m.type}')} : i32")
    elif kind == 1:
        p.do(f"memref.store {p.constant(-5, 'i32')}, {place} : {m.type}")
    elif kind == 2 and m.strides[-1] == 1:
        shape = [m.sizes[-1] - at[-1]]
        if p.chance():
            p.show(p.make(f"vector.load {place} : {m.type}, TYPE", "vector", shape))
        else:
            p.do(
                f"vector.store {p.data('vector', shape)}, {place} : {m.type},"
                f" {spell('vector', shape)}"
            )
    elif (changed := p.transfer(m)) is not m:
        p.show(changed)


def write_case(p):
    sizes = [p.rng.choice([1, 3, 4, 6]) for _ in range(p.rng.randint(1, 3))]
    m = buffer = p.data("memref", sizes, p.hide(sizes))
    for _ in range(p.rng.choice([0, 0, 1, 2])):
        m = p.rng.choice([p.collapse, p.expand])(m)
    m.strides = ["?" if "?" in m.dims[dim + 1 :] else n for dim, n in enumerate(row_major(m.sizes))]
    m.offset = 0
    for _ in range(p.rng.randint(m is buffer, 2)):
        m = subview(p, m)
    access(p, m)
    access(p, m)
    p.show(m)
    p.show(buffer)
