"""The steps of the match table, and the parts of a rule that the selector does not use."""

import pytest

from tgbuild.emit.match_table import actions, checks
from tgbuild.emit.match_table.batch_builder import BatchBuilder
from tgbuild.emit.match_table.batches import LINE_MASK
from tgbuild.emit.match_table.lines import step_text
from tgbuild.emit.match_table.matches import OperandMatch
from tgbuild.emit.match_table.steps import Field, Opcode, Step
from tgbuild.releases.known import DEFAULT_RELEASE

FAR = OperandMatch(1, 128, 0)


@pytest.mark.parametrize(
    ("step", "text", "size"),
    [
        (actions.comment("a, b"), "// a, b", 0),
        (checks.is_immediate(FAR), "GIM_CheckIsImm, /*MI*/1, /*Op*//* 128(*/0x80, 0x01/*)*/,", 4),
        (actions.add_immediate(0, -128), "GIR_AddImm8, /*InsnID*/0, /*Imm*/128,", 3),
        (
            actions.add_immediate(0, -129),
            "GIR_AddImm, /*InsnID*/0, /*Imm*/GIMT_Encode8(18446744073709551487u),",
            10,
        ),
        (
            actions.kill_implicit_def(0, 1, "T::F"),
            "GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for T::F*/1,",
            3,
        ),
        (
            actions.build(0, "pick(a), b"),
            "GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(pick(a), b),",
            3,
        ),
    ],
)
def test_size_follows_from_the_fields_and_not_from_the_text(step, text, size):
    assert (step_text(step), step.size()) == (text, size)


def test_a_backend_can_put_its_own_steps_around_the_match_tree():
    builder = BatchBuilder(DEFAULT_RELEASE, optimise=True)
    builder.start_rule([], "")
    rule = builder.start_rule([], "")
    rule.first_checks.append(Step(Opcode("FIRST", [Field(2)]), ("Enabled",)))
    rule.last_checks.append(Step(Opcode("LAST", []), ()))
    root = rule.add_instruction("")
    rule.require_opcode(root, "G_A", "T::G_A")
    inner = rule.add_definition(rule.add_operand(root, "x"), "")
    rule.require_opcode(inner, "G_B", "T::G_B")
    rule.actions.append(actions.done(erases_root=False))
    builder.add(rule)

    batch = builder.finish()
    assert (batch.id_count, batch.rules.ids, batch.rules.opcodes) == (2, [1], ["T::G_A"])
    assert [batch.lines[entry & LINE_MASK] for entry in batch.bodies] == [
        "FIRST, GIMT_Encode2(Enabled),\n",
        "GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(T::G_A),\n",
        "// MIs[0] x\n",
        "GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/0, // MIs[1]\n",
        "GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(T::G_B),\n",
        "LAST,\n",
        "GIM_CheckIsSafeToFold, /*NumInsns*/1,\n",
        "GIR_Done,\n",
    ]
