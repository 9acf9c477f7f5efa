"""runnable.py FOLDER PROFILE...: each program in FOLDER prints what its .expected
file says, after each profile. Programs that come out alike are run once."""

import concurrent.futures
import csv
import os
import pathlib
import re
import subprocess
import sys

MARKER = "// -----"
folder = pathlib.Path(sys.argv[1])
with open(folder / "INDEX.tsv") as index:
    programs = list(csv.DictReader(index, delimiter="\t"))
pipeline = re.search(r"--pass-pipeline='(.*?)'", (folder / "PIPELINE.txt").read_text())[1]
libraries = ",".join(
    f"{os.environ['LLVM_LIB']}/libmlir_{name}_utils.so" for name in ("runner", "c_runner")
)


def output_of(command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise RuntimeError(f"{command[0]} exited {done.returncode}: {done.stderr[:2000]}")
    return done.stdout


def lower(text):
    """The lowered program, and whether its buffers are laid out as the expected ones."""
    command = ["mlir-opt", f"--pass-pipeline={pipeline}"]
    try:
        return output_of(command, text), True
    except RuntimeError as error:
        # Bufferization takes a declared function to write its argument, and cannot
        # copy an unranked one. So it fails once two prints share a tensor, as they do
        # after upstream's own passes too, unless it is told that they only read.
        if "cannot avoid RaW conflict" not in str(error):
            raise
        printer = r'(?=function_type = \(tensor<\*x\w+>\) -> \(\), sym_name = "print)'
        read_only = 'arg_attrs = [{bufferization.access = "read"}], '
        return output_of(command, re.sub(printer, read_only, text)), False


def check(program, text, profiles):
    run = ["mlir-runner", "-e", program["entry"], f"-entry-point-result={program['result']}"]
    try:
        lowered, has_same_layouts = lower(text)
        printed = output_of(run + [f"-shared-libs={libraries}"], lowered)
    except RuntimeError as error:
        return f"{program['file']} after {profiles}: {error}"
    printed = re.sub(r"base@ = 0x[0-9a-f]+", "base@ = ADDR", printed)
    expected = (folder / program["file"]).with_suffix(".expected").read_text()
    if not has_same_layouts:
        printed, expected = (re.sub(r"strides = \[.*?\]", "", one) for one in (printed, expected))
    if printed != expected:
        return f"{program['file']} prints something else after {profiles}"


# The generic form, because custom syntax hides a named op's wrong body.
sources = f"\n{MARKER}\n".join((folder / program["file"]).read_text() for program in programs)
variants = {}
for profile in sys.argv[2:]:
    command = ["canonform", f"--profile={profile}", "--split-input-file", "--mlir-print-op-generic"]
    texts = output_of(command, sources).split(MARKER)
    assert len(texts) == len(programs)
    for number, text in enumerate(texts):
        variants.setdefault((number, text), []).append(os.path.basename(profile))

with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
    jobs = [pool.submit(check, programs[n], text, by) for (n, text), by in variants.items()]
    problems = [job.result() for job in jobs if job.result()]
print("\n".join(problems + [f"ran {len(jobs)} variants of {len(programs)} programs"]))
sys.exit(bool(problems) or not programs)
