"""The mnemonic of each instruction, in one dialect of assembly."""

from tgbuild.engine.queries import query
from tgbuild.model.assembly.variants import select_variant
from tgbuild.model.integers import unsigned
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.model.target import assembly_writer
from tgbuild.records.database import Database


def writer_variant(db: Database, number: int) -> int:
    """The dialect of the writer that `-asmwriternum` selects."""
    return unsigned(assembly_writer(db, number).integer("Variant"), 32)


@query
def chunk_mnemonics(db: Database, chunk: Chunk, variant: int) -> dict[str, str]:
    """By the key of each def of class `X86Inst`."""
    return {
        each.key: _mnemonic(db.spell(each.string("AsmString")), variant)
        for each in chunk.load()
        if each.isa("X86Inst")
    }


def _mnemonic(assembly: str, variant: int) -> str:
    """All before the first tab, in capitals. A condition code in it is written `CC`."""
    word = select_variant(assembly, variant).partition("\t")[0].replace("${cond}", "CC", 1)
    return word.encode("latin-1").upper().decode("latin-1")
