"""`-print-records`: every class and def."""

from tgbuild.records.evaluate.printing import body_text, class_text
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.syntax.outline import Outline


def emit(world: SymbolTable, outline: Outline) -> str:
    texts = ["------------- Classes -----------------\n"]
    texts.extend([f"class {class_text(world.classes[name])}" for name in sorted(world.classes)])
    texts.append("------------- Defs -----------------\n")
    for record in world.defs_by_name():
        head = f"def {record.key}"
        texts.append(body_text(head, record.lineage, record.layout, record.all_values()))
    return "".join(texts)
