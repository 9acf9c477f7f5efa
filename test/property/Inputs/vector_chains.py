"""vector_chains.py SEED COUNT PROFILE...: random chains of vector shape ops keep their elements.

An interpreter tracks which element of the arguments ends up where, before and after each
profile. It gives a scalable dimension twice its base size.
"""

import itertools
import math
import random
import re
import subprocess
import sys

SIZES = ["1", "1", "1", "2", "2", "3", "4"]


def spell(shape):
    return "i32" if shape is None else f"vector<{'x'.join([*shape, 'i32'])}>"


def parse_shape(text):
    return None if text == "i32" else text[len("vector<") : -1].split("x")[:-1]


def sizes(shape):
    return [2 * int(dim[1:-1]) if "[" in dim else int(dim) for dim in shape or []]


def points(shape):
    return list(itertools.product(*map(range, sizes(shape))))


def non_unit(shape):
    return [dim for dim in shape if dim != "1"]


def with_units(rng, dims):
    shape = list(dims)
    for _ in range(rng.randrange(3)):
        shape.insert(rng.randint(0, len(shape)), "1")
    return shape


def regrouped(rng, shape):
    left, dims = math.prod(sizes(shape)), []
    while left > 1:
        dims.append(rng.choice([n for n in range(2, left + 1) if left % n == 0]))
        left //= dims[-1]
    return with_units(rng, map(str, dims))


def random_step(rng, value, shape, arguments):
    """The text of an op on `value`, and the shape of its result."""
    old = spell(shape)
    kind = rng.choice(["units", "units", "reshape", "transpose", "broadcast", "extract", "insert"])
    if shape is not None and kind in ("units", "reshape"):
        fixed = kind == "reshape" and "[" not in old
        new = regrouped(rng, shape) if fixed else with_units(rng, non_unit(shape))
        return f"vector.shape_cast {value} : {old} to {spell(new)}", new
    if shape and kind == "transpose":
        order = rng.sample(range(len(shape)), len(shape))
        new = [shape[dim] for dim in order]
        return f"vector.transpose {value}, {order} : {old} to {spell(new)}", new
    if shape and kind == "extract":
        at = [rng.randrange(int(dim.strip("[]"))) for dim in shape[: rng.randint(1, len(shape))]]
        new = shape[len(at) :] or None
        return f"vector.extract {value}{at} : {spell(new)} from {old}", new
    grow = SIZES if len(points(shape)) < 24 else ["1"]
    lead = [rng.choice(grow) for _ in range(rng.randint(not shape, 2))]
    if kind == "insert" and lead and shape != []:
        new = lead + (shape or [])
        arguments.append(new)
        at = [rng.randrange(int(dim)) for dim in lead]
        return f"vector.insert {value}, %arg{len(arguments) - 1}{at} : {old} into {spell(new)}", new
    new = lead + [rng.choice(grow) if dim == "1" else dim for dim in shape or []]
    return f"vector.broadcast {value} : {old} to {spell(new)}", new


def random_function(rng, name):
    shape = [rng.choice(SIZES + ["[1]", "[2]"] * (name % 4 == 0)) for _ in range(rng.randrange(4))]
    arguments, lines, results, value = [shape], [], [], "%arg0"
    length = rng.randint(1, 5)
    for step in range(length):
        text, shape = random_step(rng, value, shape, arguments)
        value = f"%v{step}"
        lines.append(f"{value} = {text}")
        if step == length - 1 or rng.random() < 0.15:
            results.append((value, spell(shape)))
    values, types = (", ".join(column) for column in zip(*results))
    signature = ", ".join(f"%arg{i}: {spell(shape)}" for i, shape in enumerate(arguments))
    body = "\n".join(lines)
    return f"func.func @f{name}({signature}) -> ({types}) {{\n{body}\nreturn {values} : {types}\n}}"


def execute(op, operands, numbers, old, new):
    """Values are dictionaries from positions to the elements of the arguments."""
    source, at = operands[0], tuple(numbers)
    if op == "shape_cast":
        return dict(zip(points(new), (source[point] for point in points(old)), strict=True))
    if op == "transpose":
        return {tuple(point[dim] for dim in numbers): source[point] for point in source}
    if op == "extract":
        return {point: source[at + point] for point in points(new)}
    if op == "insert":
        return operands[1] | {at + point: source[point] for point in source}
    assert op == "broadcast", op
    added = len(new) - len(old or [])
    return {
        point: source[tuple(i % size for i, size in zip(point[added:], sizes(old)))]
        for point in points(new)
    }


def interpret(function):
    """The results, and for each op its name, shapes and whether it only reshapes."""
    header, *lines = function.strip().splitlines()
    values = {
        name: {point: (name, point) for point in points(parse_shape(text))}
        for name, text in re.findall(r"(%arg\d+): (i32|vector<.*?>)", header)
    }
    ops = []
    for line in lines:
        head, _, types = line.strip().partition(" : ")
        names = re.findall(r"%\w+", head)
        if head.startswith("return"):
            return [values[name] for name in names], ops
        op = re.search(r"vector\.(\w+)", head)[1]
        old, new = map(parse_shape, re.split(" to | into | from ", types))
        if op == "extract":
            old, new = new, old
        numbers = [int(n) for n in re.findall(r"\d+", head.partition("[")[2])]
        source = values[names[1]]
        result = execute(op, [values[name] for name in names[1:]], numbers, old, new)
        values[names[0]] = result
        in_order = [result[p] for p in points(new)] == [source[p] for p in points(old)]
        ops.append((op, old, new, in_order and len(set(source.values())) == len(source)))
    raise ValueError(function)


def breaks_form(profile, op, old, new, only_reshapes):
    if old is None or new is None:
        return False
    if "structured" in profile:
        return op == "shape_cast" and non_unit(old) == non_unit(new)
    return op != "shape_cast" and only_reshapes


def canonform(profile, text):
    command = ["canonform", f"--profile={profile}"]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def main(seed, count, *profiles):
    rng = random.Random(int(seed))
    functions = [random_function(rng, name) for name in range(int(count))]
    expected = [interpret(function) for function in functions]
    for profile in profiles:
        output = canonform(profile, "\n".join(functions))
        assert canonform(profile, output) == output, f"{profile}: a second run changed the IR"
        rewritten = output.split("func.func")[1:]
        repaired = 0
        for before, (results, old_ops), after in zip(functions, expected, rewritten, strict=True):
            actual, new_ops = interpret(after)
            assert actual == results, f"{profile}: other elements\n{before}\n{after}"
            assert not any(breaks_form(profile, *op) for op in new_ops), f"{profile}:\n{after}"
            repaired += any(breaks_form(profile, *op) for op in old_ops)
        assert repaired > len(functions) / 5, f"{profile}: too few chains needed a rewrite"


main(*sys.argv[1:])
