"""Steps in the arith and affine dialects."""

from math import prod

from .builder import BOOL, FLOATS, INDEX, INTEGERS, Type, commas, need

WIDTHS = {"i1": 1, "i3": 3, "i8": 8, "i16": 16, "i32": 32, "i64": 64}
WIDTHS |= {"f16": 16, "bf16": 16, "f32": 32, "f64": 64}
WRAPPING = ["addi", "addi", "subi", "subi", "muli", "shli"]
TOTAL = "andi ori xori xori minsi maxsi minui maxui shrsi shrui".split()
DIVIDING = "divsi divui remsi remui ceildivsi ceildivui floordivsi".split()
FLOATING = "addf subf mulf divf remf minimumf maximumf minnumf maxnumf".split()
INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_PREDICATES = "false true ord uno oeq one olt ole ogt oge ueq une ult ule ugt uge".split()


def operand(b):
    return b.find(lambda type: type.kind != "memref") or b.pick(
        b.choose("scalar", "scalar", "scalar", "vector", "tensor")
    )


def partner(b, x):
    if b.chance(0.4) and (x.type.fixed or x.type.kind == "vector"):
        return b.constant(x.type)
    return b.get(x.type)


def overflow(b):
    return b.choose("", "", "", "overflow<nsw>", "overflow<nuw>", "overflow<nsw, nuw>")


def binary(b):
    x = operand(b)
    x, y = b.shuffled([x, partner(b, x)])
    if x.type.element in FLOATS:
        name = b.choose(*FLOATING)
    else:
        name = b.choose(*b.choose(WRAPPING, WRAPPING, TOTAL, TOTAL, DIVIDING))
    flags = overflow(b) if name in WRAPPING else ""
    if name in ("divsi", "divui", "shrsi", "shrui") and b.chance(0.2):
        flags = "exact"
    b.op(f"arith.{name} {x}, {y} {flags} : {x.type}", x.type)


def chain(b):
    """Ops with the same flags on a narrow value, each with a constant or an earlier operand."""
    type = Type("scalar", b.choose("i1", "i3", "i3", "i3", "i8"))
    x = b.argument(type)
    flags, earlier = overflow(b), [x, b.argument(type)]
    for _ in range(b.between(2, 3)):
        earlier.append(b.choose(b.constant(type), b.constant(type), *earlier))
        name = b.choose(*WRAPPING, *WRAPPING, b.choose(*TOTAL), b.choose(*DIVIDING))
        pair = commas(b.shuffled([x, earlier[-1]]))
        x = b.emit(f"arith.{name} {pair} {flags if name in WRAPPING else ''} : {type}", type)
    b.values.append(x)


def negate(b):
    x = operand(b)
    need(x.type.element in FLOATS)
    b.op(f"arith.negf {x.typed}", x.type)


def extended(b):
    x = operand(b)
    need(x.type.element in WIDTHS.keys() - FLOATS)
    operands = f"{x}, {partner(b, x)} : {x.type}"
    if b.chance(0.3):
        b.op(f"arith.addui_extended {operands}, {x.type.of('i1')}", x.type, x.type.of("i1"))
    else:
        b.op(f"arith.mul{b.choose('si', 'ui')}_extended {operands}", x.type, x.type)


def compare(b):
    x = operand(b)
    floating = x.type.element in FLOATS
    name, predicates = ("cmpf", FLOAT_PREDICATES) if floating else ("cmpi", INTEGER_PREDICATES)
    pair = commas(b.shuffled([x, partner(b, x)]))
    b.op(f"arith.{name} {b.choose(*predicates)}, {pair} : {x.type}", x.type.of("i1"))


def select(b):
    x = operand(b)
    condition = b.get(b.choose(BOOL, x.type.of("i1")))
    pair = commas(b.shuffled([x, partner(b, x)]))
    types = x.type if condition.type == BOOL else f"{condition.type}, {x.type}"
    b.op(f"arith.select {condition}, {pair} : {types}", x.type)


def conversions(source, target):
    if "index" in (source, target):
        return [] if {source, target} & {*FLOATS} else ["index_cast", "index_castui"]
    names = ["bitcast"] if WIDTHS[source] == WIDTHS[target] else []
    if (source in FLOATS) != (target in FLOATS):
        return names + (["fptosi", "fptoui"] if source in FLOATS else ["sitofp", "uitofp"])
    if WIDTHS[source] < WIDTHS[target]:
        return ["extf"] if source in FLOATS else ["extsi", "extui"]
    return names or (["truncf"] if source in FLOATS else ["trunci"])


def convert(b):
    x = operand(b)
    for _ in range(b.choose(1, 1, 2, 3)):
        target = x.type.of(b.choose(b.element, *INTEGERS, *FLOATS))
        names = conversions(x.type.element, target.element)
        need(names and target != x.type)
        name = b.choose(*names)
        flags = overflow(b) if name == "trunci" else ""
        if b.chance(0.2):
            b.op(f"arith.{name} {b.get(x.type)} {flags} : {x.type} to {target}", target)
        x = b.op(f"arith.{name} {x} {flags} : {x.type} to {target}", target)


def small_index(b):
    return (b.chance(0.6) and b.find(INDEX.__eq__)) or b.index(b.between(-2, 12))


def expression(b, depth):
    if depth == 0:
        return b.choose("d0", "d1", "s0", "s0", str(b.between(-4, 8)))
    left = expression(b, depth - 1)
    if b.chance(0.45):
        return f"({left} {b.choose('+', '-')} {expression(b, b.between(0, depth - 1))})"
    if b.chance(0.3):
        return f"({left} * {b.choose(-2, -1, 2, 4, 6, 's0')})"
    return f"({left} {b.choose('mod', 'floordiv', 'ceildiv')} {b.choose(1, 2, 3, 4, 4, 8, 's0')})"


def affine(b):
    need(b.depth == 0)
    name = b.choose("apply", "apply", "min", "max")
    results = commas(
        expression(b, b.between(1, 3)) for _ in range(1 if name == "apply" else b.between(1, 3))
    )
    operands = f"({small_index(b)}, {small_index(b)})[{small_index(b)}]"
    b.op(f"affine.{name} affine_map<(d0, d1)[s0] -> ({results})>{operands}", INDEX)


def linearize(b):
    """Splits an index and joins it again, or the other way round, by related bases."""
    basis = [b.choose(1, 2, 2, 3, 4) for _ in range(b.between(1, 4))]
    parts = [b.index(b.between(0, size - 1)) for size in basis]
    index = b.index(b.between(0, prod(basis) - 1))
    joins = b.chance(0.5)
    for _ in range(b.between(1, 3)):
        if joins and b.chance(0.4):
            at, size = b.between(0, len(basis)), b.choose(1, 2, 3)
            basis.insert(at, size)
            parts.insert(at, b.index(b.between(0, size - 1)))
        if not joins and b.chance(0.6):
            sizes = (prod(basis[i] for i in group) for group in b.groups(len(basis)))
            basis = [factor for size in sizes for factor in b.factors(size)]
        stated = b.mixed(basis[b.choose(0, 0, 1) :])
        if joins:
            disjoint = b.choose("", "disjoint")
            index = b.op(
                f"affine.linearize_index {disjoint} [{commas(parts)}] by ({stated}) : index", INDEX
            )
        else:
            types = [INDEX] * len(basis)
            parts = b.op(
                f"affine.delinearize_index {index} into ({stated}) : {commas(types)}", *types
            )
            parts = parts if len(basis) > 1 else [parts]
        joins = not joins


STEPS = [binary] * 5 + [chain, chain, negate, extended, compare, compare, select, convert, convert]
INDEX_STEPS = [affine, affine, linearize]
