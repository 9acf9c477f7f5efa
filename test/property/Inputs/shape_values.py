"""Runs random programs on shapes, views and vectors through the JIT, before and after each profile.

Fails if a profile changes what they print, is no fixpoint, or does no more than `upstream`.
"""

import argparse
import importlib
import os
import random
import re
import subprocess
import sys

from shape_program import PRELUDE, Program

LOWERING = (
    "builtin.module(convert-elementwise-to-linalg,func.func(lower-vector-mask),"
    "transform-preload-library{{transform-library-paths={library}}},transform-interpreter,"
    "empty-tensor-to-alloc-tensor,"
    "one-shot-bufferize{{bufferize-function-boundaries allow-return-allocs-from-loops}}"
    ",convert-bufferization-to-memref,convert-linalg-to-loops,"
    "func.func(lower-vector-multi-reduction),convert-vector-to-scf{{full-unroll}},"
    "expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,"
    "convert-to-llvm,reconcile-unrealized-casts)"
).format(library=os.path.join(os.path.dirname(__file__), "lower-packs.mlir"))


def run(command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=100)
    if done.returncode:
        sys.exit(f"{' '.join(command)} exited with {done.returncode}:\n{done.stderr[:3000]}")
    return done.stdout


def execute(module):
    """What each case prints, without what depends on where its buffers lie."""
    names = [f"{os.environ['LLVM_LIB']}/libmlir_{name}_utils.so" for name in ("runner", "c_runner")]
    lowered = run(["mlir-opt", "--mlir-disable-threading", f"--pass-pipeline={LOWERING}"], module)
    printed = run(
        ["mlir-runner", "-entry-point-result=void", f"-shared-libs={','.join(names)}"], lowered
    )
    return re.sub(r"base@ = \S+|offset = \d+|strides = \[.*?\]", "", printed).split("END")[:-1]


def functions(module):
    return module.split("func.func @case")[1:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generator", help="a module with a function write_case(program)")
    parser.add_argument("profiles", nargs="+")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=40)
    arguments = parser.parse_args()

    cases = []
    for number in range(arguments.cases):
        program = Program(random.Random(f"{arguments.seed}/{number}"))
        importlib.import_module(arguments.generator).write_case(program)
        program.do('vector.print str "END"')
        cases.append("\n".join([f"func.func @case{number}() {{", *program.lines, "return\n}"]))
    calls = "".join(f"call @case{number}() : () -> ()\n" for number in range(len(cases)))
    module = f"{PRELUDE}func.func @main() {{\n{calls}return\n}}\n" + "\n".join(cases)
    expected = execute(module)
    assert len(expected) == len(cases)

    for profile in arguments.profiles:
        command = ["canonform", f"--profile={profile}"]
        output = run(command, module)
        if run(command, output) != output:
            sys.exit(f"{profile}: a second run changed the IR")
        for case, rewritten, before, after in zip(
            cases, functions(output), expected, execute(output), strict=True
        ):
            if before != after:
                sys.exit(
                    f"{profile} turned\n{case}\ninto\n{rewritten}\nwhich"
                    f" prints\n{after}\nnot\n{before}"
                )
        baseline = run(["canonform", "--profile=upstream"], module)
        if output == baseline:
            sys.exit(f"{profile}: no case needed the group")


main()
