"""Writes one random test function. Its inputs come from calls, so that no fold can see them."""

import math

PRELUDE = """
func.func private @printMemrefI32(memref<*xi32>) attributes {llvm.emit_c_interface}
func.func @show_memref(%m: memref<*xi32>) {
  call @printMemrefI32(%m) : (memref<*xi32>) -> ()
  return
}
func.func @show_tensor(%t: tensor<*xi32> {bufferization.access = "read"}) {
  %m = bufferization.to_buffer %t read_only : tensor<*xi32> to memref<*xi32>
  call @printMemrefI32(%m) : (memref<*xi32>) -> ()
  return
}
func.func @opaque(%i: index) -> index {
  return %i : index
}
func.func @count_from(%first: index, %size: index) -> memref<?xi32> {
  %m = memref.alloc(%size) : memref<?xi32>
  affine.for %i = 0 to %size {
    %n = arith.addi %first, %i : index
    %x = arith.index_cast %n : index to i32
    memref.store %x, %m[%i] : memref<?xi32>
  }
  return %m : memref<?xi32>
}
"""


def spell(kind, dims, element="i32", layout=""):
    return f"{kind}<{'x'.join([*map(str, dims), element])}{layout}>"


def listed(items):
    return f"[{', '.join(map(str, items))}]"


def affine_map(count, results):
    loops = ", ".join(f"d{i}" for i in range(count))
    picked = ", ".join("0" if result is None else f"d{result}" for result in results)
    return f"affine_map<({loops}) -> ({picked})>"


def row_major(sizes):
    return [math.prod(sizes[dim + 1 :]) for dim in range(len(sizes))]


class Shaped:
    """A value with its sizes at run time, and its `dims`: what its type says of them."""

    def __init__(self, name, kind, sizes, dims=None, layout=""):
        self.name, self.kind, self.sizes = name, kind, list(sizes)
        self.dims = list(sizes if dims is None else dims)
        self.type = spell(kind, self.dims, layout=layout)
        self.rank = len(sizes)

    def __str__(self):
        return self.name


class Program:
    def __init__(self, rng):
        self.rng, self.lines, self.count = rng, [], 0

    def chance(self, probability=0.5):
        return self.rng.random() < probability

    def order(self, count):
        return self.rng.sample(range(count), count)

    def fresh(self):
        self.count += 1
        return f"%v{self.count}"

    def do(self, text):
        self.lines.append(text)

    def let(self, text):
        name = self.fresh()
        self.do(f"{name} = {text}")
        return name

    def constant(self, number, type="index"):
        return self.let(f"arith.constant {number} : {type}")

    def index(self, number):
        return self.let(f"func.call @opaque({self.constant(number)}) : (index) -> index")

    def indices(self, numbers):
        return listed([self.rng.choice([self.index, self.constant])(n) for n in numbers])

    def mixed(self, numbers, dynamic=0.3):
        """Some as they are, some as values."""
        return [self.index(n) if self.chance(dynamic) else n for n in numbers]

    def hide(self, sizes, dynamic=0.3):
        return ["?" if self.chance(dynamic) else size for size in sizes]

    def data(self, kind, sizes, dims=None):
        """A memref, tensor or vector in which no two elements are equal."""
        first, total = self.constant(self.rng.randrange(900)), self.constant(math.prod(sizes))
        flat = self.let(
            f"func.call @count_from({first}, {total}) : (index, index) -> memref<?xi32>"
        )
        result = Shaped(None, kind, sizes, dims)
        if kind == "vector":
            row = spell(kind, [math.prod(sizes)])
            value = self.let(f"vector.load {flat}[{self.constant(0)}] : memref<?xi32>, {row}")
            result.name = self.let(f"vector.shape_cast {value} : {row} to {result.type}")
            return result
        buffer = spell("memref", result.dims)
        given = [self.index(n) if dim == "?" else n for n, dim in zip(sizes, result.dims)]
        strides = [
            self.index(stride) if "?" in result.dims[dim + 1 :] else stride
            for dim, stride in enumerate(row_major(sizes))
        ]
        result.name = self.let(
            f"memref.reinterpret_cast {flat} to offset: [0], sizes: {listed(given)}, "
            f"strides: {listed(strides)} : memref<?xi32> to {buffer}"
        )
        if kind == "tensor":
            text = f"bufferization.to_tensor {result} restrict : {buffer} to {result.type}"
            result.name = self.let(text)
        return result

    def make(self, text, kind, sizes, dims=None, layout=""):
        """`text` says TYPE for the type of its result."""
        result = Shaped(None, kind, sizes, dims, layout)
        result.name = self.let(text.replace("TYPE", result.type))
        return result

    def show(self, value):
        if value.kind == "vector":
            row = spell("vector", [math.prod(value.sizes)])
            self.do(
                f"vector.print {self.let(f'vector.shape_cast {value} : {value.type} to {row}')} :"
                f" {row}"
            )
            return
        unranked = f"{value.kind}<*xi32>"
        cast = self.let(f"{value.kind}.cast {value} : {value.type} to {unranked}")
        self.do(f"func.call @show_{value.kind}({cast}) : ({unranked}) -> ()")

    def kept_dims(self, dims):
        """Upstream's lowering can crash on a slice that drops only some unit dimensions."""
        non_unit = [dim for dim, size in enumerate(dims) if size != 1]
        return non_unit if non_unit and self.chance() else list(range(len(dims)))

    def window(self, sizes, strided=0.25, dynamic=0.3):
        """The bounds of a slice as text, and the sizes, dims and strides that its type keeps."""
        steps = [2 if self.chance(strided) else 1 for _ in sizes]
        taken = [self.rng.randint(1, (n + step - 1) // step) for n, step in zip(sizes, steps)]
        offsets = [self.rng.randrange(n - (t - 1) * s) for n, t, s in zip(sizes, taken, steps)]
        bounds = [
            self.mixed(offsets, dynamic),
            self.mixed(taken, dynamic),
            self.mixed(steps, dynamic / 3),
        ]
        kept = self.kept_dims(bounds[1])
        dims = [size if isinstance(size, int) else "?" for size in bounds[1]]
        return bounds, kept, [taken[dim] for dim in kept], [dims[dim] for dim in kept]

    def extract_slice(self, tensor, **odds):
        bounds, _, sizes, dims = self.window(tensor.sizes, **odds)
        text = (
            f"tensor.extract_slice {tensor}{' '.join(map(listed, bounds))} : {tensor.type} to TYPE"
        )
        return self.make(text, "tensor", sizes, dims)

    def collapse(self, t):
        cut = self.rng.randrange(t.rank)
        groups = [group for group in (list(range(cut)), list(range(cut, t.rank))) if group]
        sizes = [math.prod(t.sizes[dim] for dim in group) for group in groups]
        dims = ["?" if any(t.dims[dim] == "?" for dim in g) else n for g, n in zip(groups, sizes)]
        return self.make(
            f"{t.kind}.collapse_shape {t} {groups} : {t.type} into TYPE", t.kind, sizes, dims
        )

    def expand(self, t):
        inner = self.rng.choice([n for n in (1, 2, 3) if t.sizes[-1] % n == 0])
        sizes = [*t.sizes[:-1], t.sizes[-1] // inner, inner]
        dims = [dim if dim == "?" else size for dim, size in zip(t.dims, sizes)] + [inner]
        given = listed([self.index(size) if dim == "?" else size for dim, size in zip(dims, sizes)])
        groups = [[dim] for dim in range(t.rank - 1)] + [[t.rank - 1, t.rank]]
        return self.make(
            f"{t.kind}.expand_shape {t} {groups} output_shape {given} : {t.type} into TYPE",
            t.kind,
            sizes,
            dims,
        )

    def transpose(self, value, order):
        sizes, dims = ([row[dim] for dim in order] for row in (value.sizes, value.dims))
        if value.kind == "vector":
            return self.make(
                f"vector.transpose {value}, {order} : {value.type} to TYPE", "vector", sizes
            )
        init = self.data("tensor", sizes, dims)
        text = (
            f"linalg.transpose ins({value} : {value.type}) outs({init} : TYPE) permutation ="
            f" {order}"
        )
        return self.make(text, "tensor", sizes, dims)

    def pad(self, tensor, low, high, padding, dynamic=0.0):
        sizes = [sum(parts) for parts in zip(low, tensor.sizes, high)]
        low, high = self.mixed(low, dynamic), self.mixed(high, dynamic)
        dims = [
            sum(parts) if all(isinstance(part, int) for part in parts) else "?"
            for parts in zip(low, tensor.dims, high)
        ]
        arguments = ", ".join(f"{self.fresh()}: index" for _ in sizes)
        return self.make(
            (
                f"tensor.pad {tensor} low{listed(low)} high{listed(high)} {{\n^bb0({arguments}):\n"
                f"tensor.yield {padding} : i32\n}} : {tensor.type} to TYPE"
            ),
            "tensor",
            sizes,
            dims,
        )

    def transfer(self, base, sizes=(1, 1, 2, 3)):
        """Reads or writes `base`, perhaps permuted, masked or past its end. Gives the outcome."""
        is_read = self.chance()
        dims = self.order(base.rank)[: self.rng.randint(1, base.rank)]
        is_masked = len(dims) < 3 and self.chance(0.3)
        if is_masked or self.chance():  # Upstream lowers permuted masks wrongly.
            dims.sort()
        shape = [self.rng.choice(sizes) for _ in dims]
        at, in_bounds = [self.rng.randrange(size) for size in base.sizes], []
        for position, dim in enumerate(dims):
            in_bounds.append(self.chance(0.8))
            if in_bounds[-1]:
                shape[position] = min(shape[position], base.sizes[dim] - at[dim])
            elif self.chance(0.3):
                at[dim] = base.sizes[dim]
        flags = listed(str(flag).lower() for flag in in_bounds)
        tail = f"{{in_bounds = {flags}, permutation_map = {affine_map(base.rank, dims)}}}"
        place, vector, mask = f"{base}{self.indices(at)}", spell("vector", shape), ""
        if is_masked:
            ends = ", ".join(self.index(self.rng.choice([size, size, size - 1])) for size in shape)
            mask = self.let(f"vector.create_mask {ends} : {spell('vector', shape, 'i1')}")
        operand, outer = (f", {mask}", "") if mask and self.chance() else ("", mask)
        if is_read:
            text = (
                f"vector.transfer_read {place}, {self.constant(-1, 'i32')}{operand} {tail} :"
                f" {base.type}, {vector}"
            )
        else:
            text = (
                f"vector.transfer_write {self.data('vector', shape)}, {place}{operand} {tail} :"
                f" {vector}, {base.type}"
            )
        has_result = is_read or base.kind == "tensor"
        if outer:
            text = (
                f"vector.mask {outer} {{ {text} }} : {spell('vector', shape, 'i1')}"
                + " -> TYPE" * has_result
            )
        if is_read:
            return self.make(text, "vector", shape)
        if has_result:
            return self.make(text, "tensor", base.sizes, base.dims)
        self.do(text)
        return base
