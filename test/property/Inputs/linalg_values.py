"""Runs random linalg programs through the JIT, before and after each profile.

Fails if a profile changes what they print, is no fixpoint, or never uses one
of the rewrites that --expect names.
"""

import argparse
import os
import random
import re
import subprocess
import sys

from linalg_cases import Case

LOWERING = [
    "--one-shot-bufferize=bufferize-function-boundaries"
    " function-boundary-type-conversion=identity-layout-map",
    "--convert-linalg-to-loops",
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
]
PRINTERS = """
func.func private @printMemrefI32(memref<*xi32>) attributes {llvm.emit_c_interface}
func.func private @printNewline()
func.func @print_memref(%m: memref<*xi32>) {
  call @printMemrefI32(%m) : (memref<*xi32>) -> ()
  return
}
func.func @print_tensor(%t: tensor<*xi32> {bufferization.access = "read"}) {
  %m = bufferization.to_buffer %t read_only : tensor<*xi32> to memref<*xi32>
  call @printMemrefI32(%m) : (memref<*xi32>) -> ()
  return
}
func.func @end_case() {
  vector.print str "END\\n"
  return
}
"""


def run(command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=300)
    if done.returncode:
        sys.exit(f"{' '.join(command)} exited with {done.returncode}:\n{done.stderr[:4000]}")
    return done


def execute(module):
    """What each case prints, without what depends on where its buffers lie."""
    libraries = [
        f"{os.environ['LLVM_LIB']}/libmlir_{name}_utils.so" for name in ("runner", "c_runner")
    ]
    lowered = run(["mlir-opt", "--mlir-disable-threading", *LOWERING], module).stdout
    printed = run(
        ["mlir-runner", "-entry-point-result=void", f"-shared-libs={','.join(libraries)}"], lowered
    ).stdout
    return re.sub(r"base@ = \S+|offset = \d+|strides = \[.*?\]", "", printed).split("END")[:-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("profiles", nargs="+")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=60)
    parser.add_argument("--expect", action="append", default=[], metavar="REWRITE")
    arguments = parser.parse_args()

    cases = [
        Case(f"case{i}", random.Random(f"{arguments.seed}/{i}")).program()
        for i in range(arguments.cases)
    ]
    calls = "".join(
        f"call @run_case{i}() : () -> ()\ncall @end_case() : () -> ()\n" for i in range(len(cases))
    )
    module = "\n".join(cases) + PRINTERS + f"func.func @main() {{\n{calls}return\n}}\n"
    expected = execute(module)
    assert len(expected) == len(cases)

    statistics = ""
    for profile in arguments.profiles:
        # The custom syntax would hide the body of a named op.
        command = ["canonform", f"--profile={profile}", "--mlir-print-op-generic"]
        first = run(command + ["--pattern-stats"], module)
        statistics += first.stderr
        if run(command, first.stdout).stdout != first.stdout:
            sys.exit(f"{profile}: a second run changed the IR")
        for case, before, after in zip(cases, expected, execute(first.stdout), strict=True):
            if before != after:
                sys.exit(f"{profile} changed the result of\n{case}\nfrom{before}to{after}")
    for rewrite in arguments.expect:
        if rewrite not in statistics:
            sys.exit(f"no case used {rewrite}")


if __name__ == "__main__":
    main()
