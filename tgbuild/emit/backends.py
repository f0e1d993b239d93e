"""llvm-tblgen's actions and their options, and which module implements each."""

from typing import Final, final

from tgbuild.emit.request import Option

DEFAULT_ACTION: Final = "print-records"


@final
class Backend:
    def __init__(
        self,
        module: str,
        options: tuple[str, ...] = (),
        suffixes: tuple[str, ...] = (),
        prints_world: bool = False,
    ) -> None:
        self.module = f"tgbuild.emit.{module}"  # It has a function `emit`.
        self.options = options  # The ones that can change its output.
        self.suffixes = suffixes  # Of the files that it writes beside the main one.
        # It prints classes and variables too, so it takes a whole evaluation, not the database.
        self.prints_world = prints_world


NATIVE: Final = {
    "print-records": Backend("front.records", prints_world=True),
    "print-detailed-records": Backend("front.detailed", prints_world=True),
    "dump-json": Backend("front.json_dump", prints_world=True),
    "print-enums": Backend("front.enums", ("class",)),
    "print-sets": Backend("front.sets"),
    "null-backend": Backend("front.null"),
    "gen-register-info": Backend(
        "register_info.emit",
        ("register-info-debug", "long-string-literals"),
        ("Enums", "MCDesc", "Header", "TargetDesc"),
    ),
    "gen-dag-isel": Backend("dag_isel.emit", ("omit-comments", "instrument-coverage")),
    "gen-fast-isel": Backend("fast_isel.emit"),
    "gen-compress-inst-emitter": Backend("compress_inst.emit", ("asmwriternum",)),
    "gen-global-isel": Backend(
        "global_isel.emit",
        (
            "warn-on-skipped-patterns",
            "optimize-match-table",
            "instrument-gisel-coverage",
            "gisel-coverage-file",
        ),
    ),
    "gen-instr-info": Backend(
        "instr_info.emit", ("instr-info-expand-mi-operand-info", "long-string-literals")
    ),
    "gen-subtarget": Backend("subtarget.emit", ("long-string-literals",)),
    "gen-emitter": Backend("code_emitter.emit"),
    "gen-asm-writer": Backend("asm_writer.emit", ("asmwriternum", "long-string-literals")),
    "gen-callingconv": Backend("calling_conv.emit"),
    "gen-pseudo-lowering": Backend("pseudo_lowering.emit"),
    "gen-register-bank": Backend("register_bank.emit"),
    "gen-searchable-tables": Backend("searchable_tables.emit"),
    "gen-sd-node-info": Backend(
        "sd_node_info.emit", ("sdnode-namespace", "warn-on-skipped-nodes", "long-string-literals")
    ),
    "gen-exegesis": Backend("exegesis.emit"),
    "gen-macro-fusion-pred": Backend("macro_fusion.emit"),
}
# Reports that llvm-tblgen lacks.
REPORTS: Final = {"coverage": Backend("coverage.emit", ("json",))}

OTHER_ACTIONS: Final = [
    f"gen-{name}"
    for name in """arm-target-def asm-matcher attrs automata ctags dfa-packetizer directive-decl
    directive-impl disassembler dxil-operation global-isel-combiner instr-docs intrinsic-enums
    intrinsic-impl opt-parser-defs opt-rst riscv-target-def runtime-libcalls target-features
    target-library-info vt x86-fold-tables x86-instr-mapping x86-mnemonic-tables""".split()
]

# Every option with its default, whose type is the option's.
OPTIONS: Final[dict[str, Option]] = {
    **dict.fromkeys(
        """color debug-counter-break-on-last disable-symbolication gicombiner-debug-cxxpreds
        gicombiner-debug-typeinfer gicombiner-stop-after-parse ignore-fully-defined-operands
        ignore-non-decodable-operands instrument-coverage instrument-gisel-coverage
        no-warn-on-unused-template-args omit-comments print-all-options print-debug-counter
        print-debug-counter-queries print-options register-info-debug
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


def backend_of(action: str) -> Backend:
    return NATIVE.get(action) or REPORTS[action]
