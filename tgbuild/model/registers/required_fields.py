"""The fields that every backend with registers demands, though few of them use these."""

from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.records.required_fields import require_fields_of


@query
def check_register_fields(db: Database) -> None:
    for register in db.derived("Register"):
        require_fields_of(register, "Register")
    for record in db.derived("RegisterClass"):
        require_fields_of(record, "RegisterClass")
