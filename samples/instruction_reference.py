"""A backend of one's own: an instruction-set reference in Markdown."""

from tgbuild.api import Database, Record, Request


def reference(db: Database, request: Request) -> str:
    (target,) = db.derived("Target")
    lines = [
        f"# {target.name} instructions",
        "",
        "| instruction | syntax | bytes | results | operands | needs |",
        "|---|---|---|---|---|---|",
    ]
    for instruction in db.derived("Instruction"):
        if instruction.string("Namespace") == target.name and not instruction.bit("isPseudo"):
            cells = [
                instruction.name,
                f"`{' '.join(instruction.string('AsmString').split())}`",
                str(instruction.integer("Size")),
                operands(instruction, "OutOperandList"),
                operands(instruction, "InOperandList"),
                ", ".join(predicate.name for predicate in instruction.records("Predicates")),
            ]
            lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(lines) + "\n"


def operands(instruction: Record, field: str) -> str:
    dag = instruction.dag(field)
    pairs = zip(dag.names, dag.args, strict=True)
    return ", ".join(f"{name}: {kind.text()}" if name else kind.text() for name, kind in pairs)
