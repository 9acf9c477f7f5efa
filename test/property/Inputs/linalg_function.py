"""The text of one random function, and of a call that prints its results."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Value:
    name: str
    shape: tuple
    dynamic: tuple
    element: str = "i32"
    kind: str = "tensor"
    layout: str = ""

    @property
    def type(self):
        sizes = "".join("?x" if d else f"{s}x" for s, d in zip(self.shape, self.dynamic))
        return f"{self.kind}<{sizes}{self.element}{self.layout}>"


def static_type(shape, element, kind="tensor"):
    return Value("", shape, (False,) * len(shape), element, kind).type


def typed(values):
    return f"{', '.join(v.name for v in values)} : {', '.join(v.type for v in values)}"


@dataclass(frozen=True)
class Scalar:
    name: str
    type: str


class Function:
    def __init__(self, name, rng):
        self.name, self.rng = name, rng
        self.body, self.parameters, self.setup, self.globals = [], [], [], []
        self.printed = []
        self.count = 0
        self.dynamic_odds = rng.choice([0, 0, 0.2, 0.5])

    def fresh(self):
        self.count += 1
        return f"%v{self.count}"

    def new(self, shape, element="i32", kind="tensor", dynamic=None):
        if dynamic is None:
            dynamic = [self.rng.random() < self.dynamic_odds for _ in shape]
        return Value(self.fresh(), tuple(shape), tuple(dynamic), element, kind)

    def emit(self, value, text):
        self.body.append(f"{value.name} = {text}" if value else text)
        return value

    def data(self, shape, element):
        def nest(sizes):
            if not sizes:
                return str(
                    self.rng.randint(-100, 100) if element == "i8" else self.rng.randint(-9, 9)
                )
            return f"[{', '.join(nest(sizes[1:]) for _ in range(sizes[0]))}]"

        return f"dense<{nest(shape)}>"

    def scalar(self, number, type):
        """A parameter, so that no rewrite can know its value."""
        value = Scalar(self.fresh(), type)
        self.setup.append(f"{value.name} = arith.constant {number} : {type}")
        self.parameters.append(value)
        return value

    def tensor_parameter(self, shape, element="i32"):
        value, type = self.new(shape, element), static_type(shape, element)
        self.setup += [
            f"{value.name}_0 = arith.constant {self.data(shape, element)} : {type}",
            f"{value.name} = tensor.cast {value.name}_0 : {type} to {value.type}",
        ]
        self.parameters.append(value)
        return value

    def memref_parameter(self, shape, element="i32", printed=False):
        """A global, or every second element of one."""
        strided = bool(shape) and self.rng.random() < 0.15
        whole = [2 * size for size in shape] if strided else shape
        value, type = self.new(shape, element, "memref"), static_type(whole, element, "memref")
        symbol = f"@{self.name}_{value.name[1:]}"
        self.globals.append(
            f'memref.global "private" {symbol} : {type} = {self.data(whole, element)}'
        )
        self.setup.append(f"{value.name}_0 = memref.get_global {symbol} : {type}")
        view = Scalar(f"{value.name}_0", type)
        if printed:
            self.printed.append(view)
        if strided:
            strides = [2 * math.prod(whole[i + 1 :]) for i in range(len(shape))]
            layout = f", strided<{strides}>"
            value = Value(value.name, value.shape, value.dynamic, element, "memref", layout)
            view = Scalar(f"{value.name}_1", static_type(shape, element + layout, "memref"))
            self.setup.append(
                f"{view.name} = memref.subview {value.name}_0{[0] * len(shape)} {list(shape)} "
                f"{[2] * len(shape)} : {type} to {view.type}"
            )
        self.setup.append(f"{value.name} = memref.cast {view.name} : {view.type} to {value.type}")
        self.parameters.append(value)
        return value

    def text(self, results):
        types = ", ".join(r.type for r in results)
        returned = [Scalar(f"%r{i}", r.type) for i, r in enumerate(results)]
        call = (
            f"{', '.join(r.name for r in returned)}{' = ' if results else ''}"
            f"func.call @{self.name}({', '.join(p.name for p in self.parameters)}) : "
            f"({', '.join(p.type for p in self.parameters)}) -> ({types})"
        )
        prints = []
        for value in returned + self.printed:
            kind = value.type.partition("<")[0]
            prints += [
                f"{value.name}_u = {kind}.cast {value.name} : {value.type} to {kind}<*xi32>",
                f"func.call @print_{kind}({value.name}_u) : ({kind}<*xi32>) -> ()",
            ]
        parameters = ", ".join(f"{p.name}: {p.type}" for p in self.parameters)
        return "\n".join(
            self.globals
            + [f"func.func @{self.name}({parameters}) -> ({types}) {{"]
            + self.body
            + [f"return {typed(results) if results else ''}", "}"]
            + [f"func.func @run_{self.name}() {{"]
            + self.setup
            + [call]
            + prints
            + ["return", "}"]
        )
