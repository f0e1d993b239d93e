"""The one table of llvm-tblgen's actions: who implements each, what it reads, prints and costs."""

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import Final, NamedTuple

from tgbuild.emit.request import Option

DEFAULT_ACTION: Final = "print-records"


class Sight(Enum):
    """How much of its input can show in a backend's output, and so what a result is keyed on."""

    TOKENS = 0
    LINES = 1  # Also the line and the name of the file that each token is in.
    BYTES = 2  # Also the paths as they are spelt, or anything at all.


class Reading(NamedTuple):
    """What a delegated backend is known to read. It may read any record that is not ruled out."""

    unread: Sequence[str]  # It reads no def of these classes,
    read: Sequence[str]  # unless that derives from one of these too,
    read_fields: Sequence[str]  # or has one of these fields.
    unread_fields: Sequence[str]  # Of instructions,
    read_whole: str  # unless they have this field.
    read_variables: Sequence[str]  # It reads no other global variable.


class Backend(NamedTuple):
    package: str = ""  # The module in `tgbuild.emit` with its function `emit`, if it is native.
    options: Sequence[str] = ()  # The ones that can change its output.
    suffixes: Sequence[str] = ()  # Of the files that it writes beside the main one.
    sight: Sight = Sight.LINES
    cost: int = 0  # Roughly its seconds on a large target. Costly ones start first.
    reads_patterns: bool = False  # It waits while another backend types the selection patterns.
    # It prints classes and variables too, so it takes a whole evaluation, not the database.
    needs_symbols: bool = False
    uses_stub: bool = False  # It takes LLVM's long C++ routines from the user's llvm-tblgen.
    tree_files: Sequence[str] = ()  # What it reads of TableGen's own sources, by path in `llvm/`.
    reading: Reading | None = None  # With this, it is keyed on records where it is delegated.
    writes_cxx: bool = True
    sections: int = 16  # How many section files it may have in the split layout.
    is_llvms: bool = True  # False for a report that llvm-tblgen lacks.

    @property
    def module(self) -> str:
        return f"tgbuild.emit.{self.package}"


_LITERALS: Final = "long-string-literals"
_DELEGATED: Final = Backend(sight=Sight.TOKENS, cost=1)
_DOCUMENT: Final = Backend(sight=Sight.TOKENS, cost=1, writes_cxx=False, sections=0)
_text: Final = partial(Backend, writes_cxx=False, sections=0)  # One that writes something else.
UNKNOWN: Final = Backend(cost=1)  # A user's own, or an action of a fork.

_DISASSEMBLER_READING: Final = Reading(
    unread="""CompressPat InstRW InstrItinData InstrStage ItinRW PatFrags Pattern
        ProcReadAdvance ProcResourceKind ProcResourceUnits ProcWriteResources
        ProcessorItineraries SDNodeXForm SchedAlias SchedMachineModel""".split(),
    read="""AdditionalEncoding DAGOperand HwMode HwModeSelect InstrInfo Instruction
        InstructionEncoding Intrinsic IntrinsicProperty PointerLikeRegClass Predicate
        Register RegisterCategory RegisterTuples SubRegIndex SubtargetFeature Target
        unknown_class""".split(),
    read_fields=["DecoderMethod", "EncoderMethod", "hasCompleteDecoder"],  # For operands.
    unread_fields=["AsmString", "Itinerary", "Pattern", "SchedRW"],
    read_whole="StackBased",  # The disassembler of a stack machine prints the syntax.
    read_variables=["IIT_RetNumbers"],  # Opening a target loads the intrinsics, which need it.
)

BACKENDS: Final = {
    "print-records": _text("front.records", needs_symbols=True),
    "print-detailed-records": _text("front.detailed", sight=Sight.BYTES, needs_symbols=True),
    "dump-json": _text("front.json_dump", needs_symbols=True),
    "print-enums": _text("front.enums", ["class"]),
    "print-sets": _text("front.sets"),
    "null-backend": _text("front.null"),
    "gen-register-info": Backend(
        "register_info.emit",
        ["register-info-debug", _LITERALS],
        ["Enums", "MCDesc", "Header", "TargetDesc"],
        cost=3,
    ),
    "gen-dag-isel": Backend(
        "dag_isel.emit", ["omit-comments", "instrument-coverage"], cost=9, reads_patterns=True
    ),
    "gen-fast-isel": Backend("fast_isel.emit", cost=1, reads_patterns=True),
    "gen-compress-inst-emitter": Backend("compress_inst.emit", ["asmwriternum"]),
    "gen-global-isel": Backend(
        "global_isel.emit",
        [
            "warn-on-skipped-patterns",
            "optimize-match-table",
            "instrument-gisel-coverage",
            "gisel-coverage-file",
        ],
        cost=8,
        reads_patterns=True,
    ),
    "gen-instr-info": Backend(
        "instr_info.emit",
        ["instr-info-expand-mi-operand-info", _LITERALS],
        cost=4,
        reads_patterns=True,
        sections=32,
    ),
    "gen-subtarget": Backend("subtarget.emit", [_LITERALS], cost=2),
    "gen-emitter": Backend("code_emitter.emit", cost=1),
    "gen-asm-writer": Backend("asm_writer.emit", ["asmwriternum", _LITERALS], cost=1),
    "gen-callingconv": Backend("calling_conv.emit"),
    "gen-pseudo-lowering": Backend("pseudo_lowering.emit"),
    "gen-register-bank": Backend("register_bank.emit"),
    "gen-searchable-tables": Backend("searchable_tables.emit", sections=160),
    "gen-sd-node-info": Backend(
        "sd_node_info.emit", ["sdnode-namespace", "warn-on-skipped-nodes", _LITERALS]
    ),
    "gen-exegesis": Backend("exegesis.emit"),
    "gen-macro-fusion-pred": Backend("macro_fusion.emit"),
    "gen-asm-matcher": Backend(
        "asm_matcher.emit",
        ["asmparsernum", "match-prefix", _LITERALS],
        cost=3,
        uses_stub=True,
    ),
    "gen-disassembler": Backend(
        "disassembler.emit",
        [
            "specialize-decoders-per-bitwidth",
            "use-fn-table-in-decode-to-mcinst",
            "suppress-per-hwmode-duplicates",
            "ignore-non-decodable-operands",
            "ignore-fully-defined-operands",
            _LITERALS,
        ],
        cost=3,
        uses_stub=True,
        reading=_DISASSEMBLER_READING,
    ),
    "gen-global-isel-combiner": Backend(
        "combiner.emit",
        [
            "combiners",
            "gicombiner-stop-after-parse",
            "gicombiner-debug-cxxpreds",
            "gicombiner-debug-typeinfer",
        ],
        uses_stub=True,
    ),
    "gen-x86-fold-tables": Backend(
        "x86.fold_tables",
        ["asmwriternum"],
        tree_files=["utils/TableGen/X86ManualFoldTables.def"],
    ),
    "gen-x86-instr-mapping": Backend(
        "x86.instr_mapping",
        tree_files=["utils/TableGen/X86ManualInstrMapping.def"],
    ),
    "gen-x86-mnemonic-tables": Backend("x86.mnemonic_tables", ["asmwriternum"]),
    "gen-intrinsic-enums": Backend("intrinsics.enums", ["intrinsic-prefix", _LITERALS], sections=4),
    "gen-intrinsic-impl": Backend(
        "intrinsics.implementation", ["intrinsic-prefix", _LITERALS], uses_stub=True
    ),
    "gen-riscv-target-def": Backend("target_parser.riscv"),
    "gen-arm-target-def": Backend("target_parser.arm"),
    "gen-target-features": Backend("target_parser.features"),
    "gen-ctags": _text(sight=Sight.BYTES),
    "gen-instr-docs": _DOCUMENT,
    "gen-opt-rst": _DOCUMENT,
    **{
        f"gen-{name}": _DELEGATED
        for name in """attrs automata dfa-packetizer directive-decl directive-impl dxil-operation
        opt-parser-defs runtime-libcalls target-library-info vt""".split()
    },
    "coverage": _text("coverage.emit", ["json"], sight=Sight.BYTES, is_llvms=False),
}
ACTIONS: Final = [action for action, backend in BACKENDS.items() if backend.is_llvms]

# Every option with its default, whose type is the option's.
OPTIONS: Final[dict[str, Option]] = {
    **dict.fromkeys(
        """color debug-counter-break-on-last disable-symbolication gicombiner-debug-cxxpreds
        gicombiner-debug-typeinfer gicombiner-stop-after-parse ignore-fully-defined-operands
        ignore-non-decodable-operands instrument-coverage instrument-gisel-coverage
        large-decoder-table no-warn-on-unused-template-args omit-comments print-all-options
        print-debug-counter print-debug-counter-queries print-options register-info-debug
        specialize-decoders-per-bitwidth stats stats-json time-phases track-memory
        use-fn-table-in-decode-to-mcinst warn-on-skipped-patterns write-if-changed""".split(),
        False,
    ),
    **dict.fromkeys(
        """instr-info-expand-mi-operand-info long-string-literals optimize-match-table
        sort-timers warn-on-skipped-nodes""".split(),
        True,
    ),
    **dict.fromkeys(
        """class combiners crash-diagnostics-dir debug-counter gisel-coverage-file
        info-output-file intrinsic-prefix match-prefix sdnode-namespace
        suppress-per-hwmode-duplicates""".split(),
        "",
    ),
    **dict.fromkeys(["asmparsernum", "asmwriternum", "rng-seed"], 0),
}
FILE_OPTIONS: Final = ("gisel-coverage-file",)  # They name a file that the backend reads.
LIST_OPTIONS: Final = ("combiners",)  # Each use adds to a list, whose items commas separate.
PATH_OPTIONS: Final = ("instrument-coverage",)  # They make a backend print paths.


def backend_of(action: str) -> Backend:
    return BACKENDS.get(action, UNKNOWN)
