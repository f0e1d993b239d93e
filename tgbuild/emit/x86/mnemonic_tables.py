"""-gen-x86-mnemonic-tables: for each mnemonic, a function that knows its opcodes."""

from typing import Final

from tgbuild.emit.banner import banner
from tgbuild.emit.request import Request
from tgbuild.engine.queries import query
from tgbuild.model.hash_order import in_hash_order
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.model.x86.encodings import encoded_instructions, is_decodable
from tgbuild.model.x86.forms import PREFIX_BYTE
from tgbuild.model.x86.mnemonics import chunk_mnemonics, writer_variant
from tgbuild.records.database import Database

# Instructions of this variant have a prefix in front of their mnemonic.
_UNPARSED_VARIANT: Final = "NonParsable"


def emit(db: Database, request: Request) -> dict[str, bytes]:
    variant = writer_variant(db, request.number("asmwriternum"))
    calls = [(chunk, variant) for chunk in opcode_chunks(db).in_order()]
    groups: dict[str, list[str]] = {}
    for ref in _group_by_mnemonic.map(db, calls):
        for mnemonic, keys in ref.load().items():
            groups.setdefault(mnemonic, []).extend(keys)
    return {"": db.spell(_render(groups)).encode("latin-1")}


@query
def _group_by_mnemonic(db: Database, chunk: Chunk, variant: int) -> dict[str, list[str]]:
    """Mnemonics are in the order of their first instructions, which are in opcode order."""
    mnemonics = chunk_mnemonics(db, chunk, variant)
    groups: dict[str, list[str]] = {}
    for instruction, encoding in encoded_instructions(db, chunk):
        if (
            is_decodable(encoding)
            and instruction.string("AsmVariantName") != _UNPARSED_VARIANT
            and encoding.form != PREFIX_BYTE
        ):
            groups.setdefault(mnemonics[instruction.key], []).append(instruction.key)
    return groups


def _render(groups: dict[str, list[str]]) -> str:
    mnemonics = in_hash_order(list(groups))
    declarations = "".join([f"bool is{each}(unsigned Opcode);\n" for each in mnemonics])
    definitions = "".join(
        [f"bool is{each}(unsigned Opcode) {{\n{_body(groups[each])}}}\n\n" for each in mnemonics]
    )
    return f"""{banner("X86 Mnemonic tables")}\
namespace llvm {{
namespace X86 {{

#ifdef GET_X86_MNEMONIC_TABLES_H
#undef GET_X86_MNEMONIC_TABLES_H

{declarations}\
#endif // GET_X86_MNEMONIC_TABLES_H

#ifdef GET_X86_MNEMONIC_TABLES_CPP
#undef GET_X86_MNEMONIC_TABLES_CPP

{definitions}\
#endif // GET_X86_MNEMONIC_TABLES_CPP

}} // end namespace X86
}} // end namespace llvm"""


def _body(keys: list[str]) -> str:
    if len(keys) == 1:
        return f"\treturn Opcode == {keys[0]};\n"
    cases = "".join([f"\tcase {key}:\n" for key in keys])
    return f"\tswitch (Opcode) {{\n{cases}\t\treturn true;\n\t}}\n\treturn false;\n"
