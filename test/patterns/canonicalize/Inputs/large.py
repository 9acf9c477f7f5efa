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
        yield f"%d{i} = tensor.dim %t{random.randrange(i + 2)}, %c : tensor<?xindex>\n{see(f'%d{i}')}"


def chain(insert, extract):
    for i in range(COUNT):
        yield f"%x{i} = arith.constant {i} : i64"
        yield f"%v{i + 1} = " + insert.format(f"%x{i}", f"%v{parent(i)}", random.randrange(100))
        yield f"%e{i} = " + extract.format(f"%v{random.randrange(i + 2)}", random.randrange(120))
        yield f"%i{i} = arith.index_cast %e{i} : i64 to index\n{see(f'%i{i}')}"


def ifs():
    for _ in range(COUNT):
        then, other = (random.choice(["%c", "%d"]) for _ in range(2))
        yield f"scf.if %c {{\nfunc.call @test({then}) : (i1) -> ()"
        yield f"}} else {{\nfunc.call @test({other}) : (i1) -> ()\n}}\nfunc.call @test(%c) : (i1) -> ()"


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
    yield f"scf.yield {', '.join(f'%b{random.randrange(count)}' for _ in range(count))} : {types}\n}}"
    yield from (see(f"%r#{i}") for i in range(count))


vector, array = "vector<120xi64>", "!llvm.array<120 x i64>"
case("%t0: tensor<?xindex>, %x: index", dims())
case(
    f"%v0: {vector}",
    chain(
        "vector.insert {}, {}[{}] : i64 into " + vector, "vector.extract {}[{}] : i64 from " + vector
    ),
)
case(
    f"%v0: {array}",
    chain("llvm.insertvalue {}, {}[{}] : " + array, "llvm.extractvalue {}[{}] : " + array),
)
case("%c: i1, %d: i1", ifs())
case("%c: i1, %d: i1", branches())
case("%x: index, %y: index", loop())
