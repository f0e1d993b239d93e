"""-gen-sd-node-info on numbers that do not fit llvm-tblgen's types."""

from pathlib import Path

NODES = """\
include "Prelude.td"
def T : Target;
def a : SDNode<"TISD::A", SDTypeProfile<-1, 0xFFFFFFFF, [SDTCisSameAs<-1, 0x100000002>]>>;
def b : SDNode<"TISD::B", SDTypeProfile<0x100000001, 0x100000002, [SDTCisInt<0x100000000>]>>;
def twin : SDNode<"TISD::B", SDTypeProfile<1, 2, [SDTCisInt<0>]>>;
"""


def test_counts_and_operand_numbers_have_32_bits(project, golden):
    project.write("T.td", NODES)
    result = golden.check(Path(__file__).parent / "numbers.inc", "-gen-sd-node-info", "T.td")
    assert result.returncode == 0
