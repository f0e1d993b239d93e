"""`tgbuild why` compares with the last build of the file that it is asked about."""

import pytest

REGISTERS, SELECTOR, EMITTER = "WrenGenRegisterInfo.inc", "WrenGenDAGISel.inc", "emitter.inc"
COST = "Wren/WrenRegisters.td:28: Status.CopyCost:"


def why(project, name):
    verdict, *reasons = project.run("tgbuild", "why", name).stdout.splitlines()
    return verdict.removeprefix(f"out/{name} "), [reason.strip() for reason in reasons]


@pytest.fixture
def built(wren):
    wren.build()
    return wren


def test_only_what_the_output_reads_is_named(built):
    built.edit("Wren/WrenRegisters.td", "CopyCost = -1", "CopyCost = 2")
    built.edit("Wren/Wren.td", "def Wren", "def Unread;\ndef Wren")
    assert why(built, REGISTERS) == ("has to run because:", [f"{COST} -1 -> 2"])
    built.build()
    assert why(built, REGISTERS) == ("is current. It last ran because:", [f"{COST} -1 -> 2"])


def test_an_undo_is_restored_and_then_forgotten(built):
    built.edit("Wren/WrenRegisters.td", "CopyCost = -1", "CopyCost = 2")
    built.build()
    built.edit("Wren/WrenRegisters.td", "CopyCost = 2", "CopyCost = -1")
    undone = [f"{COST} 2 -> -1"]
    assert why(built, REGISTERS) == ("will be restored from the cache because:", undone)
    built.build()
    assert why(built, REGISTERS) == (
        "is current. It was last restored from the cache because:",
        undone,
    )
    built.edit("Wren/WrenRegisters.td", "13, 9))", "13, 10))")
    (reason,) = why(built, REGISTERS)[1]
    assert ".SaveList: " in reason


def test_another_worktrees_builds_do_not_count(built):
    other = built.worktree("other")
    other.cache = built.cache
    other.edit("Wren/WrenRegisters.td", "13, 9))", "13, 10))")
    other.build()
    built.edit("Wren/WrenRegisters.td", "CopyCost = -1", "CopyCost = 2")
    assert why(built, REGISTERS)[1] == [f"{COST} -1 -> 2"]


def test_a_first_build_and_a_deleted_file(wren):
    first = ["the cache knew of no earlier build of this file"]
    assert why(wren, SELECTOR) == ("has to run because:", first)
    wren.build()
    (wren.folder / "out" / SELECTOR).unlink()
    assert why(wren, SELECTOR)[1] == ["the file was missing, or someone else had changed it"]


def test_a_pattern_is_shown_by_its_text(built):
    pattern = "def : Pat<(add GPR:$a, 0), (ADD $a, ZERO)>;\n"
    text = ": Pat, which selects (add GPR:$a, 0) as (ADD $a, ZERO)"
    built.edit("Wren/Wren.td", "def Wren", f"{pattern}def Wren")
    (reason,) = why(built, SELECTOR)[1]
    assert reason.startswith("Wren/Wren.td:9: added def anonymous_")
    assert reason.endswith(text)
    built.build()
    built.edit("Wren/Wren.td", pattern, "")
    assert why(built, SELECTOR)[1] == [f"removed def (anonymous) {text}"]


def test_a_new_intrinsic(built):
    built.edit("Wren/Wren.td", "def Wren", "def int_aaa : Intrinsic<[], []>;\ndef Wren")
    built.build()
    assert "Wren/Wren.td:9: added def int_aaa : Intrinsic" in why(built, SELECTOR)[1]


def test_bits_are_shown_by_their_range(wren):
    wren.configure("Wren/WrenAssembly.td", {EMITTER: ["-gen-emitter"]})
    wren.build()
    wren.edit("Wren/WrenInstructions.td", 'Binary<14, "sub"', 'Binary<44, "sub"')
    (reason,) = why(wren, EMITTER)[1]
    assert reason.endswith(": SUB.Inst{31-26}: 0b001110 -> 0b101100")


def test_other_options(built):
    built.edit("tgbuild.toml", '"-gen-dag-isel"', '"-gen-dag-isel", "-omit-comments"')
    assert why(built, SELECTOR)[1] == ["its command line changed"]
