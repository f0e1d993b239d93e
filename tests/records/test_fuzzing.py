"""A short run of the fuzzer. Without llvm-tblgen-22 it still looks for crashes and hangs."""

import subprocess
import sys
from pathlib import Path

FUZZER = Path(__file__).parents[2] / "stress" / "fuzz.py"


def test_random_input_finds_no_fault(tmp_path):
    command = [sys.executable, "-B", FUZZER, "--seed", "0", "--count", "90"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "both accept" in result.stdout or "90 not compared" in result.stdout
