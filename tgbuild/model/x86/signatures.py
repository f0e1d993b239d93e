"""The kinds of an instruction's operands, without their names."""

from typing import NamedTuple, final

from tgbuild.model.instructions.operands import operands
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Signature(NamedTuple):
    kinds: list[Record]  # Of the outputs, then of the inputs.
    outputs: int  # The length of the `outs` list, where `variable_ops` counts.
    inputs: int


def signature_of(db: Database, instruction: Record) -> Signature:
    return Signature(
        [operand.record for operand in operands(db, instruction).operands],
        len(instruction.dag("OutOperandList").args),
        len(instruction.dag("InOperandList").args),
    )


@final
class SignatureTable:
    """Numbers the signatures of a chunk, so that its result holds each of them once."""

    def __init__(self) -> None:
        self.signatures: list[Signature] = []
        self._numbers: dict[str, int] = {}

    def number(self, signature: Signature) -> int:
        keys = "\0".join([kind.key for kind in signature.kinds])
        number = self._numbers.setdefault(
            f"{signature.outputs} {signature.inputs} {keys}", len(self.signatures)
        )
        if number == len(self.signatures):
            self.signatures.append(signature)
        return number
