"""Prints seeded cases that are large enough for each fast path, and for upstream."""

import random

random.seed(1)
COUNT = 300


def case(arguments, lines):
    print("func.func private @see(index)\nfunc.func private @test(i1)")
    print(f"func.func @f({arguments}) {{", *lines, "return\n}\n// -----", sep="\n")


def see(value):
    return f"func.call @see({value}) : (index) -> ()"


def parent(i):
    """Mostly a chain, with a branch now and then."""
    return i if random.random() < 0.98 else random.randrange(i + 1)


def dims():
    yield "%c = arith.constant 0 : index"
    for i in range(COUNT):
        yield f"%t{i + 1} = tensor.insert %x into %t{parent(i)}[%x] : tensor<?xindex>"
        yield f"%d{i} = tensor.dim %t{random.randrange(i + 2)}, %c : tensor<?xindex>"
        yield see(f"%d{i}")


def chain(insert, extract):
    for i in range(COUNT):
        yield f"%x{i} = arith.constant {i} : i64"
        yield f"%v{i + 1} = " + insert.format(f"%x{i}", f"%v{parent(i)}", random.randrange(100))
        yield f"%e{i} = " + extract.format(f"%v{random.randrange(i + 2)}", random.randrange(120))
        yield f"%i{i} = arith.index_cast %e{i} : i64 to index\n{see(f'%i{i}')}"


def tiles(write, read):
    """On a grid, but for one now and then."""

    def offset():
        return 2 * random.randrange(100) + (random.random() < 0.01)

    yield from (f"%o{i} = arith.constant {i} : index" for i in range(200))
    for i in range(COUNT):
        yield f"%x{i} = arith.constant dense<{i}> : vector<1x2xi64>"
        yield f"%v{i + 1} = " + write.format(f"%x{i}", f"%v{parent(i)}", offset())
    for i in range(COUNT):
        yield f"%e{i} = " + read.format(f"%v{random.choice([COUNT, COUNT // 2])}", offset())
        yield f"vector.print %e{i} : vector<1x2xi64>"


def ifs():
    for _ in range(COUNT):
        then, other = (random.choice(["%c", "%d"]) for _ in range(2))
        yield f"scf.if %c {{\nfunc.call @test({then}) : (i1) -> ()"
        yield f"}} else {{\nfunc.call @test({other}) : (i1) -> ()\n}}"
        yield "func.call @test(%c) : (i1) -> ()"


def branches():
    for i in range(COUNT):
        yield f"cf.cond_br %c, ^then{i}, ^join{i}\n^then{i}:"
        yield f"func.call @test({random.choice(['%c', '%d'])}) : (i1) -> ()\ncf.br ^join{i}"
        yield f"^join{i}:\nfunc.call @test(%c) : (i1) -> ()"


def loop():
    count = 60
    types = ", ".join(["index"] * count)
    starts = ", ".join(f"%a{i} = {random.choice(['%x', '%y'])}" for i in range(count))
    yield f"%r:{count} = scf.for %i = %x to %y step %x iter_args({starts}) -> ({types}) {{"
    yield from (f"%b{i} = arith.xori %a{i}, %i : index\n{see(f'%b{i}')}" for i in range(count))
    nexts = ", ".join(f"%b{random.randrange(count)}" for _ in range(count))
    yield f"scf.yield {nexts} : {types}\n}}"
    yield from (see(f"%r#{i}") for i in range(count))


vector, array = "vector<120xi64>", "!llvm.array<120 x i64>"
case("%t0: tensor<?xindex>, %x: index", dims())
case(
    f"%v0: {vector}",
    chain(
        "vector.insert {}, {}[{}] : i64 into " + vector,
        "vector.extract {}[{}] : i64 from " + vector,
    ),
)
case(
    f"%v0: {array}",
    chain("llvm.insertvalue {}, {}[{}] : " + array, "llvm.extractvalue {}[{}] : " + array),
)
tile, row, rows = "vector<1x2xi64>", "vector<1x202xi64>", "tensor<?x202xi64>"
strides, inside = "strides = [1, 1]}}", "{{in_bounds = [true, true]}}"
case(
    f"%v0: {row}",
    tiles(
        "vector.insert_strided_slice {}, {} {{offsets = [0, {}], " f"{strides} : {tile} into {row}",
        "vector.extract_strided_slice {} {{offsets = [0, {}], sizes = [1, 2], "
        f"{strides} : {row} to {tile}",
    ),
)
case(
    f"%v0: {rows}, %i: index, %pad: i64",
    tiles(
        "vector.transfer_write {}, {}[%i, %o{}] " f"{inside} : {tile}, {rows}",
        "vector.transfer_read {}[%i, %o{}], %pad " f"{inside} : {rows}, {tile}",
    ),
)
case("%c: i1, %d: i1", ifs())
case("%c: i1, %d: i1", branches())
case("%x: index, %y: index", loop())
