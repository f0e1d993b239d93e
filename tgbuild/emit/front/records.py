"""`-print-records`: every class and def."""

from tgbuild.records.evaluate.printing import class_text, record_text
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.syntax.outline import Outline


def emit(symbols: SymbolTable, outline: Outline) -> str:
    texts = ["------------- Classes -----------------\n"]
    texts.extend([f"class {class_text(symbols.classes[name])}" for name in sorted(symbols.classes)])
    texts.append("------------- Defs -----------------\n")
    texts.extend([f"def {record_text(record)}" for record in symbols.defs_by_name()])
    return "".join(texts)
