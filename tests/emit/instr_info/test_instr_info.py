"""-gen-instr-info against llvm-tblgen's output, and what it redoes after an edit."""

import re
from pathlib import Path

import pytest

from tgbuild.emit import instr_info

HERE = Path(__file__).parent
ACTION = "-gen-instr-info"
OUTPUT = "WrenGenInstrInfo.inc"
PACKAGE = f"{instr_info.__name__}."
ROOT = "Wren/WrenInstrInfo.td"
# Left out of the expected files: most rows that all targets have, and the lines of the sample.
GENERIC = re.compile(r"^.*\b(?:G_[A-Z]|GenericOpcodes\.td).*\n| // Wren\w*\.td:\d+", re.M)


@pytest.mark.parametrize(
    ("name", "expected", "options"),
    [
        ("operands", "operands", []),
        ("conditions", "conditions", []),
        ("types", "types", []),
        ("types", "types-whole", ["-instr-info-expand-mi-operand-info=0"]),
    ],
)
def test_case(project, golden, name, expected, options):
    project.add_sample("Wren")
    arguments = [ACTION, *options, "-I", "Wren", str(HERE / f"{name}.td")]
    golden.check(
        HERE / f"{expected}.inc", *arguments, view=lambda result: GENERIC.sub("", result.stdout)
    )


@pytest.fixture
def wren(project):
    return project.with_built_sample(ROOT, {OUTPUT: [ACTION]})


def own_queries(report):
    """The names of this backend's queries that ran."""
    names = [name for queries in report["queries"].values() for name in queries]
    return {name.partition(":")[2] for name in names if name.startswith(PACKAGE)}


def test_shifted_line_only_renders_the_enum_again(wren):
    wren.edit(ROOT, 'include "Wren.td"', '\ninclude "Wren.td"')
    assert set(wren.build()["ran"]) == {"opcode_enum", "output"}
    shifted = re.sub(
        r"(?<=WrenInstrInfo\.td:)\d+",
        lambda line: str(int(line[0]) + 1),
        wren.golden("Wren", OUTPUT),
    )
    assert wren.read(f"out/{OUTPUT}") == shifted


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("Wren/WrenInstructions.td", '"avg"', '"mean"'),
        ("Wren/WrenPatterns.td", "// Constants.", "def : Pat<(not GPR:$a), (XORI $a, -1)>;"),
    ],
)
def test_unrelated_edit_redoes_no_table(wren, name, old, new):
    wren.edit(name, old, new)
    report = wren.build()
    assert own_queries(report) == report["ran"].among("_check_target")
    assert "output" not in report["ran"]
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT)


def test_changed_flag_redoes_one_chunk_of_descriptors(wren):
    wren.edit(ROOT, '!eq(width, "w")', "false")
    report = wren.build()
    assert own_queries(report) == {"_describe", "descriptor_table"}
    assert report["ran"]["_describe"] == 1
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT).replace("0x1ULL", "0x0ULL")


def test_changed_row_redoes_the_mapping_alone(wren):
    wren.edit(ROOT, '<39, "zeros"', '<39, "noughts"')
    assert own_queries(wren.build()) == {"_place", "relation", "_function", "mapping_functions"}
    expected = wren.golden("Wren", OUTPUT).replace("unsigned end = 2", "unsigned end = 1")
    row = "    { ZEROS_W, (uint16_t)-1U, ZEROS_H },\n"
    assert wren.read(f"out/{OUTPUT}") == expected.replace(row, "")


def test_changed_latency_redoes_no_table(project):
    project.add_sample("Wren")
    project.configure("Wren/WrenScheduling.td", {OUTPUT: [ACTION]})
    project.build()
    before = project.read(f"out/{OUTPUT}")
    project.edit("Wren/WrenScheduling.td", "[FledglingLeft], 3>", "[FledglingLeft], 5>")
    report = project.build()
    assert own_queries(report) == set()
    assert "output" not in report["ran"]
    assert project.read(f"out/{OUTPUT}") == before
