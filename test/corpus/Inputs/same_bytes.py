"""same_bytes.py PERCENT FILE...: on at least PERCENT of the cases in the files,
the upstream profile prints what mlir-opt --canonicalize prints."""

import subprocess
import sys

MARKER = "// -----"


def run(command, cases):
    # MLIR's tools index the whole file again for each case, so keep files small.
    if len(cases) > 100:
        return run(command, cases[:100]) + run(command, cases[100:])
    text = f"\n{MARKER}\n".join(cases)
    done = subprocess.run(
        command + ["--split-input-file"], input=text, capture_output=True, text=True
    )
    assert done.returncode == 0, f"{command[0]} failed:\n{done.stderr}"
    outputs = done.stdout.split(MARKER)
    assert len(outputs) == len(cases)
    return outputs


names, cases = [], []
for path in sys.argv[2:]:
    with open(path) as file:
        for index, case in enumerate(file.read().split(MARKER)):
            names.append(f"{path}: case {index + 1}")
            cases.append(case)

ours = run(["canonform", "--profile=upstream"], cases)
theirs = run(["mlir-opt", "--canonicalize"], cases)
different = [name for name, a, b in zip(names, ours, theirs) if a != b]
for name in different:
    print(f"{name}: differs")
same = len(cases) - len(different)
print(f"{same} of {len(cases)} cases have the same bytes")
sys.exit(100 * same < float(sys.argv[1]) * len(cases))
