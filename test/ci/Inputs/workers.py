"""An input that is a named pipe holds its worker for as long as a test needs."""

import json
import os
import pathlib
import pty
import resource
import signal
import subprocess
import time
import unittest

from harness import Case, sums, write

COMMANDS = ["check --profile=plain.yaml", "compare --profile=plain.yaml"]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


def has_ended(pid):
    try:
        return pathlib.Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except OSError:
        return True


class Workers(Case):
    def start(self, command):
        """The tool, and its worker once that is reading the pipe."""
        line = f"canonform {command} -j1 a.mlir ir/0.mlir --format=json -o out.json"
        tool = subprocess.Popen(line.split(), stderr=subprocess.DEVNULL)
        self.addCleanup(tool.wait)
        self.addCleanup(tool.kill)
        self.addCleanup(os.close, os.open("a.mlir", os.O_WRONLY))
        children = pathlib.Path(f"/proc/{tool.pid}/task/{tool.pid}/children")
        return tool, int(children.read_text())

    def setUp(self):
        super().setUp()
        os.mkfifo("a.mlir")
        write("out.json", "as it was")
        self.files = sorted(os.listdir())

    def assert_nothing_changed(self):
        self.assertEqual(pathlib.Path("out.json").read_text(), "as it was")
        self.assertEqual(sorted(os.listdir()), self.files)

    def test_a_timeout_costs_one_input(self):
        for command in COMMANDS:
            report = self.report(f"{command} -j1 --timeout=3 a.mlir ir/0.mlir", 1)
            self.assertEqual([i["status"] for i in report["inputs"]], ["error", "ok"])
            self.assertIn("timed out after 3 s", json.dumps(report["inputs"][0]))

    def test_a_crash_costs_one_input(self):
        for command, death in zip(COMMANDS, (signal.SIGSEGV, signal.SIGKILL)):
            tool, worker = self.start(command)
            os.kill(worker, death)
            self.assertEqual(tool.wait(), 2)
            self.doCleanups()
            inputs = json.loads(pathlib.Path("out.json").read_text())["inputs"]
            self.assertEqual([i["status"] for i in inputs], ["error", "ok"])
            self.assertIn(signal.strsignal(death), json.dumps(inputs[0]))

    def test_an_interrupt_leaves_nothing(self):
        for death in (signal.SIGTERM, signal.SIGKILL):
            tool, worker = self.start(COMMANDS[0])
            tool.send_signal(death)
            self.assertNotEqual(tool.wait(), 0)
            wait_for(lambda: has_ended(worker))
            self.doCleanups()
            self.assert_nothing_changed()

    def test_a_full_disk_leaves_nothing(self):
        # The first limit stops the results on their way, the second the report.
        for size in (100, 4000):
            self.run_tool(
                "compare --profile=plain.yaml --profile=strict.yaml ir/1.mlir"
                " --format=html -o out.json",
                2,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size,) * 2),
            )
            self.assertIn("cannot write", self.stderr)
            self.assert_nothing_changed()

    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run(["canonform", "check", "ir"], stdout=writer)
        os.close(writer)
        self.assertEqual(done.returncode, 2)

    def test_progress_is_for_terminals(self):
        self.run_tool("check ir", 1)
        self.assertEqual(self.stderr, "")
        screen, terminal = pty.openpty()
        subprocess.run("canonform check ir -o out.json".split(), stderr=terminal)
        os.close(terminal)
        self.assertIn(b"0/4 inputs", os.read(screen, 4096))
        os.close(screen)

    @unittest.skipIf("ASAN_OPTIONS" in os.environ, "the sanitizer holds on to freed memory")
    def test_memory_is_flat(self):
        def peak(line):
            tool = subprocess.Popen(["canonform", *line.split(), "-o", os.devnull])
            _, status, usage = os.wait4(tool.pid, 0)
            tool.returncode = os.waitstatus_to_exitcode(status)
            self.assertEqual(tool.returncode, 0)
            return usage.ru_maxrss

        # Each input leaves 60 kB in its context: 24 MB if none were retired.
        for i in range(500):
            text = sums(0, attributes=f'attributes {{a = "{i}{"x" * 60000}"}}')
            write(f"many/{'few' if i < 100 else 'more'}/{i}.mlir", text)
        for command in COMMANDS:
            line = command + " -j1 --format=json "
            self.assertLess(peak(line + "many"), peak(line + "many/few") + 8000)
        subprocess.check_call(["rm", "-r", "many"])
