"""A fork never gets a stock llvm-tblgen's tables. These fork the installed LLVM's headers."""

import shutil
import subprocess
from pathlib import Path

import pytest

TARGET = """\
include "llvm/Target/Target.td"
def ToyInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInfo; }
def R : Register<"r">;
def G : RegisterClass<"Toy", [i32], 32, (add R)>;
"""
OPCODE = (
    "def G_NEW : GenericInstruction { let OutOperandList = (outs); let InOperandList = (ins); }"
)
CHANGES = {
    "it lacks the generic opcode G_NEW": [
        ("Target/GenericOpcodes.td", "def G_SUB ", f"{OPCODE}\ndef G_SUB "),
        ("Support/TargetOpcodes.def", "(G_SUB)", "(G_SUB)\nHANDLE_TARGET_OPCODE(G_NEW)"),
    ],
    "its generic opcodes are not those of": [
        ("Support/TargetOpcodes.def", "HANDLE_TARGET_OPCODE(G_SUB)", ""),
    ],
    "value type": [("CodeGen/ValueTypes.td", "def i32 ", "def i24 : VTInt<24>;\ndef i32 ")],
    "its MAX_SUBTARGET_WORDS is 6, not 7": [
        ("TargetParser/SubtargetFeature.h", "WORDS = 6", "WORDS = 7")
    ],
}


@pytest.fixture
def fork(project, tool):
    headers = Path(
        subprocess.check_output([tool("llvm-config-22"), "--includedir"], text=True)[:-1]
    )
    names = ["Config/llvm-config.h", "Support/TargetOpcodes.def", "TargetParser/SubtargetFeature.h"]
    for path in [*(headers / "llvm").rglob("*.td"), *[headers / "llvm" / name for name in names]]:
        copy = project.folder / "include" / path.relative_to(headers)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    project.write("x.td", TARGET)
    return project


@pytest.mark.parametrize("cause", CHANGES)
def test_a_stock_binary_is_refused(fork, tool, cause):
    for name, old, new in CHANGES[cause]:
        fork.edit(f"include/llvm/{name}", old, new)
    named = {"TGBUILD_LLVM_TBLGEN": tool("llvm-tblgen-22"), "TGBUILD_RELEASE": "22.1"}
    result = fork.tblgen("-gen-attrs", "x.td", **named)
    assert (result.returncode, result.stdout) == (1, "")
    assert "was not built from this tree: " in result.stderr
    assert cause in result.stderr


def test_no_setting_makes_a_fork_plain(fork):
    fork.edit("include/llvm/TargetParser/SubtargetFeature.h", "Bits{};", "Bits{1};")
    result = fork.tblgen("-gen-subtarget", "x.td", TGBUILD_RELEASE="22.1")
    assert result.returncode == 1
    assert "(see include/llvm/TargetParser/SubtargetFeature.h)" in result.stderr


def test_a_fork_of_another_release_with_a_stock_binary_on_path(fork, tool):
    fork.edit("include/llvm/Config/llvm-config.h", "LLVM_VERSION_MAJOR 22", "LLVM_VERSION_MAJOR 23")
    script = '[ "$1" = --version ] && echo LLVM version 23.1 && exit\n'
    script += f'exec {tool("llvm-tblgen-22")} "$@"'
    fork.write("bin/llvm-tblgen-23", f"#!/bin/sh\n{script}\n")
    (fork.folder / "bin/llvm-tblgen-23").chmod(0o755)
    on_path = {"TGBUILD_LLVM_TBLGEN": None, "PATH": "bin"}
    assert fork.tblgen("-gen-register-info", "x.td", **on_path).returncode == 0
    fork.edit("include/llvm/TargetParser/SubtargetFeature.h", "WORDS = 6", "WORDS = 7")
    assert "MAX_SUBTARGET_WORDS" in fork.tblgen("-gen-register-info", "x.td", **on_path).stderr
