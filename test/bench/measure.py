"""Times commands side by side."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

Command = Sequence[str]

PASS_TIMING = ["--verify-each=false", "--mlir-timing", "--mlir-output-format=json"]
NOT_PASSES = {"Parser", "Output", "Rest", "Total", "VerifyOutput"}
# --mlir-timing rounds to this.
TIMING_STEP = 1e-4


@dataclass(frozen=True)
class Sample:
    seconds: float
    peak_bytes: float


def run(command: Command, allowed_codes: Sequence[int] = (0,)) -> tuple[Sample, str]:
    """The whole process, and its stderr."""
    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        text = errors.read()
    if process.returncode not in allowed_codes:
        raise SystemExit(f"{' '.join(command)} exited {process.returncode}:\n{text[:2000]}")
    return Sample(seconds, usage.ru_maxrss * 1024), text


def whole_process(command: Command, allowed_codes: Sequence[int] = (0,)) -> Sample:
    return run(command, allowed_codes)[0]


def passes(command: Command) -> Sample:
    """The wall time of the passes alone, without the verifier."""
    sample, text = run([*command, *PASS_TIMING])
    report = json.loads(text[text.index("[\n") :])
    seconds = sum(row["wall"]["duration"] for row in report if row["name"] not in NOT_PASSES)
    return Sample(max(seconds, TIMING_STEP / 2), sample.peak_bytes)


def side_by_side(
    measure: Callable[[Command], Sample], commands: Sequence[Command], runs: int
) -> list[Sample]:
    """Runs the commands in turn, and gives each the mean of its faster half.

    That drops the runs that something else disturbed, and evens out rounding.
    """
    rounds = [[measure(command) for command in commands] for _ in range(runs)]
    return [
        Sample(
            statistics.mean(sorted(sample.seconds for sample in samples)[: (runs + 1) // 2]),
            statistics.median(sample.peak_bytes for sample in samples),
        )
        for samples in zip(*rounds)
    ]
