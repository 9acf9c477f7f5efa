"""Builds one function, knowing the run-time size of every dimension and index."""

from contextlib import contextmanager
from math import prod
from typing import NamedTuple

INTEGERS = ["i1", "i3", "i8", "i16", "i32", "i64", "index"]
FLOATS = ["f16", "bf16", "f32", "f64"]
VSCALE = 2
MAX_ELEMENTS = 200


class Skip(Exception):
    """The step does not fit the values at hand."""


def need(condition):
    if not condition:
        raise Skip


def commas(items):
    return ", ".join(map(str, items))


def affine_map(rank, results):
    terms = commas("0" if i is None else f"d{i}" for i in results)
    return f"affine_map<({commas(f'd{i}' for i in range(rank))}) -> ({terms})>"


class Dim(NamedTuple):
    size: int
    # Dynamic, or in a vector, scalable.
    loose: bool = False


def merge(dims):
    return Dim(prod(d.size for d in dims), any(d.loose for d in dims))


class Type(NamedTuple):
    kind: str
    element: str
    dims: tuple = ()
    # Strides and then the offset, each None if dynamic. Empty for the identity.
    layout: tuple = ()

    def __str__(self):
        if self.kind == "scalar":
            return self.element
        loose = "[{}]x" if self.kind == "vector" else "?x"
        shape = "".join((loose if d.loose else "{}x").format(d.size) for d in self.dims)
        layout = ""
        if self.layout:
            *strides, offset = ("?" if n is None else n for n in self.layout)
            layout = f", strided<[{commas(strides)}], offset: {offset}>"
        return f"{self.kind}<{shape}{self.element}{layout}>"

    @property
    def rank(self):
        return len(self.dims)

    @property
    def sizes(self):
        scale = VSCALE if self.kind == "vector" else 1
        return [d.size * scale if d.loose else d.size for d in self.dims]

    @property
    def fixed(self):
        return not any(d.loose for d in self.dims)

    @property
    def scalar(self):
        return Type("scalar", self.element)

    def shaped(self, dims):
        return Type(self.kind, self.element, tuple(dims))

    def of(self, element):
        return self._replace(element=element)


INDEX = Type("scalar", "index")
BOOL = Type("scalar", "i1")


class Value(NamedTuple):
    name: str
    type: Type

    def __str__(self):
        return self.name

    @property
    def typed(self):
        return f"{self.name} : {self.type}"


def types_of(values):
    return commas(value.type for value in values)


def typed_list(values):
    return f"{commas(values)} : {types_of(values)}" if values else ""


class Builder:
    def __init__(self, random, steps):
        self.random, self.steps = random, steps
        self.arguments, self.lines, self.values = [], [], []
        self.indices, self.used = {}, set()
        self.count = self.depth = 0
        self.element = random.choice(["i32", "i32", "i32", "i8", "i3", "f32", "index"])
        self.looseness = {
            "vector": random.choice([0] * 7 + [0.3]),
            "tensor": random.choice([0, 0.2, 0.6]),
            "memref": random.choice([0, 0.2, 0.6]),
        }

    def chance(self, probability):
        return self.random.random() < probability

    def choose(self, *options):
        return self.random.choice(options)

    def between(self, low, high):
        need(low <= high)
        return self.random.randint(low, high)

    def shuffled(self, items):
        items = list(items)
        self.random.shuffle(items)
        return items

    def subset(self, items):
        return [item for item in items if self.chance(0.5)]

    def dim(self, kind, size=None):
        if size is None:
            size = self.choose(1, 1, 1, 2, 2, 3, 4, 4, 6)
        return Dim(size, self.chance(self.looseness[kind]))

    def new_type(self, kind, rank=None):
        if kind == "scalar":
            return Type(kind, self.element)
        if rank is None:
            rank = self.choose(0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4)
        return Type(kind, self.element, tuple(self.dim(kind) for _ in range(rank)))

    def fresh(self, type):
        need(prod(type.sizes) <= MAX_ELEMENTS)
        self.count += 1
        return Value(f"%v{self.count}", type)

    def emit(self, text, *types):
        """Adds an op whose results no later step picks, and returns them."""
        results = [self.fresh(type) for type in types]
        self.lines.append(f"{commas(results)} = {text}" if results else text)
        return results[0] if len(results) == 1 else results

    def op(self, text, *types):
        """Adds an op, and offers its results to later steps."""
        results = self.emit(text, *types)
        self.values += [results] if len(types) == 1 else results
        return results

    def argument(self, type, attribute=""):
        value = self.fresh(type)
        if type.kind != "vector" and not type.fixed:
            attribute = f"hunt.sizes = [{commas(type.sizes)}]"
        self.arguments.append(f"{value}: {type} {{{attribute}}}")
        return value

    def literal(self, element):
        if element in FLOATS:
            return self.choose("0.0", "-0.0", "1.0", "-1.0", "2.5", "0.1", "127.0", "-128.5")
        if element == "i1":
            return self.choose("true", "false")
        width = 64 if element == "index" else int(element[1:])
        top = 1 << width - 1
        number = self.choose(0, 0, 1, 1, -1, -1, 2, 3, 7, 8, 24, -5, top - 1, top, top // 2 + 9)
        return (number + top) % (2 * top) - top

    def constant(self, type):
        if type.kind == "scalar":
            suffix = "" if type == BOOL else f" : {type}"
            return self.emit(f"arith.constant {self.literal(type.element)}{suffix}", type)

        def nest(dims):
            if not dims:
                return self.literal(type.element)
            return f"[{commas(nest(dims[1:]) for _ in range(dims[0].size))}]"

        need(prod(type.sizes) <= MAX_ELEMENTS)
        splat = not type.fixed or 0 in type.sizes or self.chance(0.4)
        return self.emit(f"arith.constant dense<{nest(() if splat else type.dims)}> : {type}", type)

    def index(self, number):
        """A constant or an argument with this value. Folds compare them by name."""
        if number not in self.indices or self.chance(0.15):
            if self.chance(0.7):
                self.indices[number] = self.emit(f"arith.constant {number} : index", INDEX)
            else:
                self.indices[number] = self.argument(INDEX, f"hunt.value = {number}")
        return self.indices[number]

    def mixed(self, numbers):
        return commas(self.index(n) if self.chance(0.2) else n for n in numbers)

    def sizes(self, dims):
        return commas(self.index(d.size) if d.loose else d.size for d in dims)

    def dynamic_sizes(self, type):
        return self.sizes(d for d in type.dims if d.loose)

    def point(self, type):
        return commas(self.index(self.between(0, size - 1)) for size in type.sizes)

    def empty(self, type):
        return self.emit(f"tensor.empty({self.dynamic_sizes(type)}) : {type}", type)

    def make(self, type):
        roll = self.random.random()
        if roll < 0.02 and type.kind != "memref":
            return self.emit(f"ub.poison : {type}", type)
        if roll < 0.3 and (type.kind == "vector" or (type.fixed and type.kind != "memref")):
            return self.constant(type)
        if roll < 0.45 and type.kind == "vector":
            return self.emit(f"vector.broadcast {self.get(type.scalar).typed} to {type}", type)
        if roll < 0.45 and type.kind == "tensor":
            return self.emit(
                f"linalg.fill ins({self.get(type.scalar).typed}) "
                f"outs({self.empty(type).typed}) -> {type}",
                type,
            )
        if roll < 0.6 and type.kind in ("tensor", "memref") and not type.layout:
            other = type.shaped(self.dim(type.kind, size) for size in type.sizes)
            return self.emit(f"{type.kind}.cast {self.argument(other).typed} to {type}", type)
        value = self.argument(type)
        self.values.insert(0, value)
        self.used.add(value)
        return value

    def find(self, accepts):
        """A value, most often the latest, so that ops form chains."""
        for value in reversed(self.values):
            if accepts(value.type) and self.chance(0.85):
                self.used.add(value)
                return value
        return None

    def get(self, type):
        return (self.chance(0.7) and self.find(type.__eq__)) or self.make(type)

    def pick(self, kind, rank=None):
        found = self.find(lambda type: type.kind == kind and rank in (None, type.rank))
        return found or self.make(self.new_type(kind, rank))

    def init(self, type):
        return self.empty(type) if type.kind == "tensor" and self.chance(0.5) else self.get(type)

    def groups(self, count):
        """Splits range(count) into runs."""
        groups = []
        for i in range(count):
            if not groups or self.chance(0.5):
                groups.append([])
            groups[-1].append(i)
        return groups

    def factors(self, size):
        factors = []
        while self.chance(0.55) and len(factors) < 3:
            factors.append(self.choose(1, *(n for n in range(1, size + 1) if size % n == 0)))
            size //= factors[-1]
        return self.shuffled(factors + [size])

    @contextmanager
    def region(self, *arguments):
        """Yields the list that takes the lines of a nested block."""
        need(self.depth < 2)
        outer = self.lines, self.values, self.indices
        self.lines, self.values, self.indices = (
            [],
            self.values + list(arguments),
            dict(self.indices),
        )
        self.depth += 1
        try:
            yield self.lines
        finally:
            self.depth -= 1
            self.lines, self.values, self.indices = outer

    def grow(self, count):
        for _ in range(count):
            try:
                self.random.choice(self.steps)(self)
            except Skip:
                pass

    def finish(self, name):
        results = [v for v in self.values if v not in self.used and self.chance(0.9)]
        body = "\n".join(self.lines + [f"return {typed_list(results)}"])
        signature = f"@{name}({commas(self.arguments)}) -> ({types_of(results)})"
        return f"func.func {signature} {{\n{body}\n}}\n"


def block(lines):
    return "{\n" + "\n".join(lines) + "\n}"
