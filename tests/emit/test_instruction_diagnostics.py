"""Wrong instructions, intrinsics and rules get llvm-tblgen's messages.

A case is `=== title`, the text to add to Wren, `---`, and the messages without source lines.
"""

import re
from pathlib import Path

import pytest

TESTS = Path(__file__).parent.parent
ACTIONS = {
    "model/instructions": "-gen-fast-isel",
    "emit/code_emitter": "-gen-emitter",
    "emit/asm_writer": "-gen-asm-writer",
    "emit/pseudo_lowering": "-gen-pseudo-lowering",
    "emit/fast_isel": "-gen-fast-isel",
    "emit/compress_inst": "-gen-compress-inst-emitter",
    "emit/instr_info": "-gen-instr-info",
    "emit/macro_fusion": "-gen-macro-fusion-pred",
}


def cases():
    for folder, action in ACTIONS.items():
        for case in (TESTS / folder / "diagnostics.txt").read_text().split("=== ")[1:]:
            title, _, rest = case.partition("\n")
            yield pytest.param(action, *rest.split("---\n"), id=title)


@pytest.mark.parametrize(("action", "text", "expected"), list(cases()))
def test_diagnostic(project, action, text, expected):
    project.add_sample("Wren")
    project.write("case.td", 'include "Wren.td"\n' + text)
    result = project.tblgen(action, "-I", "Wren", "case.td")
    messages = re.findall(r"^(?:\w+/)?((?:\S+: )?(?:error|warning|note): .*)", result.stderr, re.M)
    assert messages == expected.splitlines()
    assert result.returncode == 1
