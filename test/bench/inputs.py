"""Generated inputs: stand-ins for real models, and shapes of IR that grow badly."""

from collections.abc import Callable, Iterator

Generator = Callable[[int], Iterator[str]]

ELEMENTWISE = (
    "indexing_maps = [affine_map<(b, i, j) -> (b, i, j)>, affine_map<(b, i, j) -> (b, i, j)>],"
    ' iterator_types = ["parallel", "parallel", "parallel"]'
)


def linalg_layers(count: int, name: str = "model", batch: str = "1") -> Iterator[str]:
    """A matmul and an activation for each layer, as a frontend emits them."""
    t = f"tensor<{batch}x64x64xf32>"
    yield f"func.func @{name}(%x0: {t}, %w: {t}) -> {t} {{"
    for i in range(count):
        size = ""
        if batch == "?":
            size = f"%n{i}"
            yield f"%c{i} = arith.constant 0 : index"
            yield f"{size} = tensor.dim %x{i}, %c{i} : {t}"
        yield f"""%zero{i} = arith.constant 0.0 : f32
%e{i} = tensor.empty({size}) : {t}
%f{i} = linalg.fill ins(%zero{i} : f32) outs(%e{i} : {t}) -> {t}
%m{i} = linalg.batch_matmul ins(%x{i}, %w : {t}, {t}) outs(%f{i} : {t}) -> {t}
%o{i} = tensor.empty({size}) : {t}
%x{i + 1} = linalg.generic {{{ELEMENTWISE}}} ins(%m{i} : {t}) outs(%o{i} : {t}) {{
^bb0(%in: f32, %out: f32):
  %y = arith.maximumf %in, %zero{i} : f32
  %z = math.tanh %y : f32
  linalg.yield %z : f32
}} -> {t}"""
    yield f"return %x{count} : {t}\n}}"


def dynamic_linalg_layers(count: int) -> Iterator[str]:
    return linalg_layers(count, batch="?")


def tosa_layers(count: int) -> Iterator[str]:
    t, flat = "tensor<1x8x64xf32>", "tensor<1x1x64xf32>"
    yield f"func.func @model(%x0: {t}, %bias: tensor<64xf32>) -> {t} {{"
    for i in range(count):
        yield f"""%s{i} = tosa.const_shape {{values = dense<[1, 1, 64]> : tensor<3xindex>}}
  : () -> !tosa.shape<3>
%b{i} = tosa.reshape %bias, %s{i} : (tensor<64xf32>, !tosa.shape<3>) -> {flat}
%a{i} = tosa.add %x{i}, %b{i} : ({t}, {flat}) -> {t}
%g{i} = tosa.sigmoid %a{i} : ({t}) -> {t}
%x{i + 1} = tosa.sub %a{i}, %g{i} : ({t}, {t}) -> {t}"""
    yield f"return %x{count} : {t}\n}}"


def vector_loops(count: int) -> Iterator[str]:
    m, row, v = "memref<64x16xf32>", "memref<1x16xf32, strided<[16, 1], offset: ?>>", "1x16xf32"
    yield f"func.func @model(%a: {m}, %b: {m}) {{"
    for i in range(count):
        yield f"""%lo{i} = arith.constant 0 : index
%hi{i} = arith.constant 64 : index
%by{i} = arith.constant 1 : index
scf.for %i = %lo{i} to %hi{i} step %by{i} {{
  %pad = arith.constant 0.0 : f32
  %from = memref.subview %a[%i, 0] [1, 16] [1, 1] : {m} to {row}
  %to = memref.subview %b[%i, 0] [1, 16] [1, 1] : {m} to {row}
  %x = vector.transfer_read %from[%lo{i}, %lo{i}], %pad : {row}, vector<{v}>
  %y = arith.mulf %x, %x : vector<{v}>
  vector.transfer_write %y, %to[%lo{i}, %lo{i}] : vector<{v}>, {row}
}}"""
    yield "return\n}"


def small_functions(count: int) -> Iterator[str]:
    for i in range(count):
        yield from linalg_layers(2, name=f"f{i}")


def _function(arguments: str, body: Iterator[str]) -> Iterator[str]:
    yield "func.func private @see(index)\nfunc.func private @step()"
    yield f"func.func @f({arguments}) {{\n%zero = arith.constant 0 : index"
    yield from body
    yield "return\n}"


def _see(value: str) -> str:
    return f"func.call @see({value}) : (index) -> ()"


def dims_of_inits(count: int) -> Iterator[str]:
    t = "tensor<?xindex>"
    links = (
        f"%t{i + 1} = tensor.insert %i into %t{i}[%i] : {t}\n"
        f"%d{i} = tensor.dim %t{i + 1}, %zero : {t}\n{_see(f'%d{i}')}"
        for i in range(count)
    )
    return _function(f"%t0: {t}, %i: index", links)


def extracts_of_inserts(count: int) -> Iterator[str]:
    t = f"vector<{count + 1}xindex>"

    def body() -> Iterator[str]:
        for i in range(count):
            yield f"%v{i + 1} = vector.insert %x, %v{i}[{i}] : index into {t}"
        for i in range(count):
            yield f"%e{i} = vector.extract %v{count}[{i}] : index from {t}\n{_see(f'%e{i}')}"

    return _function(f"%v0: {t}, %x: index", body())


def carried_values(count: int) -> Iterator[str]:
    types = ", ".join(["index"] * count)

    def body() -> Iterator[str]:
        starts = ", ".join(f"%old{i} = %n" for i in range(count))
        yield f"%end:{count} = scf.for %i = %zero to %n step %n iter_args({starts}) -> ({types}) {{"
        yield from (f"%new{i} = arith.xori %old{i}, %i : index" for i in range(count))
        yield f"scf.yield {', '.join(f'%new{i}' for i in range(count))} : {types}\n}}"
        yield from (_see(f"%end#{i}") for i in range(count))

    return _function("%n: index", body())


def branches_on_one_condition(count: int) -> Iterator[str]:
    branch = (
        "scf.if %c {\n%k = arith.index_castui %c : i1 to index\n"
        f"{_see('%k')}\n}}\nfunc.call @step() : () -> ()"
    )
    return _function("%c: i1", (branch for _ in range(count)))


def loop_nest(count: int) -> Iterator[str]:
    def body() -> Iterator[str]:
        for i in range(count):
            yield f"scf.for %i{i} = %zero to %n step %n {{"
            yield f"%j{i} = arith.subi %i{i}, %zero : index\n{_see(f'%j{i}')}"
        yield "}\n" * count

    return _function("%n: index", body())


MODELS: dict[str, tuple[Generator, int]] = {
    "small.linalg": (linalg_layers, 100),
    "large.linalg": (linalg_layers, 2000),
    "dynamic.linalg": (dynamic_linalg_layers, 1000),
    "layers.tosa": (tosa_layers, 1500),
    "loops.vector": (vector_loops, 1000),
}

# With the smaller of the two sizes that are compared.
GROWTH: dict[str, tuple[Generator, int]] = {
    "linalg layers": (linalg_layers, 10_000),
    "dims along a chain": (dims_of_inits, 5000),
    "extracts from a chain": (extracts_of_inserts, 5000),
    "iter_args": (carried_values, 5000),
    "shared condition": (branches_on_one_condition, 5000),
    "nested loops": (loop_nest, 99),
}
