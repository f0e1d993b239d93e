"""A short run of stress/faults.py."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FAULTS = Path(__file__).parents[2] / "stress" / "faults.py"


@pytest.mark.skipif(sys.platform != "linux", reason="it finds workers through /proc")
@pytest.mark.parametrize("rounds", ["--kills=6", "--damages=6", "--crowds=1"])
def test_the_next_build_is_right(tool, rounds):
    tool("llvm-tblgen-22")
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    command = [sys.executable, "-B", FAULTS, rounds]
    result = subprocess.run(
        command, env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert ", 0 with faults" in result.stdout
