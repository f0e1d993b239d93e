"""Wrong input gets llvm-tblgen's messages and exit status.

A case in one of the files below has this form:

    === title
    the text to add to the file's base input
    ---
    the expected messages

A title may start with `-action: `. The exit status is 1, unless another follows the `---`.
`pytest --regenerate -n0` rewrites the status and the messages. It leaves a case alone if its line
reads `--- ours: reason`, which marks a message that differs from llvm-tblgen's by design.
"""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

TESTS = Path(__file__).parent.parent
CASE = re.compile(
    r"^=== (?:(?P<action>-\S+): )?(?P<title>[^\n]*)\n(?P<text>.*?)"
    r"^--- ?(?P<mark>[^\n]*)\n(?P<messages>.*?)(?=^=== |\Z)",
    re.MULTILINE | re.DOTALL,
)
MESSAGE = re.compile(r"^(?:\w+/)?((?:\S+: )?(?:error|warning|note): .*\n)", re.MULTILINE)


class Setup(NamedTuple):
    """How the cases of one file are run."""

    action: str | None  # None if each title names its own.
    base: str = "Wren.td"  # Either beside the file of cases, or in the Wren sample.
    input_name: str = "case.td"
    keeps_source_lines: bool = False


FILES = {
    "emit/asm_writer/diagnostics.txt": Setup("-gen-asm-writer"),
    "emit/code_emitter/diagnostics.txt": Setup("-gen-emitter"),
    "emit/code_emitter/variable-diagnostics.txt": Setup("-gen-emitter", "Tit.td"),
    "emit/compress_inst/diagnostics.txt": Setup("-gen-compress-inst-emitter"),
    "emit/fast_isel/diagnostics.txt": Setup("-gen-fast-isel"),
    "emit/instr_info/diagnostics.txt": Setup("-gen-instr-info"),
    "emit/macro_fusion/diagnostics.txt": Setup("-gen-macro-fusion-pred"),
    "emit/pseudo_lowering/diagnostics.txt": Setup("-gen-pseudo-lowering"),
    "emit/subtarget/diagnostics.txt": Setup("-gen-subtarget", "Tit.td", "T.td", True),
    "emit/tables/diagnostics.txt": Setup(None, "WrenTables.td"),
    "model/instructions/diagnostics.txt": Setup("-gen-fast-isel"),
}


def read_cases(name):
    return list(CASE.finditer((TESTS / name).read_text()))


def all_cases():
    for name in FILES:
        for number, case in enumerate(read_cases(name)):
            yield pytest.param(name, number, id=f"{Path(name).parent.name}: {case['title']}")


def write_input(project, name, case):
    """Gives the arguments that run the case."""
    setup = FILES[name]
    project.add_sample("Wren")
    base = (TESTS / name).with_name(setup.base)
    if base.exists():
        shutil.copy(base, project.folder)
    project.write(setup.input_name, f'include "{setup.base}"\n{case["text"]}')
    return [case["action"] or setup.action, "-I", "Wren", setup.input_name]


def messages(name, result):
    if FILES[name].keeps_source_lines:
        return re.sub(r"(?m)^llvm-tblgen[-\d]*:", "tgbuild-tblgen:", result.stderr)
    return "".join(MESSAGE.findall(result.stderr))


def expected_status(case):
    return int(case["mark"]) if case["mark"].isdigit() else 1


def rewrite(name, case, result):
    assert result.returncode in (0, 1), "llvm-tblgen crashes, so mark the case as ours"
    mark = case["mark"] if result.returncode == expected_status(case) else result.returncode
    answer = f"--- {mark}".rstrip() + "\n" + messages(name, result)
    (TESTS / name).write_text(case.string[: case.end("text")] + answer + case.string[case.end() :])


@pytest.mark.parametrize(("name", "number"), list(all_cases()))
def test_diagnostic(project, golden, name, number):
    case = read_cases(name)[number]
    arguments = write_input(project, name, case)
    if golden.regenerates and not case["mark"].startswith("ours: "):
        rewrite(name, case, golden.reference(*arguments))
        case = read_cases(name)[number]
    result = project.tblgen(*arguments)
    assert messages(name, result) == case["messages"]
    assert result.returncode == expected_status(case)
