"""Steps with control flow, whose values are often repeated, unchanged or dead."""

from .arith import expression, small_index
from .builder import BOOL, INDEX, Dim, Type, block, commas, need, typed_list, types_of


def some_values(b):
    values = [
        b.find(lambda type: type.kind != "memref") or b.pick("scalar")
        for _ in range(b.between(0, 3))
    ]
    return values + b.subset(values[:1])


def yielding_block(b, likely, *arguments, dialect="scf"):
    """A block that yields values of the same types as `likely`, and often those."""
    with b.region(*arguments) as lines:
        b.grow(b.between(0, 2))
        results = [value if b.chance(0.3) else b.get(value.type) for value in likely]
        b.emit(f"{dialect}.yield {typed_list(results)}")
    return block(lines)


def branch(b):
    condition = b.get(BOOL)
    for _ in range(b.choose(1, 1, 2)):
        values = some_values(b) + b.subset([condition])
        then, otherwise = yielding_block(b, values), yielding_block(b, values)
        b.op(
            f"scf.if {condition} -> ({types_of(values)}) {then} else {otherwise}",
            *(v.type for v in values),
        )
        if b.chance(0.3):
            condition = b.emit(f"arith.xori {condition}, {b.constant(BOOL).typed}", BOOL)


def switch(b):
    values = some_values(b)
    cases = " ".join(f"case {key} {yielding_block(b, values)}" for key in b.subset([0, 1, 2]))
    arrow = f"-> {types_of(values)}" if values else ""
    default = yielding_block(b, values)
    b.op(
        f"scf.index_switch {b.index(b.between(0, 3))} {arrow} {cases} default {default}",
        *(v.type for v in values),
    )


def execute(b):
    values = some_values(b)
    b.op(
        f"scf.execute_region -> ({types_of(values)}) {yielding_block(b, values)}",
        *(v.type for v in values),
    )


def bindings(names, values):
    return commas(f"{name} = {value}" for name, value in zip(names, values))


def iter_args(names, inits):
    return f"iter_args({bindings(names, inits)}) -> ({types_of(inits)})" if inits else ""


def loop(b):
    inits = some_values(b)
    counter = b.choose(INDEX, INDEX, Type("scalar", "i8"))
    if counter == INDEX:
        low, step = b.index(b.between(-2, 3)), b.index(b.between(1, 3))
        high = b.index(b.between(-2, 5))
    else:
        low, high = b.get(counter), b.get(counter)
        step = b.emit(f"arith.constant {b.choose(1, 7, 50, 100)} : i8", counter)
    if b.chance(0.3):
        flags = b.choose("", "overflow<nsw>", "overflow<nuw>")
        high = b.emit(f"arith.addi {low}, {b.choose(high, step)} {flags} : {counter}", counter)
    i, carried = b.fresh(counter), [b.fresh(value.type) for value in inits]
    body = yielding_block(b, b.choose(carried, inits), i, *carried)
    b.op(
        f"scf.for {b.choose('', '', 'unsigned')} {i} = {low} to {high} step {step} "
        f"{iter_args(carried, inits)} : {counter} {body}",
        *(v.type for v in inits),
    )


def while_loop(b):
    inits = [b.index(0)] + some_values(b)
    before = [b.fresh(value.type) for value in inits]
    limit = b.index(b.between(0, 3))
    with b.region(*before) as head:
        b.grow(b.between(0, 1))
        goes_on = b.op(f"arith.cmpi {b.choose('slt', 'ne')}, {before[0]}, {limit.typed}", BOOL)
        values = b.choose(before[1:], some_values(b)) + b.subset([goes_on])
        if values and b.chance(0.5):
            then = yielding_block(b, values)
            others = [b.choose(*(w for w in values if w.type == v.type)) for v in values]
            otherwise = block([f"scf.yield {typed_list(others)}"])
            picked = b.emit(
                f"scf.if {goes_on} -> ({types_of(values)}) {then} else {otherwise}",
                *(v.type for v in values),
            )
            values = [picked] if len(values) == 1 else picked
        forwarded = b.shuffled([before[0]] + values + b.subset(values))
        b.emit(f"scf.condition({goes_on}) {typed_list(forwarded)}")
    after = [b.fresh(value.type) for value in forwarded]
    with b.region(*after) as body:
        i = after[forwarded.index(before[0])]
        if b.chance(0.3):
            predicate = b.choose("slt", "sge", "eq", "ne")
            b.op(f"arith.cmpi {predicate}, {commas(b.shuffled([i, limit]))} : index", BOOL)
        b.grow(b.between(0, 2))
        results = [b.emit(f"arith.addi {i}, {b.index(1).typed}", INDEX)]
        b.emit(f"scf.yield {typed_list(results + [b.get(value.type) for value in inits[1:]])}")
    body.insert(0, f"^bb0({commas(value.typed for value in after)}):")
    b.op(
        f"scf.while ({bindings(before, inits)}) : ({types_of(inits)}) -> ({types_of(after)}) "
        f"{block(head)} do {block(body)}",
        *(v.type for v in after),
    )


def forall(b):
    """Each iteration rewrites one row of each output, or leaves that output alone."""
    x = b.pick("tensor")
    need(x.type.rank and x.type.sizes[0])
    outputs = [x] + b.subset([b.get(x.type)])
    shared = [b.fresh(x.type) for _ in outputs]
    i, unit = b.fresh(INDEX), b.fresh(INDEX)
    dims = (Dim(1),) + tuple(b.dim("tensor", size) for size in x.type.sizes[1:])
    row = x.type.shaped(dims[b.choose(0, 1) :])
    with b.region(i, unit) as lines:
        lists = f"[{commas([i] + [0] * (x.type.rank - 1))}] [{b.sizes(dims)}] {[1] * x.type.rank}"
        inserts = []
        for output in shared:
            b.op(f"tensor.extract_slice {b.choose(x, *shared)}{lists} : {x.type} to {row}", row)
            b.grow(b.between(0, 1))
            if b.chance(0.8):
                inserts.append(
                    f"tensor.parallel_insert_slice {b.get(row)} into {output}{lists} "
                    f": {row} into {x.type}"
                )
        b.emit(f"scf.forall.in_parallel {block(inserts)}")
    rows, start = x.type.sizes[0], b.between(0, 2)
    low, high = [b.choose(0, 0, rows - 1), start], [
        b.choose(rows, b.between(0, rows)),
        start + b.choose(0, 1, 1, 1),
    ]
    b.op(
        f"scf.forall ({i}, {unit}) = ({b.mixed(low)}) to ({b.mixed(high)}) "
        f"step ({b.mixed([b.choose(1, 1, 2), b.choose(1, 2)])}) "
        f"shared_outs({bindings(shared, outputs)}) -> ({types_of(outputs)}) {block(lines)}",
        *(v.type for v in outputs),
    )


def affine_loop(b):
    need(b.depth == 0)
    inits = some_values(b)
    bounds = []
    for name in ("max", "min"):
        terms = commas(expression(b, b.choose(0, 1)) for _ in range(b.choose(1, 1, 2)))
        operands = f"({small_index(b)}, {small_index(b)})[{small_index(b)}]"
        computed = f"{name} affine_map<(d0, d1)[s0] -> ({terms})>{operands}"
        bounds.append(b.choose(computed, b.between(-2, 5), b.between(0, 3)))
    i, carried = b.fresh(INDEX), [b.fresh(value.type) for value in inits]
    with b.region(i, *carried) as lines:
        for _ in range(b.choose(0, 0, 1, 2)):
            operands = f"({i}, {b.index(b.between(0, 4))})[{b.index(b.between(1, 4))}]"
            map = f"affine_map<(d0, d1)[s0] -> ({expression(b, b.between(1, 3))})>"
            result = b.emit(f"affine.apply {map}{operands}", INDEX)
            b.op(f"arith.addi {result}, {b.get(INDEX).typed}", INDEX)
        b.emit(f"affine.yield {typed_list([b.get(value.type) for value in inits])}")
    b.op(
        f"affine.for {i} = {bounds[0]} to {bounds[1]} step {b.choose(1, 1, 2, 4)} "
        f"{iter_args(carried, inits)} {block(lines)}",
        *(v.type for v in inits),
    )


def affine_branch(b):
    need(b.depth == 0)
    values = some_values(b)
    terms = commas(
        f"{expression(b, b.between(0, 2))} {b.choose('>=', '>=', '==')} 0"
        for _ in range(b.between(1, 2))
    )
    operands = f"({small_index(b)}, {small_index(b)})[{small_index(b)}]"
    then, otherwise = (yielding_block(b, values, dialect="affine") for _ in range(2))
    b.op(
        f"affine.if affine_set<(d0, d1)[s0] : ({terms})>{operands} -> ({types_of(values)}) "
        f"{then} else {otherwise}",
        *(v.type for v in values),
    )


def branches(b):
    """Blocks that branch forward, on few conditions, and often only pass their values on."""
    result = b.pick("scalar").type
    conditions = [b.get(BOOL), b.get(BOOL)]
    small = Type("scalar", "i2")
    key = b.choose(b.argument(small), b.emit("arith.constant 1 : i2", small))
    count = b.between(2, 6)
    signatures = [[]] + [b.subset([result, BOOL]) for _ in range(count - 1)]
    text = []
    for here, signature in enumerate(signatures):
        arguments = [b.fresh(type) for type in signature]
        with b.region(*conditions, *arguments) as lines:

            def target():
                there = b.between(here + 1, count - 1)
                values = [b.find(t.__eq__) or b.argument(t) for t in signatures[there]]
                return f"^b{there}({typed_list(values)})" if values else f"^b{there}"

            b.grow(b.choose(0, 0, 0, 1))
            if here == count - 1 or b.chance(0.1):
                b.emit(f"scf.yield {b.get(result).typed}")
            elif b.chance(0.3):
                b.emit(f"cf.br {target()}")
            elif b.chance(0.6):
                condition = b.find(BOOL.__eq__) or conditions[0]
                b.emit(f"cf.cond_br {condition}, {target()}, {target()}")
            else:
                cases = [f"{name}: {target()}" for name in ["default", *b.subset([0, 1, -1])]]
                b.emit(f"cf.switch {key.typed}, [{commas(cases)}]")
        text += [f"^b{here}({commas(a.typed for a in arguments)}):"] + lines
    b.op(f"scf.execute_region -> {result} {block(text)}", result)


STEPS = [branch, branch, branch, switch, execute, loop, loop, while_loop, while_loop, forall]
STEPS += [affine_loop, affine_branch, branches]
