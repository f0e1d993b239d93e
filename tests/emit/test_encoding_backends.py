"""-gen-emitter, -gen-asm-writer and -gen-pseudo-lowering: llvm-tblgen's bytes, and what reruns."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent
ENCODER = "WrenGenMCCodeEmitter.inc"
PRINTER = "WrenGenAsmWriter.inc"
LOWERING = "WrenGenMCPseudoLowering.inc"
OUTPUTS = {
    ENCODER: ["-gen-emitter"],
    PRINTER: ["-gen-asm-writer"],
    LOWERING: ["-gen-pseudo-lowering"],
}
# The golden file, the input beside it, and the arguments.
CASES = [
    ("code_emitter/fields", "fields", "-gen-emitter"),
    ("code_emitter/little-endian", "little-endian", "-gen-emitter"),
    ("code_emitter/modes", "modes", "-gen-emitter"),
    ("code_emitter/modes-long", "modes", "-gen-emitter -DLONG"),
    ("code_emitter/variable", "variable", "-gen-emitter"),
    ("code_emitter/variable-modes", "variable", "-gen-emitter -DMODES"),
    ("asm_writer/strings", "strings", "-gen-asm-writer"),
    ("asm_writer/second", "strings", "-gen-asm-writer -asmwriternum=1 -long-string-literals=0"),
    ("asm_writer/leftovers", "leftovers", "-gen-asm-writer"),
    ("asm_writer/no-mnemonics", "no-mnemonics", "-gen-asm-writer"),
    ("pseudo_lowering/sources", "sources", "-gen-pseudo-lowering"),
    ("pseudo_lowering/none", "none", "-gen-pseudo-lowering"),
]


@pytest.mark.parametrize(("name", "source", "options"), CASES, ids=[case[0] for case in CASES])
def test_case(project, golden, name, source, options):
    project.add_sample("Wren")
    folder = (HERE / name).parent
    arguments = [*options.split(), "-IWren", f"-I{folder}", f"{folder}/{source}.td"]
    golden.check(HERE / f"{name}.inc", *arguments)


def test_target_without_real_instructions_gets_an_empty_table(project):
    project.write("T.td", 'include "Prelude.td"\ndef T : Target;\n')
    result = project.tblgen("-gen-emitter", "T.td")
    assert result.returncode == 0
    assert "  static const uint64_t InstBits[] = {\n  };\n" in result.stdout


def test_odd_number_of_bits_is_reversed(project):
    odd = "def ODD : Op<(ins)> { bits<5> Inst = 0b11100; }"
    project.write("T.td", f'include "little-endian.td"\n{odd}\n')
    result = project.tblgen("-gen-emitter", f"-I{HERE}/code_emitter", "T.td")
    assert "    UINT64_C(7),\t// ODD\n" in result.stdout


@pytest.mark.parametrize(
    ("action", "text", "message"),
    [
        ("-gen-asm-writer", r'def X : WrenInstruction<1, "x\\", (outs), (ins)>;', "Non-supported"),
        ("-gen-pseudo-lowering", 'def X : Expanded<(outs), (ins), (JUMP "a")>;', "In pseudo"),
        ("-gen-emitter", "def X : Instruction { dag Inst = (ascend); }", "Record `ADD'"),
    ],
)
def test_what_llvm_tblgen_does_not_survive_is_an_error(project, action, text, message):
    project.add_sample("Wren")
    project.write("T.td", f'include "WrenAssembly.td"\n{text}\n')
    result = project.tblgen(action, "-IWren", "T.td")
    assert result.returncode == 1
    assert f": error: {message}" in result.stderr


def built(project):
    project.configure("Wren/WrenAssembly.td", OUTPUTS)
    return project.build()


def changes(project):
    """For each output that is not the golden one, its new lines."""
    found = {}
    for name in OUTPUTS:
        golden, text = project.golden("Wren", name), project.read(f"out/{name}")
        if text != golden:
            found[name] = [line for line in text.split("\n") if line not in golden.split("\n")]
    return found


@pytest.fixture
def sample(project):
    project.add_sample("Wren")
    built(project)
    assert changes(project) == {}
    return project


def test_unrelated_edits_run_nothing(sample):
    sample.edit("Wren/WrenPatterns.td", "// Constants.", "def : Pat<(not GPR:$a), (XORI $a, -1)>;")
    sample.edit("Wren/WrenInstructions.td", "let Size = 2;", "let Size = 3;\n")
    assert sample.build()["ran"] == {}
    assert changes(sample) == {}


def test_changed_opcode_reaches_the_encoder_alone(sample):
    sample.edit("Wren/WrenInstructions.td", "Binary<14,", "Binary<62,")
    ran = sample.build()["ran"]
    assert ran == {"_has_variable_length": 1, "_survey": 1, "encode_chunk": 1, "output": 1}
    assert changes(sample) == {ENCODER: [f"    UINT64_C({62 << 26}),\t// SUB"]}


def test_changed_mnemonic_reaches_the_instruction_printer_alone(sample):
    sample.edit("Wren/WrenInstructions.td", '"avg"', '"avh"')
    assert sample.build()["ran"] == {"script_chunk": 1, "instruction_printer": 1, "output": 1}
    assert sample.read(f"out/{PRINTER}") == sample.golden("Wren", PRINTER).replace("avg", "avh")


def test_changed_alias_reaches_the_alias_printer_alone(sample):
    sample.edit("Wren/WrenAssembly.td", '"peek', '"look')
    assert sample.build()["ran"] == {"read_aliases": 1, "alias_printer": 1, "output": 1}
    assert sample.read(f"out/{PRINTER}") == sample.golden("Wren", PRINTER).replace("peek", "look")


def test_changed_expansion_reaches_the_lowering_alone(sample):
    sample.edit("Wren/WrenAssembly.td", "ZERO, 0)>", "ZERO, 1)>")
    assert sample.build()["ran"] == {"_lower_chunk": 1, "output": 1}
    assert changes(sample) == {LOWERING: ["    Inst.addOperand(MCOperand::createImm(1));"]}


def test_new_instruction_redoes_one_of_many_chunks(project):
    project.add_sample("Wren")
    many = 'foreach n = 0...2999 in def OP#n : Binary<1, "op" # n, null_frag>;\n'
    project.edit("Wren/WrenAssembly.td", "def CLEAR", f"{many}def CLEAR")
    assert built(project)["ran"]["encode_chunk"] > 1
    project.edit("Wren/WrenAssembly.td", "def CLEAR", 'def OP5X : Binary<2, "x", sub>;\ndef CLEAR')
    ran = project.build()["ran"]
    assert (ran["encode_chunk"], ran["script_chunk"]) == (1, 1)
    for name, arguments in OUTPUTS.items():
        cold = project.tblgen(*arguments, "-IWren", "Wren/WrenAssembly.td", TGBUILD_CACHE_DIR="new")
        assert project.read(f"out/{name}") == cold.stdout
