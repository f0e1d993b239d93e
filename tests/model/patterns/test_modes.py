"""Which hardware modes get a copy of a pattern whose types lack the default mode."""

import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
# For each selector, the lines that show a copy and the mode that it is for.
COPIES = {
    "dag-isel": r"// Src: .*|OPC_CheckPatternPredicate.*",
    "fast-isel": r"if \(.*Subtarget.*|return fastEmitInst.*",
    "global-isel": r"// \(.* => .*|GIM_CheckFeatures.*",
}


@pytest.mark.parametrize("selector", COPIES)
def test_types_without_a_default_mode(plover, golden, selector):
    def view(result):
        return "".join(line + "\n" for line in re.findall(COPIES[selector], result.stdout))

    plover.write("case.td", (HERE / "modes.td").read_text())
    result = golden.check(HERE / f"modes-{selector}.txt", f"-gen-{selector}", "case.td", view=view)
    assert result.returncode == 0
    assert view(result)
