"""Looks for wrong rewrites: runs random programs, or given ones, under profiles.

Reports crashes, invalid IR, wrong values, lost encodings, violated invariants and
runs that reach no fixpoint, each with the IR just before the rewrite at fault.
"""

import argparse
import subprocess
import sys

from programs import generate

parser = argparse.ArgumentParser(prog="./dev hunt", description=__doc__)
parser.add_argument("files", nargs="*", help="programs split by // -----, instead of random ones")
parser.add_argument("--count", type=int, default=10000, help="how many random programs")
parser.add_argument("--seed", type=int, default=0, help="of the first program; the rest count up")
parser.add_argument("--profile", action="append", default=[], help="default: every built-in one")
parser.add_argument(
    "--mutants",
    type=int,
    default=0,
    help="variants of each program, with encodings, poison and odd constants",
)
parser.add_argument("--print", action="store_true", help="only print the random programs")
options = parser.parse_args()

seeds = range(options.seed, options.seed + (0 if options.files else options.count))
text = "// -----\n".join(map(generate, seeds))
if options.print:
    sys.stdout.write(text)
    sys.exit()
command = ["canonform-hunt-checker", f"--mutants={options.mutants}", *(options.files or ["-"])]
command += [f"--profile={profile}" for profile in options.profile]
sys.exit(subprocess.run(command, input=text, text=True).returncode)
