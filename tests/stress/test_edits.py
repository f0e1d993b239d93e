"""A short run of stress/edits.py, and proof that it can tell a wrong tgbuild from a right one."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EDITS = Path(__file__).parents[2] / "stress" / "edits.py"


@pytest.fixture
def campaign(tmp_path, tool):
    """Programs in `tmp_path` come before the installed ones."""
    tool("llvm-tblgen-22")
    path = os.pathsep.join([str(tmp_path), os.path.dirname(sys.executable), os.environ["PATH"]])

    def run(*arguments):
        command = [sys.executable, "-B", EDITS, *arguments]
        environment = {**os.environ, "PATH": path}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


def test_random_edits_of_the_samples_build_as_with_llvm_tblgen(campaign):
    result = campaign("--steps=30", "--calls=3")
    assert result.returncode == 0, result.stdout + result.stderr
    edits, valid, felt = map(int, re.findall(r"(\d+) (?:edits|valid|changed)", result.stdout))
    assert edits == 30
    assert valid > 15
    assert felt > 8


def test_the_split_layout_has_llvm_tblgens_tokens(campaign):
    result = campaign("--steps=6", "--calls=2", "--outputs=5", "--split", "--seed=2")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "6 edits" in result.stdout


@pytest.mark.parametrize(("line", "status"), [("// A comment", 0), ("int more;", 1)])
def test_only_code_counts_in_the_split_layout(campaign, tmp_path, line, status):
    wrap_reference(tmp_path, f"echo '{line}' >> WrenGenDAGISel.inc")
    assert campaign("--steps=0", "--split").returncode == status


def wrap_reference(folder, afterwards):
    """Put llvm-tblgen, and then a shell command, in the place of tgbuild-tblgen."""
    wrapper = folder / "tgbuild-tblgen"
    wrapper.write_text(f'#!/bin/sh\n{shutil.which("llvm-tblgen-22")} "$@"\n{afterwards}\n')
    wrapper.chmod(0o755)


@pytest.mark.parametrize(
    ("afterwards", "fault"),
    [
        ("echo >> WrenGenDAGISel.inc", "leaves WrenGenDAGISel.inc wrong"),
        ("echo warning >&2", "says 'warning"),
        ("exit 1", "is refused"),
        ("echo Traceback >&2", "breaks down"),
    ],
)
def test_a_fault_is_reported_and_its_tree_kept(campaign, tmp_path, afterwards, fault):
    wrap_reference(tmp_path, afterwards)
    result = campaign("--steps=0")
    assert result.returncode == 1
    assert fault in result.stdout
    assert (tmp_path / "faults/samples-1-0/expected/WrenGenDAGISel.inc").is_file()
