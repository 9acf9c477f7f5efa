"""Runs the workflow, the job and the hooks of docs/ci.md in a small project."""

import os
import pathlib
import re
import subprocess

import yaml
from harness import PLAIN, SOURCE, Case, sums, write

PAGE = (SOURCE / "docs/ci.md").read_text()


def block(file):
    """The fenced block that a comment names as `file`."""
    blocks = re.findall(r"^```\w+\n(.*?)^```", PAGE, re.M | re.S)
    (found,) = [text for text in blocks if f"# {file}\n" in text]
    return found


def shell(script, **environment):
    line = ["bash", "-eo", "pipefail", "-c", script]
    return subprocess.run(line, env={**os.environ, **environment}).returncode == 0


def run_github():
    passed = True
    for job in yaml.safe_load(block(".github/workflows/canonform.yml"))["jobs"].values():
        for step in job["steps"]:
            if "run" in step and (passed or "if" in step):
                passed &= shell(step["run"], GITHUB_STEP_SUMMARY="summary.md")
    assert "vs baseline" in pathlib.Path("summary.md").read_text()
    return passed


def run_gitlab():
    passed = True
    for name, job in yaml.safe_load(block(".gitlab-ci.yml")).items():
        total = job.get("parallel", 1)
        for index in range(total if name != "default" else 0):
            place = {"CI_NODE_INDEX": str(index + 1), "CI_NODE_TOTAL": str(total)}
            passed &= shell("\n".join(job["script"]), **place)
    for artifact in ("canonform.xml", "report.html"):
        assert os.path.getsize(artifact)
    return passed


class Recipes(Case):
    def setUp(self):
        super().setUp()
        write(".canonform.yaml", PLAIN)
        for count in (2, 3):
            os.remove(f"ir/{count}.mlir")
        self.assertTrue(shell(block("Store the baseline")))

    def test_pipelines(self):
        for run in (run_github, run_gitlab):
            write(".canonform.yaml", PLAIN)
            self.assertTrue(run())
            write(".canonform.yaml", "version: 1\n")
            self.assertFalse(run())

    def test_git_hook(self):
        commit = "git -c user.name=a -c user.email=a@example.org commit -qm change"
        self.assertTrue(shell("git init -q --template="))
        write(".git/hooks/pre-commit", block(".git/hooks/pre-commit"))
        os.chmod(".git/hooks/pre-commit", 0o755)
        self.assertTrue(shell(f"git add . && {commit}"))
        write("ir/with space.mlir", sums(2))
        self.assertTrue(shell("git add ."))
        # What is staged counts, and not what has been fixed since.
        write("ir/with space.mlir", sums(0))
        self.assertFalse(shell(commit))
        self.assertTrue(shell(f"git add . && {commit}"))
        self.assertTrue(shell(f"git rm -q ir/0.mlir && {commit}"))

    def test_pre_commit_entry(self):
        (repository,) = yaml.safe_load(block(".pre-commit-config.yaml"))["repos"]
        (hook,) = repository["hooks"]
        self.assertRegex("ir/1.mlir", hook["files"])
        self.assertTrue(shell(hook["entry"] + " ir/0.mlir ir/1.mlir"))
        write("ir/1.mlir", sums(2))
        self.assertFalse(shell(hook["entry"] + " ir/0.mlir ir/1.mlir"))
