"""Runs the real llvm-tblgen, unless nothing that its backend can see has changed.

The workspace has already looked for a result on the same bytes. For a fork, another release or an
unknown backend that is all. A known backend of 22.1 gets a narrower key, the tightest of:

- the tokens of each file, line by line, if it prints positions;
- the statements, if it does not;
- the records, less those that it is known not to read.

Messages quote lines and columns, so a run that said anything is reused only on the same bytes.
"""

from typing import Final, final

from tgbuild.build.binary import Binary
from tgbuild.build.generator import Generator
from tgbuild.build.jobs import Job, Result
from tgbuild.records.comparison import Relevance, differences
from tgbuild.records.snapshot import load_snapshot
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.lines import lines_digest
from tgbuild.syntax.outline import Outline
from tgbuild.syntax.sources import Sources

_PRINT_POSITIONS: Final = frozenset(
    """dump-json gen-ctags gen-dag-isel gen-global-isel gen-instr-info gen-intrinsic-enums
    gen-intrinsic-impl print-detailed-records""".split()
)
_READ_NO_SCHEDULES_OR_PATTERNS: Final = frozenset(
    """gen-asm-matcher gen-asm-writer gen-callingconv gen-disassembler gen-emitter
    gen-global-isel-combiner gen-pseudo-lowering gen-register-bank gen-sd-node-info
    gen-x86-fold-tables gen-x86-instr-mapping gen-x86-mnemonic-tables""".split()
)
_WITHOUT_SCHEDULES_AND_PATTERNS: Final = Relevance(
    unread="""CompressPat InstRW InstrItinData InstrStage ItinRW Pattern ProcReadAdvance
    ProcResourceKind ProcResourceUnits ProcWriteResources ProcessorItineraries SchedAlias
    SchedMachineModel""".split(),
    # What those backends list, in case a def derives from one of each.
    read="""AdditionalEncoding AsmOperandClass CallingConv DAGOperand Fusion GICombine HwMode
    HwModeSelect InstAlias Instruction InstructionEncoding Intrinsic MnemonicAlias Predicate
    PseudoInstExpansion Register RegisterBank RegisterCategory RegisterTuples SDNode SubRegIndex
    SubtargetFeature Target TokenAlias""".split(),
)


def relevance_of(job: Job) -> Relevance | None:
    return _WITHOUT_SCHEDULES_AND_PATTERNS if job.action in _READ_NO_SCHEDULES_OR_PATTERNS else None


@final
class Delegator:
    def __init__(self, store: Store, sources: Sources, generator: Generator) -> None:
        self._store = store
        self._sources = sources
        self._generator = generator
        self._code = code_digest("store", "syntax", "records", "build")
        self._digests: dict[tuple[bytes, bool], bytes] = {}
        self._verdicts: dict[tuple[bytes, bytes], bool] = {}

    def produce(
        self, job: Job, binary: Binary, paths: list[str], is_known: bool, may_run: bool
    ) -> Result | None:
        """`is_known` says that the binary is a stock 22.1 and that all arguments are its own."""
        outline = self._generator.outline(job.source)
        if not is_known or outline.failure or outline.messages:
            return self._run(job, binary, paths) if may_run else None
        call = digest_of(self._code, binary.digest, job.key, self._sources.state(job.named_files))
        slot = digest_of("delegated", call, self._text_digest(job, outline))
        stored = self._store.read(slot)
        if stored is not None:
            return Result(unpack(stored), [])
        latest = digest_of("latest delegated", call)
        snapshot = self._snapshot(job)
        result = None if snapshot is None else self._on_same_records(job, latest)
        if result is None and may_run:
            result = self._run(job, binary, paths)
        if result is not None and result.is_lasting and not any(result.messages):
            self._store.write(slot, pack(result.files))
            if snapshot is not None:
                self._store.write(latest, pack([snapshot, result.files]))
        return result

    def _run(self, job: Job, binary: Binary, paths: list[str]) -> Result:
        self._sources.state(job.named_files)
        return binary.run(self._store, self._sources, job, paths + job.named_files)

    def _text_digest(self, job: Job, outline: Outline) -> bytes:
        by_line = job.action in _PRINT_POSITIONS
        key = (job.source.key, by_line)
        if key not in self._digests:
            files = map(self._sources.file, outline.probed if by_line else [])
            lines = [file and (file.path, lines_digest(self._store, file)) for file in files]
            self._digests[key] = digest_of(outline.digest(), lines)
        return self._digests[key]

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
        stored, relevance = self._store.read(latest), relevance_of(job)
        if stored is None or relevance is None:
            return None
        earlier, files = unpack(stored)
        new = self._generator.database(job.source).snapshot
        if (earlier, new.digest) not in self._verdicts:
            old = load_snapshot(self._store, earlier)
            is_alike = old is not None and not differences(old, new, relevance, 1)
            self._verdicts[earlier, new.digest] = is_alike
        return Result(files, []) if self._verdicts[earlier, new.digest] else None
