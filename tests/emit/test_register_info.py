"""`-gen-register-info`: its bytes, its diagnostics, and what an edit makes it redo."""

import shutil
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "register_info"
SUFFIXES = ["", "Enums", "Header", "MCDesc", "TargetDesc"]


@pytest.mark.parametrize("target", ["Wren", "Heron"])
def test_samples(project, target):
    project.add_sample(target)
    stem = f"{target}GenRegisterInfo"
    result = project.tblgen(
        "-gen-register-info", "-I", target, f"{target}/{target}.td", "-o", f"{stem}.inc"
    )
    assert (result.returncode, result.stderr) == (0, "")
    for suffix in SUFFIXES:
        name = f"{stem}{suffix}.inc"
        assert project.read(name) == project.golden(target, name)


@pytest.mark.parametrize(
    ("case", "flags"),
    [
        ("bare", ["-long-string-literals=0"]),
        ("weights", []),
        ("ambiguous", []),
        ("mingled", []),
        ("wide", []),
    ],
)
def test_corners_on_stdout_with_debug_dump(project, golden, case, flags):
    """CASE.out and CASE.err are llvm-tblgen's. The second run is a cache hit."""
    project.write(f"{case}.td", (CASES / f"{case}.td").read_bytes())
    arguments = ["-gen-register-info", "-register-info-debug", *flags, f"{case}.td"]
    first = golden.check(CASES / f"{case}.out", *arguments)
    second = golden.check(CASES / f"{case}.err", *arguments, view=lambda result: result.stderr)
    assert (first.returncode, first.stdout, first.stderr) == (0, second.stdout, second.stderr)


PREAMBLE = """\
include "Prelude.td"
def T : Target;
def Wide : HwMode<[]>;
def lo : SubRegIndex<8>;
def hi : SubRegIndex<8, 8>;
def A : Register<"a">;
def B : Register<"b">;
class Nest<list<Register> parts, list<SubRegIndex> indices> : Register<""> {
  let SubRegs = parts;
  let SubRegIndices = indices;
}
class Class<dag members, list<ValueType> types = [i8]> : RegisterClass<"T", types, 8, members>;
"""
SOUND_CLASS = "def Bytes : Class<(add A, B)>;\n"
LAST_LINE = PREAMBLE.count("\n") + 2

# One line of input, and the message that llvm-tblgen locates there.
LOCATED_ERRORS = {
    "def X : SubRegIndex<8> { let ComposedOf = [lo]; }": "ComposedOf must have exactly two entries",
    "foreach n = [1, 2] in def X#n : SubRegIndex<8> { let ComposedOf = [lo, hi]; }": (
        "Ambiguous ComposedOf entries"
    ),
    "def X : SubRegIndex<8> { let CoveringSubRegIndices = [lo]; }": (
        "CoveringSubRegIndices must have two or more entries"
    ),
    "def X : Nest<[A, B], [lo]>;": "SubRegs and SubRegIndices must have the same size",
    "def X : Nest<[A, B], [lo, lo]>;": "SubRegIndex lo appears twice in Register X",
    'def X : Register<""> { let SubRegs = [X]; let SubRegIndices = [lo]; }': (
        "Register X has itself as a sub-register"
    ),
    "def X : Nest<[A, A], [lo, hi]>;": (
        "Sub-register can't have two names: A available as hi and lo"
    ),
    "def X : RegisterTuples<[lo, hi], [(add A)]>;": "SubRegIndices and SubRegs size mismatch",
    "def X : RegisterTuples<[lo], [(add A)]>;": "Tuples must have at least 2 sub-registers",
    'def X : RegisterTuples<[lo, hi], [(add A, B), (add B, A)], ["ab"]>;': (
        "Register tuple definition missing name for 'B_A'."
    ),
    "foreach n = [1, 2] in def X#n : RegisterTuples<[lo, hi], [(add A), (add B)]>;": (
        "Register tuple redefines register 'A_B'."
    ),
    "def X : RegisterTuples<[lo, hi], [(add A, B), (add B, A)]>;": "No SubRegIndex for B_A in B_A",
    "def X : Class<(add A), []>;": "RegTypes list must not be empty!",
    "def X : Class<(add A)> { let AltOrders = [(add B)]; }": (
        " AltOrder register B is not a class member"
    ),
    "def X : Class<(add A), [ValueTypeByHwMode<[Wide], [i8]>]>;": (
        "Impossible to determine register size"
    ),
    "def X : Class<(add A)> { let AllocationPriority = 32; }": (
        "AllocationPriority out of range [0,31]"
    ),
    "def X : Class<(add A)> { let CopyCost = -4294967040; }": "'CopyCost' must be an 8-bit value",
    "def X : Class<(add A)> { let CopyCost = 256; }": "'CopyCost' must be an 8-bit value",
    "def X : Class<(add A), [ValueTypeByHwMode<[Wide, Wide], [i8, i16]>]>;": (
        "duplicate ValueType entry for HwMode Wide: i16"
    ),
    "def X; def Y : Class<(add X)>;": "Record `X' does not have a field named `CostPerUse'!",
    "def X : Class<(add)>; def Y : RegisterCategory<[X]>;": "X is not a known RegisterClass!",
}
# llvm-tblgen crashes on these, or never ends.
OWN_ERRORS = {
    'def X : ValueType<3, "i3">; def Y : Class<(add A), [X]>;': (
        "'i3' is not one of LLVM's value types"
    ),
}


def generate(project, text):
    project.write("t.td", PREAMBLE + text + "\n")
    return project.tblgen("-gen-register-info", "t.td")


@pytest.mark.parametrize(("line", "message"), (LOCATED_ERRORS | OWN_ERRORS).items())
def test_located_errors(project, line, message):
    result = generate(project, SOUND_CLASS + line)
    first = result.stderr.splitlines()[0]
    assert (result.returncode, result.stdout) == (1, "")
    assert first.startswith(f"t.td:{LAST_LINE}:")
    assert first.endswith(f": error: {message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No 'RegisterClass' subclasses defined!"),
        ("def X : Class<(add A)> { let isAllocatable = 0; }", "RegUnitSets cannot be empty!"),
        (
            SOUND_CLASS + "foreach n = 1...64 in def x#n : SubRegIndex<1>;",
            "Ran out of lanemask bits to represent subregister x64",
        ),
    ],
)
def test_errors_without_a_place(project, text, message):
    result = generate(project, text)
    assert (result.returncode, result.stderr) == (1, f"error: {message}\n")


def test_a_register_allocated_with_its_own_half_is_an_error_not_a_hang(project):
    result = generate(project, "def W : Nest<[A, B], [lo, hi]>; def X : Class<(add A, W)>;")
    assert result.returncode == 1
    assert result.stderr.startswith("t.td:6:5: error: A and its super-register W are in one ")


def test_registers_allocated_with_each_other_s_wholes_are_an_error_not_a_hang(project):
    text = """foreach name = ["C", "D"] in def "" # name : Register<"">;
        def V : Nest<[A, B], [lo, hi]>;
        def W : Nest<[C, D], [lo, hi]>;
        def X : Class<(add A, B, W)>; def Y : Class<(add C, D, V)>;"""
    result = generate(project, text)
    assert result.returncode == 1
    assert "error: A shares allocatable classes with larger registers" in result.stderr


STAGES = {
    "register_catalog",
    "register_units",
    "sub_register_graph",
    "index_composition",
    "class_hierarchy",
    "unit_weights",
    "register_pressure",
    "register_descriptors",
    "dwarf_tables",
    "save_lists",
    "encoding_table",
}


def outputs(project):
    return [project.read(f"out/Registers{suffix}.inc") for suffix in SUFFIXES]


@pytest.fixture
def heron(project):
    project.add_sample("Heron")
    project.configure("Heron/Heron.td", {"Registers.inc": ["-gen-register-info"]})
    assert project.build()["ran"].among(*STAGES) == STAGES
    return project


@pytest.mark.parametrize(
    ("old", "new", "stages"),
    [
        ("[!add(number, 32)]", "[!add(number, 64)]", {"dwarf_tables"}),
        ('"D%u", 6, 11', '"D%u", 4, 11', {"save_lists"}),
        ("HWEncoding = number", "HWEncoding = !add(number, 1)", {"encoding_table"}),
        ("let CopyCost = 2", "let CopyCost = 3", set()),
        ('"X%u", 1, 6', '"X%u", 6, 1', set()),
        ('"X%u", 1, 6', '"X%u", 2, 7', {"class_hierarchy", "register_pressure"}),
        (
            "let Aliases = [FLAGS] in",
            "",
            {"register_units", "unit_weights", "register_pressure", "register_descriptors"},
        ),
    ],
    ids=["dwarf", "callee-saved", "encoding", "copy-cost", "order", "members", "alias"],
)
def test_an_edit_redoes_only_the_stages_it_reaches(heron, old, new, stages):
    before = outputs(heron)
    heron.edit("Heron/HeronRegisters.td", old, new)
    assert heron.build()["ran"].among(*STAGES) == stages
    incremental = outputs(heron)
    assert incremental != before
    shutil.rmtree(heron.cache)
    shutil.rmtree(heron.folder / "out")
    heron.build()
    assert outputs(heron) == incremental


def test_an_edit_to_anything_else_runs_nothing(heron):
    before = outputs(heron)
    # It comes first, so every anonymous record gets another number.
    heron.edit("Heron/HeronRegisters.td", "def WordVT", 'def : Predicate<"new">;\ndef WordVT')
    report = heron.build()
    assert (report["outputs"]["Registers.inc"], report["ran"]) == ("current", {})
    assert outputs(heron) == before
