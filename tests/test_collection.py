"""A test that pytest does not find protects nothing."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_test_is_collected():
    command = [sys.executable, "-P", "-m", "pytest", "--collect-only", "-q", "-n0"]
    listing = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    collected = set(re.findall(r"(?m)^(tests/\S+\.py)::(\w+)", listing))
    written = {
        (str(path.relative_to(ROOT)), name)
        for path in ROOT.glob("tests/**/*.py")
        for name in re.findall(r"(?m)^def (test_\w+)", path.read_text())
    }
    assert collected == written
