"""A short run of stress/generated_targets.py."""

import os
import re
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "stress" / "generated_targets.py"


def test_generated_targets_build_as_with_llvm_tblgen(tmp_path, tool):
    tool("llvm-tblgen-22")
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    command, environment = (
        [sys.executable, "-B", SCRIPT, "--count=45"],
        {**os.environ, "PATH": path},
    )
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    targets, calls, valid = map(int, re.findall(r"(\d+) (?:targets|calls|valid)", result.stdout))
    assert targets == 45
    assert valid > calls / 2
