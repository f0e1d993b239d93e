"""The five table backends against llvm-tblgen's output, and what they redo after an edit."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent
OUTPUTS = {
    "WrenGenCallingConv.inc": ["-gen-callingconv"],
    "WrenGenExegesis.inc": ["-gen-exegesis"],
    "WrenGenRegisterBank.inc": ["-gen-register-bank"],
    "WrenGenSDNodeInfo.inc": ["-gen-sd-node-info"],
    "WrenGenSearchableTables.inc": ["-gen-searchable-tables"],
}
CORNERS = {
    "calling_conv": ["-gen-callingconv"],
    "exegesis": ["-gen-exegesis"],
    "register_bank": ["-gen-register-bank"],
    "sd_node_info": ["-gen-sd-node-info", "-sdnode-namespace=Own"],
    "searchable_tables": ["-gen-searchable-tables"],
}
WITH_WARNINGS = {"register_bank", "sd_node_info"}
TABLES = "Wren/WrenTables.td"
INSTRUCTIONS = "Wren/WrenInstructions.td"


def corner_arguments(project, name):
    project.add_sample("Wren")
    project.add_sample("Heron")
    project.write(f"{name}.td", (HERE / f"{name}.td").read_text())
    return [*CORNERS[name], "-I", "Wren", "-I", "Heron", f"{name}.td"]


@pytest.mark.parametrize("name", CORNERS)
def test_corners(project, golden, name):
    arguments = corner_arguments(project, name)
    result = golden.check(HERE / f"{name}.inc", *arguments)
    if name in WITH_WARNINGS:
        golden.check(HERE / f"{name}.err", *arguments, view=lambda result: result.stderr)
    else:
        assert result.stderr == ""


def test_nodes_can_be_skipped_in_silence(project):
    arguments = corner_arguments(project, "sd_node_info")
    result = project.tblgen("-warn-on-skipped-nodes=false", *arguments)
    assert result.stdout == (HERE / "sd_node_info.inc").read_text()
    assert result.stderr == ""


@pytest.fixture
def wren(project):
    project.add_sample("Wren")
    project.configure(TABLES, OUTPUTS)
    project.build()
    return project


def assert_outputs(wren, changed="", *replacements):
    """Every output is its golden one, but for the replacements in one of them."""
    for name in OUTPUTS:
        expected = wren.golden("Wren", name)
        for old, new in replacements if name == f"WrenGen{changed}.inc" else ():
            assert old in expected
            expected = expected.replace(old, new)
        assert wren.read(f"out/{name}") == expected


def test_encodings_and_patterns_are_not_read(wren):
    assert_outputs(wren)
    wren.edit(INSTRUCTIONS, 'Binary<14, "sub"', 'Binary<44, "minus"')
    wren.edit("Wren/WrenPatterns.td", "// Constants.", "def : Pat<(i32 0), (ADD ZERO, ZERO)>;")
    assert wren.build()["ran"] == {}
    assert_outputs(wren)


def test_changed_cell_redoes_one_table(wren):
    wren.edit(TABLES, "0x800", "0x801")
    assert wren.build()["ran"] == {"table_text": 1, "output": 1}
    assert_outputs(wren, "SearchableTables", ("0x800", "0x801"))


def test_new_instruction_redoes_no_table(wren):
    wren.edit(TABLES, "def IntegerBank", 'def AAA : Binary<50, "aaa", sub>;\ndef IntegerBank')
    ran = wren.build()["ran"]
    assert ran["opcodes_are_consecutive"] == 1
    assert "table_text" not in ran
    assert_outputs(wren)


def test_changed_action_redoes_one_convention(wren):
    wren.edit(TABLES, "CCPassByVal<4, 4>", "CCPassByVal<4, 8>")
    assert wren.build()["ran"] == {"convention": 1, "output": 1}
    assert_outputs(wren, "CallingConv", ("4, Align(4), ArgFlags", "4, Align(8), ArgFlags"))


def test_changed_bank_is_redone_alone(wren):
    wren.edit(TABLES, '"Flags"', '"Condition"')
    assert wren.build()["ran"] == {"register_bank": 1, "output": 1}
    assert_outputs(wren, "RegisterBank", ('"Flags"', '"Condition"'))


def test_changed_node_redoes_one_chunk(wren):
    wren.edit(INSTRUCTIONS, "WrenISD::RETURN", "WrenISD::RESUME")
    assert wren.build()["ran"] == {"nodes_among": 1, "output": 1}
    assert_outputs(wren, "SDNodeInfo", ("RETURN", "RESUME"))


def test_changed_counter_redoes_one_processor(wren):
    wren.edit(TABLES, '"CYCLES"', '"CLOCKS"')
    assert wren.build()["ran"] == {"processor_counters": 1, "output": 1}
    assert_outputs(wren, "Exegesis", ("CYCLES", "CLOCKS"))


def test_legacy_table_follows_its_class(wren):
    legacy = "class Hint : SearchableTable { string Name = NAME; }\ndef Keep : Hint;\n"
    wren.edit(TABLES, "def IntegerBank", f"{legacy}def IntegerBank")
    wren.build()
    before = wren.read("out/WrenGenSearchableTables.inc")
    assert 'constexpr Hint HintsList[] = {\n  { "Keep" }, // 0\n' in before
    wren.edit(TABLES, '"CYCLES"', '"CLOCKS"')
    assert "table_text" not in wren.build()["ran"]
    wren.edit(TABLES, "string Name = NAME;", "string Name = NAME; bit Cold = true;")
    assert wren.build()["ran"]["table_text"] == 1
    after = before.replace('{ "Keep" }', '{ "Keep", true }')
    assert wren.read("out/WrenGenSearchableTables.inc") == after
