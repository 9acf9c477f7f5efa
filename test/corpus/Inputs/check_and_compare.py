"""check_and_compare.py KERNELS FOLDER: holds both commands against the main job."""

import json
import os
import pathlib
import subprocess
import sys

PROFILES = ["upstream", "rank-reduced", "vector-structured", "fold-only"]
MARKER = "// -----\n"


def canonform(*arguments):
    done = subprocess.run(["canonform", *arguments], stdout=subprocess.PIPE, text=True)
    assert done.returncode in (0, 1) and done.stdout, arguments
    return done.stdout


def main_job(*flags):
    text = canonform("all.mlir", "--split-input-file", "--mlir-print-op-generic", *flags)
    return [case.strip() for case in text.split(MARKER)]


def store(folder, cases):
    os.makedirs(folder, exist_ok=True)
    for index, case in enumerate(cases):
        pathlib.Path(folder, f"{index:04}.mlir").write_text(case)


def inputs_of(*arguments):
    return json.loads(canonform(*arguments, "--format=json"))["inputs"]


files = sorted(pathlib.Path(sys.argv[1]).glob("*.mlir"))[::12]
cases = [case for file in files for case in (file.read_text() + "\n").split(MARKER)]
os.makedirs(sys.argv[2], exist_ok=True)
os.chdir(sys.argv[2])
store("cases", cases)
pathlib.Path("all.mlir").write_text(MARKER.join(cases))
# An input that violates `requires` is left as it is, which gives its own digest.
pathlib.Path("identity.yaml").write_text(
    'version: 1\nrequires: [{forbid-ops: {ops: ["*"]}}]\n'
)

unchanged = main_job("--pass-pipeline=builtin.module()")
compared = inputs_of("compare", *(f"--profile={p}" for p in PROFILES), "cases")
for profile in PROFILES:
    outputs = main_job(f"--profile={profile}")
    assert len(outputs) == len(cases) and outputs != unchanged
    store(profile, outputs)
    expected = inputs_of("compare", "--profile=identity.yaml", profile)
    checked = inputs_of("check", f"--profile={profile}", "cases")
    for index, output in enumerate(outputs):
        digest = expected[index]["results"]["identity"]["digest"]
        assert compared[index]["results"][profile]["digest"] == digest, (profile, index)
        rewrites = [f for f in checked[index]["findings"] if f["kind"] == "rewrite"]
        assert bool(rewrites) == (output != unchanged[index]), (profile, index)
print(len(cases), "cases")
