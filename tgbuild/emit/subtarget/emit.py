"""Puts the subtarget's output together."""

from tgbuild.emit.banner import banner
from tgbuild.emit.predicate_expansion.subtarget_predicates import check_predicates
from tgbuild.emit.request import Request
from tgbuild.emit.subtarget.class_tables import class_tables
from tgbuild.emit.subtarget.itineraries import itinerary_tables
from tgbuild.emit.subtarget.machine_models import model_definitions
from tgbuild.emit.subtarget.sections import closing, opening
from tgbuild.model.scheduling.checks import check_scheduling
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    check_scheduling(db)
    check_predicates(db)
    before = [banner("Subtarget Enumeration Source Fragment"), opening(db), itinerary_tables(db)]
    tables = class_tables(db, request.flag("long-string-literals"))
    after = [model_definitions(db), closing(db)]
    return {"": b"".join([*_encoded(db, before), *tables, *_encoded(db, after)])}


def _encoded(db: Database, texts: list[str]) -> list[bytes]:
    return [db.spell(text).encode("latin-1") for text in texts]
