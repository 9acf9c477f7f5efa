"""Fails if `rank-reduced` leaves a model more reshapes or dim ops than upstream's passes do."""

import re
import subprocess
import sys

UPSTREAM = [
    "mlir-opt",
    "--linalg-fold-unit-extent-dims",
    "--test-linalg-rank-reduce-contraction-ops",
    "--resolve-ranked-shaped-type-result-dims",
    "--canonicalize",
    "--cse",
]
KINDS = {
    "reshapes": r"= (tensor|memref)\.(expand_shape|collapse_shape|reshape) ",
    "dim ops": r"= (tensor|memref)\.dim ",
}


def count(command, model):
    text = subprocess.run([*command, model], check=True, stdout=subprocess.PIPE, text=True).stdout
    return {kind: len(re.findall(pattern, text)) for kind, pattern in KINDS.items()}


def main():
    worse = []
    for model in sys.argv[1:]:
        ours, theirs = count(["canonform", "--profile=rank-reduced"], model), count(UPSTREAM, model)
        print(model, ours, "against", theirs)
        worse += [f"{model}: more {kind}" for kind in KINDS if ours[kind] > theirs[kind]]
    sys.exit("\n".join(worse) or None)


if __name__ == "__main__":
    main()
