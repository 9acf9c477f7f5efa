"""same_bytes.py PROFILE PERCENT FILE...: on at least PERCENT of the cases in the files,
the profile prints what mlir-opt --canonicalize prints. On the rest it does so once the
errata are disabled."""

import subprocess
import sys
import tempfile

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


profile, percent, *paths = sys.argv[1:]
names, cases = [], []
for path in paths:
    with open(path) as file:
        for index, case in enumerate(file.read().split(MARKER)):
            names.append(f"{path}: case {index + 1}")
            cases.append(case)

ours = run(["canonform", f"--profile={profile}"], cases)
theirs = run(["mlir-opt", "--canonicalize"], cases)
different = [i for i in range(len(cases)) if ours[i] != theirs[i]]
with tempfile.NamedTemporaryFile("w") as no_errata:
    print('{version: 1, extends: upstream, disable: ["erratum.*"]}', file=no_errata, flush=True)
    for i in different:
        print(f"{names[i]}: differs")
        (unguarded,) = run(["canonform", f"--profile={no_errata.name}"], [cases[i]])
        assert unguarded.strip() == theirs[i].strip(), "and not because of an erratum"
same = len(cases) - len(different)
print(f"{same} of {len(cases)} cases have the same bytes")
sys.exit(100 * same < float(percent) * len(cases))
