"""Runs the real llvm-tblgen, unless nothing that its backend can see has changed.

The workspace has already looked for a result on the same bytes. For a fork, another release or an
unknown backend that is all. A known backend of 22.1 gets a narrower key, the tightest of:

- the tokens of each file, line by line, if it prints positions;
- the statements, if it does not;
- the records, less those that it is known not to read.

Messages quote lines and columns, so a run that said anything is reused only on the same bytes.
"""

import re
from typing import Final, final

from tgbuild.build.binary import Binary
from tgbuild.build.generator import Generator
from tgbuild.build.jobs import Job, Result
from tgbuild.records.comparison import Relevance, differences
from tgbuild.records.snapshot import load_snapshot
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import Sources

_NUMBERED: Final = re.compile(rb"(?:nonymous|NONYMOUS)_[0-9]")
_PRINT_POSITIONS: Final = ("gen-ctags", "gen-intrinsic-enums", "gen-intrinsic-impl")
# The backends that are keyed on records read none of these classes,
_UNREAD: Final = """CompressPat InstRW InstrItinData InstrStage ItinRW PatFrags Pattern
    ProcReadAdvance ProcResourceKind ProcResourceUnits ProcWriteResources ProcessorItineraries
    SDNodeXForm SchedAlias SchedMachineModel""".split()
# unless a def derives from one of these too.
_READ: Final = """AdditionalEncoding AsmOperandClass DAGOperand GICombine GICombinePatFrag HwMode
    HwModeSelect InstAlias Instruction InstructionEncoding Intrinsic MnemonicAlias Predicate
    Register RegisterCategory RegisterTuples SubRegIndex SubtargetFeature Target
    TokenAlias""".split()
_NOT_FOR_ASSEMBLY: Final = ["Itinerary", "Pattern", "SchedRW"]
# Those backends, and the fields of instructions that each does not read.
_UNREAD_FIELDS: Final = {
    "gen-asm-matcher": [*_NOT_FOR_ASSEMBLY, "Inst"],
    "gen-disassembler": [*_NOT_FOR_ASSEMBLY, "AsmString"],
    "gen-global-isel-combiner": [*_NOT_FOR_ASSEMBLY, "AsmString", "Inst"],
    "gen-x86-fold-tables": _NOT_FOR_ASSEMBLY,
    "gen-x86-instr-mapping": [*_NOT_FOR_ASSEMBLY, "AsmString"],
    "gen-x86-mnemonic-tables": _NOT_FOR_ASSEMBLY,
}
# The disassembler of a stack machine does print the syntax of instructions with this field.
_READ_WHOLE: Final = "StackBased"
# The others sort by name only what they print by name. This one sorts operand classes by the
# names of their defs, and prints another.
_SORTS_HIDDEN_NAMES: Final = "gen-asm-matcher"


def relevance_of(job: Job, prints_numbers: bool = True) -> Relevance | None:
    """`prints_numbers` says whether the output holds the name of an anonymous def."""
    if job.action not in _UNREAD_FIELDS:
        return None
    sees_numbers = prints_numbers or job.action == _SORTS_HIDDEN_NAMES
    return Relevance(_UNREAD, _READ, _UNREAD_FIELDS[job.action], _READ_WHOLE, sees_numbers)


@final
class Delegator:
    def __init__(self, store: Store, sources: Sources, generator: Generator) -> None:
        self._store = store
        self._sources = sources
        self._generator = generator
        self._code = code_digest("build")

    def produce(
        self, job: Job, binary: Binary, paths: list[str], is_known: bool, may_run: bool
    ) -> Result | None:
        """`is_known` says that the binary is a stock 22.1 and that all arguments are its own."""
        outline = self._generator.outline(job.source)
        if not is_known or outline.failure or outline.messages:
            return self._run(job, binary, paths) if may_run else None
        call = digest_of(self._code, binary.digest, job.key, self._sources.state(job.named_files))
        tokens = self._generator.tokens(job.source, job.action in _PRINT_POSITIONS)
        slot = digest_of("delegated", call, tokens)
        stored = self._store.read(slot)
        if stored is not None:
            return Result(unpack(stored), [])
        latest = digest_of("latest delegated", call)
        snapshot = self._snapshot(job)
        result = None if snapshot is None else self._on_same_records(job, latest)
        if result is None and may_run:
            result = self._run(job, binary, paths)
            if snapshot is not None and result.is_reusable():
                prints_numbers = any(_NUMBERED.search(each) for each in result.contents.values())
                self._store.write(latest, pack([snapshot, result.files, prints_numbers]))
        if result is not None and result.is_reusable():
            self._store.write(slot, pack(result.files))
        return result

    def _run(self, job: Job, binary: Binary, paths: list[str]) -> Result:
        self._sources.state(job.named_files)
        return binary.run(self._store, self._sources, job, paths + job.named_files)

    def _snapshot(self, job: Job) -> bytes | None:
        """Today's snapshot, if the job can be keyed on its records."""
        if relevance_of(job) is None:
            return None
        try:
            snapshot = self._generator.database(job.source).snapshot
        except RefusalError:
            return None  # llvm-tblgen says what is wrong.
        return None if snapshot.diagnostics else snapshot.digest

    def _on_same_records(self, job: Job, latest: bytes) -> Result | None:
        stored = self._store.read(latest)
        if stored is None:
            return None
        earlier, files, prints_numbers = unpack(stored)
        old, relevance = load_snapshot(self._store, earlier), relevance_of(job, prints_numbers)
        new = self._generator.database(job.source).snapshot
        if old is None or relevance is None or differences(old, new, relevance, 1):
            return None
        self._store.write(latest, pack([new.digest, files, prints_numbers]))
        return Result(files, [])
