"""The backends that describe instructions, against llvm-tblgen 21.1, and what they redo."""

import re
import shutil
from itertools import groupby
from pathlib import Path

import pytest

HERE = Path(__file__).parent
EMIT = HERE.parent.parent / "emit"
GENERIC = re.compile(r"^.*\bG_[A-Z].*\n", re.MULTILINE)
MESSAGE = re.compile(r"(?:error|note): .*\n")
# By the name of the golden file: the input, and the arguments.
CASES = {
    "descriptors": (HERE / "descriptors.td", "-gen-instr-info"),
    "encodings": (HERE / "encodings.td", "-gen-emitter"),
    "encodings-long": (HERE / "encodings.td", "-gen-emitter -DLONG"),
    "variable": (EMIT / "code_emitter/variable.td", "-gen-emitter"),
    "aliases": (HERE / "aliases.td", "-gen-asm-writer"),
    "conventions": (HERE / "conventions.td", "-gen-callingconv"),
}
ENCODED = "def X : Op<(ins Regs:$a, pair:$p)> { bits<2> a; bits<2> Inst = a; %s }"
ALIAS = 'def X : Op<(ins Low:$r, pair:$p)>;\ndef : InstAlias<"x", %s>;'
FAULTS = {
    "unencoded-used": ("-gen-emitter", ENCODED % 'let DisableEncoding = "$p.base,\\t$a";'),
    "unencoded-unknown": ("-gen-asm-writer", ENCODED % 'let DisableEncoding = "$b";'),
    "part-names": ("-gen-emitter", "def X : Op<(ins (Regs $a, $b):$r)>;"),
    "class-by-mode": ("-gen-emitter", "def M : RegClassByHwMode<[], []>; def X : Op<(ins M:$r)>;"),
    "alias-wider-class": ("-gen-asm-writer", ALIAS % "(X Regs:$r, pair:$p)"),
    "alias-other-register": ("-gen-asm-writer", ALIAS % "(X R2, pair:$p)"),
    "alias-unnamed": ("-gen-asm-writer", ALIAS % "(X R0, pair)"),
    "alias-nested": ("-gen-asm-writer", ALIAS % "(X R0, (pair R0, 1))"),
    "alias-other-type": ("-gen-asm-writer", ALIAS % "(X R0, R0, i64imm:$n)"),
    "alias-missing-part": ("-gen-asm-writer", ALIAS % "(X R0, R0)"),
}


def shortened(text):
    """Without the rows of most generic opcodes, and with a count in place of repeated lines."""
    runs = [(line, len(list(run))) for line, run in groupby(GENERIC.sub("", text).split("\n"))]
    return "\n".join(line if count == 1 else f"{line} [{count} times]" for line, count in runs)


@pytest.mark.parametrize("name", CASES)
def test_output(project, golden_21, name):
    source, options = CASES[name]
    arguments = [*options.split(), f"-I{source.parent}", str(source)]
    result = golden_21.check(HERE / f"{name}.inc", *arguments, view=lambda r: shortened(r.stdout))
    assert result.returncode == 0


def test_operand_types(golden_21):
    def view(result):
        start = result.stdout.index("#ifdef GET_INSTRINFO_OPERAND_TYPES_ENUM")
        return shortened(result.stdout[start : result.stdout.index("#ifdef GET_INSTRINFO_MC_HELP")])

    source = str(EMIT / "instr_info/types.td")
    golden_21.check(HERE / "types.inc", "-gen-instr-info", source, view=view)


@pytest.mark.parametrize("name", FAULTS)
def test_diagnostic(project, golden_21, name):
    action, text = FAULTS[name]
    project.write("T.td", f'include "Finch.td"\n{text}\n')
    path, arguments = HERE / f"{name}.err", [action, f"-I{HERE}", "T.td"]
    result = golden_21.check(path, *arguments, view=lambda r: "".join(MESSAGE.findall(r.stderr)))
    assert result.returncode == 1


def test_alias_that_llvm_tblgen_does_not_survive_is_an_error(project, golden_21):
    project.write("T.td", f'include "Finch.td"\n{ALIAS % "(X R0, zero_reg)"}\n')
    result = project.tblgen("-gen-asm-writer", f"-I{HERE}", "T.td", TGBUILD_RELEASE="21.1")
    assert result.returncode == 1
    assert "T.td:3:1: error: result argument #1 and each part of pair must have" in result.stderr


def built(project, name):
    """Builds a case, and gives the report."""
    source, options = CASES[name]
    if not (project.folder / source.name).exists():
        shutil.copy(source, project.folder)
        shutil.copy(HERE / "Finch.td", project.folder)
        project.configure(source.name, {"T.inc": options.split()})
    return project.build(TGBUILD_RELEASE="21.1")


def test_moved_lines_redo_no_instruction_table(project, golden_21):
    built(project, "descriptors")
    project.edit("descriptors.td", "def F :", "\n\ndef F :")
    assert built(project, "descriptors")["ran"] == {}
    assert shortened(project.read("out/T.inc")) == (HERE / "descriptors.inc").read_text()


def test_changed_bit_redoes_one_chunk_of_the_encoder(project, golden_21):
    built(project, "encodings")
    project.edit("encodings.td", "1, down{7", "0, down{7")
    ran = built(project, "encodings")["ran"]
    assert ran == {"_has_variable_length": 1, "_survey": 1, "encode_chunk": 1, "output": 1}
    expected = (HERE / "encodings.inc").read_text().replace("(32),\t// RUNS", "(0),\t// RUNS")
    assert shortened(project.read("out/T.inc")) == expected
