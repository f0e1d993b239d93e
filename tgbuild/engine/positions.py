"""Where many defs are written. An output may show that for tens of thousands.

The engine treats a query of its own package as a probe. Running one is part of checking whether its
callers are current, and does not count as work.
"""

from tgbuild.engine.memo import current_engine
from tgbuild.engine.queries import Ref, query
from tgbuild.records.database import Database
from tgbuild.records.values import Record


@query
def files_and_lines(db: Database, records: Ref[list[Record]]) -> list[str]:
    """For each def, `File.td:line` of the first of its `Database.positions`."""
    probes = current_engine().input.probes
    places: list[str] = []
    for record in records.load():
        path, line = probes.first_position(record)
        places.append(f"{path[path.rfind('/') + 1 :]}:{line}")
    return places
