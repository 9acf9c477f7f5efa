"""Random programs of contractions, generics, pads and reshapes, rich in unit dimensions."""

import itertools
import math

from linalg_function import Function, typed

# Name, loops, and the maps that the op takes for A, B and C.
CONTRACTIONS = [
    ("matmul", "mnk", "mk km k", "kn nk k", "mn"),
    ("batch_matmul", "bmnk", "bmk bmk bkm mk bk k", "bkn bkn bnk kn kn bk k", "bmn"),
    ("batch_reduce_matmul", "bmnk", "bmk bkm", "bkn bnk kn", "mn"),
    ("matvec", "", "mk", "k", "m"),
    ("vecmat", "", "k", "kn", "n"),
    ("dot", "", "k", "k", ""),
    ("batch_matvec", "", "bmk", "bk", "bm"),
    ("batch_vecmat", "", "bk", "bkn", "bn"),
    ("batch_mmt4d", "", "bmkxz", "bnkyz", "bmnxy"),
    ("quantized_batch_matmul", "", "bmk", "bkn", "bmn"),
]


def affine_map(loops, indices):
    return f"affine_map<({', '.join(loops)}) -> ({', '.join(indices)})>"


class Case(Function):
    """Each producer makes a value of the shape that its consumer asks for."""

    def __init__(self, name, rng):
        super().__init__(name, rng)
        self.buffers = rng.random() < 0.2
        self.made = []

    def size(self):
        return self.rng.choice([1, 1, 2, 3])

    def shuffled(self, items):
        return self.rng.sample(list(items), len(items))

    def operand(self, shape, depth, element="i32"):
        if self.buffers:
            return self.memref_parameter(shape, element)
        reusable = [v for v in self.made if v.shape == tuple(shape) and v.element == element]
        if reusable and self.rng.random() < 0.3:
            return self.rng.choice(reusable)
        if depth <= 0 or element != "i32" or len(shape) > 5:
            return self.tensor_parameter(shape, element)
        producer = self.rng.choice(
            [
                self.contraction,
                self.contract,
                self.pad,
                self.fill,
                self.constant,
                self.transpose,
                self.named,
                self.extract,
                self.insert,
            ]
            + 2 * [self.generic, self.elementwise, self.expand, self.collapse, self.broadcast]
        )
        value = producer(list(shape), depth - 1) or self.tensor_parameter(shape)
        self.made.append(value)
        return value

    def empty(self, shape):
        if self.buffers:
            return self.memref_parameter(shape, printed=True)
        value = self.new(shape)
        sizes = [self.scalar(s, "index").name for s, d in zip(shape, value.dynamic) if d]
        return self.emit(value, f"tensor.empty({', '.join(sizes)}) : {value.type}")

    def init(self, shape, depth):
        if self.buffers:
            return self.empty(shape)
        return (
            self.fill(shape, depth) if self.rng.random() < 0.5 else self.operand(shape, depth - 1)
        )

    def structured(self, head, inputs, init, tail="", prints_type=True):
        text = f"linalg.{head} ins({typed(inputs)}) outs({typed([init])}) {tail}"
        if self.buffers:
            return self.emit(None, text) or init
        result = self.new(init.shape, dynamic=init.dynamic)
        return self.emit(result, text + (f" -> {init.type}" if prints_type else ""))

    def fill(self, shape, depth):
        return self.structured(
            "fill", [self.scalar(self.rng.randint(-9, 9), "i32")], self.empty(shape)
        )

    def constant(self, shape, depth):
        value = self.new(shape, dynamic=[False] * len(shape))
        data = self.rng.choice([self.data(shape, "i32"), "dense<3>"])
        return self.emit(value, f"arith.constant {data} : {value.type}")

    def named(self, shape, depth):
        name = self.rng.choice(["add", "sub", "mul", "max", "copy"])
        inputs = [self.operand(shape, depth) for _ in range(1 if name == "copy" else 2)]
        return self.structured(name, inputs, self.empty(shape))

    def permuting(self, name, keyword, dims, source, shape):
        init = self.empty(shape)
        # These ops want the same sizes to be dynamic on both sides.
        picked = (
            [dims.index(i) for i in range(len(dims))]
            if name == "transpose"
            else [i for i in range(len(shape)) if i not in dims]
        )
        cast = self.new(source.shape, dynamic=[init.dynamic[i] for i in picked])
        self.emit(cast, f"tensor.cast {source.name} : {source.type} to {cast.type}")
        return self.structured(name, [cast], init, f"{keyword} = {dims}", prints_type=False)

    def transpose(self, shape, depth):
        order = self.shuffled(range(len(shape)))
        source = self.operand([shape[order.index(i)] for i in range(len(shape))], depth)
        return self.permuting("transpose", "permutation", order, source, shape) if shape else source

    def broadcast(self, shape, depth):
        added = [i for i in range(len(shape)) if self.rng.random() < (0.2 if i else 0.9)]
        source = self.operand([s for i, s in enumerate(shape) if i not in added], depth)
        return self.permuting("broadcast", "dimensions", added, source, shape)

    def groups(self, rank):
        cuts = [0] + [i for i in range(1, rank) if self.rng.random() < 0.6] + [rank]
        return [list(range(a, b)) for a, b in itertools.pairwise(cuts)]

    def expand(self, shape, depth):
        groups = self.groups(len(shape))
        if len(groups) >= len(shape):
            return None
        source = self.operand([math.prod(shape[i] for i in g) for g in groups], depth)
        dynamic = [self.rng.choice(g) for g, d in zip(groups, source.dynamic) if d]
        value = self.new(shape, dynamic=[i in dynamic for i in range(len(shape))])
        return self.emit(
            value,
            f"tensor.expand_shape {source.name} {groups} output_shape [{self.sizes(value)}]"
            f" : {source.type} into {value.type}",
        )

    def collapsed(self, source, groups):
        value = self.new(
            [math.prod(source.shape[i] for i in g) for g in groups],
            dynamic=[any(source.dynamic[i] for i in g) for g in groups],
        )
        return self.emit(
            value, f"tensor.collapse_shape {source.name} {groups} : {source.type} into {value.type}"
        )

    def collapse(self, shape, depth):
        wide, groups = [], []
        for size in shape:
            factor = self.rng.choice([f for f in (1, 2, 3) if size % f == 0])
            sizes = self.shuffled([factor, size // factor]) if self.rng.random() < 0.5 else [size]
            groups.append(list(range(len(wide), len(wide) + len(sizes))))
            wide += sizes
        return self.collapsed(self.operand(wide, depth), groups) if len(wide) > len(shape) else None

    def extract(self, shape, depth):
        offsets = [self.rng.randint(0, 1) for _ in shape]
        source = self.operand([s + o for s, o in zip(shape, offsets)], depth)
        value = self.new(shape)
        text = f"{source.name}{self.window(offsets, value)} : {source.type} to {value.type}"
        return self.emit(value, f"tensor.extract_slice {text}")

    def insert(self, shape, depth):
        offsets = [self.rng.randrange(s) for s in shape]
        source = self.operand([s - o for s, o in zip(shape, offsets)], depth)
        dest = self.init(shape, depth)
        text = f"{dest.name}{self.window(offsets, source)} : {source.type} into {dest.type}"
        value = self.new(shape, dynamic=dest.dynamic)
        return self.emit(value, f"tensor.insert_slice {source.name} into {text}")

    def window(self, offsets, value):
        return f"{offsets} [{self.sizes(value)}] {[1] * len(offsets)}"

    def sizes(self, value):
        return ", ".join(
            self.scalar(s, "index").name if d else str(s)
            for s, d in zip(value.shape, value.dynamic)
        )

    def pad(self, shape, depth):
        if not shape:
            return None
        low = [self.rng.randrange(s) for s in shape]
        high = [self.rng.randrange(s - n) for s, n in zip(shape, low)]
        source = self.operand([s - a - b for s, a, b in zip(shape, low, high)], depth)
        opaque = [self.rng.random() < self.dynamic_odds for _ in shape]
        value = self.new(shape, dynamic=[a or b for a, b in zip(opaque, source.dynamic)])
        lows = [self.scalar(n, "index").name if d else str(n) for n, d in zip(low, opaque)]
        indices = [self.fresh() for _ in shape]
        padding = self.fresh()
        compute = self.rng.choice(
            [
                "arith.constant 7 : i32",
                f"arith.index_cast {self.rng.choice(indices)} : index to i32",
            ]
        )
        return self.emit(
            value,
            f"tensor.pad {source.name} low[{', '.join(lows)}] high{high} {{\n"
            f"^bb0({', '.join(i + ': index' for i in indices)}):\n{padding} = {compute}\n"
            f"tensor.yield {padding} : i32\n}} : {source.type} to {value.type}",
        )

    def multiply(self, name, loops, operands, shape, depth):
        sizes = {loop: self.size() for loop in "".join(operands)} | dict(zip(operands[2], shape))
        element = self.rng.choice(["i32", "i32", "i8"])
        inputs = []
        for indices in operands[:2]:
            shape = [sizes[i] for i in indices]
            broadcast = element == "i32" and not self.buffers and self.rng.random() < 0.3
            inputs.append(
                self.broadcast(shape, 0) if broadcast else self.operand(shape, depth, element)
            )
        if name.startswith("quantized"):
            inputs += [self.scalar(2, "i32"), self.scalar(5, "i32")]
        if loops:
            name += f" indexing_maps = [{', '.join(affine_map(loops, o) for o in operands)}]"
            name += self.rng.choice(["", " {cast = #linalg.type_fn<cast_unsigned>}"])
        return self.structured(name, inputs, self.init([sizes[i] for i in operands[2]], depth))

    def contraction(self, shape, depth):
        forms = [form for form in CONTRACTIONS if len(form[4]) == len(shape)]
        if not forms:
            return None
        name, loops, lhs, rhs, out = self.rng.choice(forms)
        operands = [self.rng.choice(lhs.split()), self.rng.choice(rhs.split()), out]
        return self.multiply(name, loops, operands, shape, depth)

    def contract(self, shape, depth):
        out, reduced = "abcde"[: len(shape)], self.rng.choice(["k", "k", "kl"])
        sides = {loop: self.rng.choice(["A", "A", "B", "AB"]) for loop in out}
        operands = [[loop for loop in out if side in sides[loop]] + list(reduced) for side in "AB"]
        operands = ["".join(self.rng.choice([o, self.shuffled(o)])) for o in operands]
        return self.multiply(
            "contract", self.shuffled(out + reduced), operands + [out], shape, depth
        )

    def generic_op(self, loops, reduced, indices, inputs, init, reads_init):
        names = [self.fresh() for _ in range(len(inputs) + 1)]
        terms = names if reads_init else names[:-1]
        lines = [f"^bb0({', '.join(n + ': i32' for n in names)}):"]
        if loops and self.rng.random() < 0.3:
            index, cast = self.fresh(), self.fresh()
            lines += [
                f"{index} = linalg.index {self.rng.randrange(len(loops))} : index",
                f"{cast} = arith.index_cast {index} : index to i32",
            ]
            terms = [cast] + terms
        total = terms[0]
        for term in terms[1:]:
            accumulates = term == names[-1]
            op = (
                "addi"
                if accumulates
                else self.rng.choice(["addi", "subi", "muli", "muli", "maxsi", "maxui"])
            )
            operands, total = ", ".join(self.shuffled([total, term])), self.fresh()
            lines.append(f"{total} = arith.{op} {operands} : i32")
        iterators = ", ".join('"reduction"' if loop in reduced else '"parallel"' for loop in loops)
        maps = ", ".join(affine_map(loops, i) for i in indices)
        return self.structured(
            f"generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}}",
            inputs,
            init,
            "{\n" + "\n".join(lines) + f"\nlinalg.yield {total} : i32\n}}",
        )

    def elementwise(self, shape, depth):
        loops = list("abcde"[: len(shape)])
        inputs = [self.operand(shape, depth) for _ in range(self.rng.randint(1, 2))]
        reads_init = self.rng.random() < 0.2
        init = self.init(shape, depth) if reads_init else self.empty(shape)
        return self.generic_op(loops, [], [loops] * (len(inputs) + 1), inputs, init, reads_init)

    def generic(self, shape, depth):
        out, reduced = list("abcde"[: len(shape)]), list(self.rng.choice(["", "", "k", "kl"]))
        sizes = {loop: self.size() for loop in reduced} | dict(zip(out, shape))
        # The first input gives the range of each reduction.
        accesses = [self.shuffled(reduced + [loop for loop in out if self.rng.random() < 0.8])]
        if self.rng.random() < 0.7:
            accesses.append(self.shuffled([loop for loop in sizes if self.rng.random() < 0.7]))
        loops = self.shuffled(out + reduced)
        for indices in accesses:
            if self.rng.random() < 0.3:
                indices.insert(self.rng.randint(0, len(indices)), "0")
                sizes["0"] = self.rng.choice([1, 1, 1, 2])
        if len(loops) > 1 and self.rng.random() < 0.3:
            i, j = self.rng.sample(loops, 2)
            accesses.insert(0, [f"{i} + {j}"])
            sizes[f"{i} + {j}"] = sizes[i] + sizes[j] - self.rng.choice([0, 1, 1])
        # An output map that leaves part of the init as it is.
        partial = [i for i, loop in enumerate(out) if sizes[loop] > 1 and self.rng.random() < 0.1]
        if partial and not any(" + " in index for index in accesses[0]):
            loop = out[partial[0]]
            sizes[loop] -= 1
            out[partial[0]] = f"{loop} + 1"
            accesses.append([loop])
        inputs = [self.operand([sizes[i] for i in indices], depth) for indices in accesses]
        # Bufferization keeps the unwritten part only of an init that the body reads.
        reads_init = bool(reduced or partial) or self.rng.random() < 0.3
        init = self.init(shape, depth) if reads_init else self.empty(shape)
        return self.generic_op(loops, reduced, accesses + [out], inputs, init, reads_init)

    def program(self):
        root = self.rng.choice(
            [self.contraction] * 3 + [self.contract, self.generic, self.generic, self.elementwise]
        )
        shape = [self.size() for _ in range(self.rng.choice([1, 2, 2, 3, 3, 3, 5]))]
        result = root(shape, self.rng.randint(0, 3))
        if self.buffers:
            return self.text([])
        groups = self.groups(len(shape))
        if len(groups) < len(shape) and self.rng.random() < 0.5:
            result = self.collapsed(result, groups)
        return self.text(
            [result] + self.rng.sample(self.made, min(len(self.made), self.rng.randint(0, 1)))
        )
