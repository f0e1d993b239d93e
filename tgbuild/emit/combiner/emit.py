"""The entry point of `-gen-global-isel-combiner`."""

from io import BytesIO

from tgbuild.emit.combiner.compilation import Debugging
from tgbuild.emit.combiner.frame import after_table, before_table
from tgbuild.emit.combiner.numbering import Combiner, Numbering
from tgbuild.emit.combiner.routines import Names, routines
from tgbuild.emit.match_table.declarations import Declarations
from tgbuild.emit.match_table.executor import Executor
from tgbuild.emit.match_table.table import NO_COVERAGE, write_table
from tgbuild.emit.request import PRINTED, Request
from tgbuild.model.opcodes import instruction_namespace
from tgbuild.model.target import target_name, target_record
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The combiners that `-combiners` lists, one after the other.

    A dump of their rules is printed even if there is an output file, which then stays empty.
    """
    target_record(db)
    selected = request.text("combiners")
    if not selected:
        raise fatal(None, "No combiners selected with -combiners")
    debugging = Debugging(
        request.flag("gicombiner-stop-after-parse"),
        request.flag("gicombiner-debug-cxxpreds"),
        request.flag("gicombiner-debug-typeinfer"),
    )
    numbering = Numbering(db, debugging)
    out = BytesIO()
    dump = b""
    for name in selected.split(","):
        record = db.find(name)
        if record is None:
            raise fatal(None, f"Could not find {name}")
        instruction_namespace(db)  # It numbers the instructions, and so finds any faulty one.
        combiner = numbering.combiner(record)
        if debugging.stops_after_parse:
            dump += db.spell(combiner.dump).encode("latin-1")
        else:
            _write(db, request, combiner, out)
    return {"": b"", PRINTED: dump} if dump else {"": out.getvalue()}


def _write(db: Database, request: Request, combiner: Combiner, out: BytesIO) -> None:
    record = combiner.record
    owner = db.spell(record.string("Classname"))
    names = Names(record.name, owner, record.string("CombineAllMethodName"))
    borrowed = routines(db, request, names, [rule.name for rule in combiner.rules])
    declarations = Declarations(db, combiner.batches)
    executor = Executor(target_name(db), owner, declarations)
    start = before_table(db.release, combiner, owner, executor, borrowed)
    out.write(db.spell(start).encode("latin-1"))
    write_table(db, combiner.batches, declarations, True, NO_COVERAGE, out)
    out.write(db.spell(after_table(executor)).encode("latin-1"))
