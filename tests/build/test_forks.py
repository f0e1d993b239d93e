"""Forks: what stays native, and that none gets a stock llvm-tblgen's tables.

These fork the headers of the installed LLVM.
"""

import re
import subprocess
from pathlib import Path

import pytest

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.llvm_tblgen.release_detection import survey_of
from tgbuild.build.llvm_tblgen.tree_files import token_digest
from tgbuild.releases.fingerprints import fingerprints_of
from tgbuild.store.files import Store
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import Sources

TARGET = """\
include "llvm/Target/Target.td"
def ToyInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInfo; }
def Fast : SubtargetFeature<"fast", "IsFast", "true", "Fast">;
def : Processor<"toy", NoItineraries, [Fast]>;
def R : Register<"r">;
def G : RegisterClass<"Toy", [i32], 32, (add R)>;
def NOP : StandardPseudoInstruction {
  let Namespace = "Toy";
  let OutOperandList = (outs);
  let InOperandList = (ins);
}
defm : RemapAllTargetPseudoPointerOperands<G>;
"""
OPERANDS = "let OutOperandList = (outs); let InOperandList = (ins); let hasSideEffects = false;"
OPCODE_DEF = (
    "Target/GenericOpcodes.td",
    "def G_SUB ",
    f"def G_NEW : GenericInstruction {{ {OPERANDS} }}\ndef G_SUB ",
)
OPCODE = [
    OPCODE_DEF,
    ("Support/TargetOpcodes.def", "(G_SUB)", "(G_SUB)\nHANDLE_TARGET_OPCODE(G_NEW)"),
]
WORDS = [("TargetParser/SubtargetFeature.h", "WORDS = 6", "WORDS = 7")]
CHANGES = {
    "it lacks the generic opcode G_NEW": OPCODE,
    "its generic opcodes are not those of": [
        ("Support/TargetOpcodes.def", "HANDLE_TARGET_OPCODE(G_SUB)", "")
    ],
    "value type": [("CodeGen/ValueTypes.td", "def i32 ", "def i24 : VTInt<24>;\ndef i32 ")],
    "its MAX_SUBTARGET_WORDS is 6, not 7": WORDS,
}


@pytest.fixture
def fork(project, tool):
    prefix = Path(subprocess.check_output([tool("llvm-config-22"), "--prefix"], text=True).strip())
    names = [name for name in fingerprints_of("22.1").files if name.startswith("include/")]
    names += ["include/llvm/Config/llvm-config.h"]
    names += [str(path.relative_to(prefix)) for path in (prefix / "include/llvm").rglob("*.td")]
    for name in names:
        project.write(name, (prefix / name).read_bytes())
    # Other targets' intrinsics would take most of the time.
    intrinsics = project.read("include/llvm/IR/Intrinsics.td")
    project.write(
        "include/llvm/IR/Intrinsics.td", re.sub(r'include ".*/Intrinsics\w+.td"', "", intrinsics)
    )
    project.write("x.td", TARGET)
    return project


def change(fork, edits):
    for name, old, new in edits:
        fork.edit(f"include/llvm/{name}", old, new)


def delegated(fork):
    """The backends that `doctor` calls delegated for a reason in the tree, with that reason."""
    report = fork.run("tgbuild", "doctor").stdout
    return dict(
        re.findall(r"-(\S+) +delegated: (?!tgbuild has no|the tree has no)([^;\n]*)", report)
    )


def test_the_trees_own_lists_are_used_and_one_cache_serves_both_trees(fork, tool):
    stock = fork.tblgen("-gen-instr-info", "x.td").stdout
    change(fork, OPCODE + WORDS)
    # A stock binary is neither needed nor believed.
    named = {"TGBUILD_LLVM_TBLGEN": tool("llvm-tblgen-22"), "TGBUILD_RELEASE": "22.1"}
    names = re.findall(r"(\w+) += \d+, //", fork.tblgen("-gen-instr-info", "x.td", **named).stdout)
    assert names[names.index("G_SUB") + 1] == "G_NEW"
    assert f"{{ {{ {{ {'0x0ULL, ' * 7}}} }} }}" in fork.tblgen("-gen-subtarget", "x.td").stdout
    assert delegated(fork) == {}
    change(fork, [(name, new, old) for name, old, new in OPCODE + WORDS])
    assert fork.tblgen("-gen-instr-info", "x.td").stdout == stock


@pytest.mark.parametrize("cause", CHANGES)
def test_a_stock_binary_is_refused_for_a_delegated_backend(fork, tool, cause):
    change(fork, [*CHANGES[cause], ("MC/MCSchedule.h", "struct MCSchedModel {", "struct Other {")])
    named = {"TGBUILD_LLVM_TBLGEN": tool("llvm-tblgen-22"), "TGBUILD_RELEASE": "22.1"}
    result = fork.tblgen("-gen-subtarget", "x.td", **named)
    assert (result.returncode, result.stdout) == (1, "")
    assert "was not built from this tree: " in result.stderr
    assert cause in result.stderr


def test_a_changed_header_delegates_only_what_it_reaches_to_a_named_binary(fork):
    change(fork, [("MC/MCSchedule.h", "struct MCSchedModel {", "struct Other {")])
    reason = "include/llvm/MC/MCSchedule.h is not 22.1's"
    assert delegated(fork) == {"gen-subtarget": reason}
    fork.install("stock/llvm-tblgen-22", "22.1")
    on_path = {"TGBUILD_LLVM_TBLGEN": None, "PATH": "stock", "TGBUILD_RELEASE": "22.1"}
    assert fork.tblgen("-gen-subtarget", "x.td", **on_path).stderr.startswith(f"error: {reason}")
    assert "G_SUB" in fork.tblgen("-gen-instr-info", "x.td").stdout
    own = fork.folder / "own"
    own.write_text('#!/bin/sh\n[ "$1" = --version ] && echo LLVM version 22.1.0 || echo forked\n')
    own.chmod(0o755)
    result = fork.tblgen("-gen-subtarget", "x.td", TGBUILD_LLVM_TBLGEN=str(own))
    assert (result.stdout, result.stderr) == (
        "forked\n",
        f"note: {reason}, so llvm-tblgen makes -gen-subtarget\n",
    )


def test_comments_formatting_and_new_fields_delegate_nothing(fork):
    for name in ("TableGen/Record.h", "CodeGen/ValueTypes.td", "Support/TargetOpcodes.def"):
        text = (
            fork.read(f"include/llvm/{name}")
            .replace(" {\n", "\n{ // Ours.\n")
            .replace("\n", "\r\n")
        )
        fork.write(f"include/llvm/{name}", f"/* A vendor's. */\n{text}")
    change(
        fork, [("Target/Target.td", "  bit isReturn ", "  bit isMagic = false;\n  bit isReturn ")]
    )
    (fork.folder / "include/llvm/Config/llvm-config.h").unlink()
    assert delegated(fork) == {}
    assert (
        "release   22.1 (by include/llvm/Target/Target.td)" in fork.run("tgbuild", "doctor").stdout
    )


def test_a_new_opcode_without_the_list_and_missing_sources_are_in_doubt(fork):
    change(fork, [OPCODE_DEF])
    (fork.folder / "include/llvm/Support/TargetOpcodes.def").unlink()
    assert "adds the generic opcode G_NEW" in delegated(fork)["gen-instr-info"]
    assert "print-records" not in delegated(fork)
    fork.write("utils/TableGen/CMakeLists.txt", "")
    assert "TableGen" in delegated(fork)["print-records"]


def test_a_tree_with_no_version_file_and_an_unknown_target_td(fork):
    (fork.folder / "include/llvm/Config/llvm-config.h").unlink()
    text = fork.read("include/llvm/Target/Target.td")
    fork.write("include/llvm/Target/Target.td", text.replace("isEHScopeReturn", "isOther"))
    assert "is of no release that tgbuild knows" in fork.tblgen("-null-backend", "x.td").stderr
    assert fork.tblgen("-null-backend", "x.td", TGBUILD_RELEASE="22.1").returncode == 0


def test_another_release_with_a_stock_binary_on_path(fork, tool):
    fork.edit("include/llvm/Config/llvm-config.h", "LLVM_VERSION_MAJOR 22", "LLVM_VERSION_MAJOR 23")
    script = '[ "$1" = --version ] && echo LLVM version 23.1 && exit\n'
    script += f'exec {tool("llvm-tblgen-22")} "$@"'
    fork.write("bin/llvm-tblgen-23", f"#!/bin/sh\n{script}\n")
    (fork.folder / "bin/llvm-tblgen-23").chmod(0o755)
    on_path = {"TGBUILD_LLVM_TBLGEN": None, "PATH": "bin"}
    fork.configure("x.td", {"a.inc": ["-gen-instr-info"], "b.inc": ["-gen-vt"]})
    trial = fork.run("tgbuild", "verify", "--as", "22.1", **on_path).stdout
    assert trial == "identical  out/a.inc\n1 of 1 outputs are identical to llvm-tblgen's\n"
    assert set(fork.build(**on_path)["outputs"].values()) == {"delegated"}
    change(fork, WORDS)
    assert "MAX_SUBTARGET_WORDS" in fork.tblgen("-gen-instr-info", "x.td", **on_path).stderr


REGISTRY = "utils/TableGen/Basic/TableGen.cpp"


@pytest.mark.parametrize(
    ("name", "one", "other", "are_alike"),
    [
        ("a.cpp", 'f(a,"x y");', 'f(a, /* c */\r\n  "x "\n  "y"); // d', True),
        ("a.cpp", "#define A \\\n  1\nint b;", "#  define A 1\nint\nb;", True),
        ("a.cpp", "#define A 1\nint b;", "#define A 1 int b;", False),
        ("a.cpp", "#define A(x)", "#define A (x)", False),
        ("a.cpp", 'f("// a");', 'f("// b");', False),
        ("a.cpp", 'f("\\x1" "2");', 'f("\\x12");', False),
        ("a.cpp", "a + +b", "a ++ b", False),
        (
            REGISTRY,
            'X[] = {{"a", f, "A"},};',
            '#include "V.h"\nX[] = {{"a", f, "A"}, {"gen-v", v, "V"},};',
            True,
        ),
        (REGISTRY, "int a;", 'static TableGen::Emitter::Opt V("gen-v", v, "V");\nint a;', True),
        (REGISTRY, 'X[] = {{"a", f, "A"},};', 'X[] = {{"a", g, "A"},};', False),
    ],
)
def test_what_counts_in_a_file(name, one, other, are_alike):
    assert (token_digest(name, one) == token_digest(name, other)) == are_alike


def test_a_binary_in_a_build_of_the_tree_is_not_verified_and_need_not_exist_yet(fork):
    named = {"TGBUILD_LLVM_TBLGEN": str(fork.folder / "made/bin/llvm-tblgen")}
    fork.write("made/CMakeCache.txt", "LLVM_SOURCE_DIR:STATIC=/another/tree\n")
    assert "is no program that can be run" in fork.tblgen("-null-backend", "x.td", **named).stderr
    fork.write("made/CMakeCache.txt", f"LLVM_SOURCE_DIR:STATIC={fork.folder}\n")
    assert fork.tblgen("-null-backend", "x.td", **named).returncode == 0
    assert "which cannot be run yet" in fork.run("tgbuild", "doctor", **named).stdout
    fork.install("made/bin/llvm-tblgen", "3.2")
    assert (fork.tblgen("-null-backend", "x.td", **named).stdout, fork.calls()) == ("", [])


def test_a_list_of_opcodes_that_uses_the_preprocessor_is_left_to_the_named_binary(fork, tool):
    extra = "(G_SUB)\n#ifdef ACME\nHANDLE_TARGET_OPCODE(G_ACME)\n#endif"
    change(fork, [("Support/TargetOpcodes.def", "(G_SUB)", extra)])
    result = fork.tblgen("-gen-subtarget", "x.td", TGBUILD_LLVM_TBLGEN=tool("llvm-tblgen-22"))
    assert (result.returncode, "TargetOpcodes.def is not 22.1's" in result.stderr) == (0, True)


def test_a_source_that_cmake_no_longer_builds_counts_as_changed(fork):
    sources = [name for name in fingerprints_of("22.1").files if not name.startswith("include/")]
    for name in sources:
        fork.write(name, "")
    listed = " ".join(
        name for name in sources if name.endswith(".cpp") and "llvm-tblgen" not in name
    )
    fork.write("utils/TableGen/CMakeLists.txt", f"add_tablegen({listed} # llvm-tblgen.cpp\n)")
    survey = survey_of(
        Reader(Store(str(fork.cache)), Sources(str(fork.folder))),
        Input("x.td", ["include"], [], True),
        None,
        None,
    )
    unbuilt = [each.path for each in survey.fork.changes if "CMakeLists.txt" in each.doubt]
    assert unbuilt == ["include/../utils/TableGen/llvm-tblgen.cpp"]


def test_why_names_a_file_that_llvm_tblgen_compiles_in(fork):
    fork.configure("x.td", {"s.inc": ["-gen-subtarget"]})
    fork.build()
    change(fork, WORDS)
    said = fork.run("tgbuild", "why", "s.inc").stdout
    assert said.endswith("because:\n  include/llvm/TargetParser/SubtargetFeature.h changed\n")
