"""Puts our tables into the long routines that llvm-tblgen prints for a stub of two intrinsics.

The stub is the same for every input. Its builtins provoke every part of the routines that look
builtins up, and a part that an input does not need is left out.
"""

from typing import Final, final

from tgbuild.emit.intrinsics.attribute_tables import AttributeTables
from tgbuild.emit.intrinsics.builtin_tables import BuiltinTables, render_builtins
from tgbuild.emit.request import Request
from tgbuild.emit.stubs.cutting import cut, replaced, section
from tgbuild.emit.stubs.reference import stub_output
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.intrinsics import Intrinsics

COMPILERS: Final = ("Clang", "MS")  # Parallel to the model's `BUILTIN_FIELDS`.

_STUB: Final = """\
defvar IIT_RetNumbers = [0];
class IntrinsicProperty;
class TypeInfoGen {
  bit isOverloaded = false;
  list<int> Types = [];
  list<int> TypeSig = [];
}
def Signature : TypeInfoGen;
class Intrinsic<string target> {
  string LLVMName = "";
  string TargetPrefix = target;
  string ClangBuiltinName = "stub";
  string MSBuiltinName = "stub";
  list<int> RetTypes = [];
  TypeInfoGen TypeInfo = Signature;
  list<int> IntrProperties = [];
  bit DisableDefaultAttributes = true;
  list<int> Properties = [];
}
def int_any : Intrinsic<"">;
def int_own_one : Intrinsic<"own">;
"""
_STUB_BUILTINS: Final = {"": {"stub": "any"}, "own": {"stub": "own_one"}}
_ATTRIBUTES_END: Final = "#endif // GET_INTRINSIC_ATTRIBUTES\n\n"
_PRINTERS_END: Final = "#endif // GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS\n"


@final
class Routines:
    def __init__(self, db: Database, request: Request) -> None:
        self._db = db
        output = stub_output(db, request, _STUB, ["-gen-intrinsic-impl"])
        has_printers = db.release.has(Intrinsics.ARGUMENT_PRINTERS)
        anchors = [
            _PRINTERS_END if has_printers else _ATTRIBUTES_END,
            *[f"#endif // {_macro(compiler)}\n\n" for compiler in COMPILERS],
        ]
        pieces = cut(output, anchors)
        self._before_builtins = pieces[0]
        self._builtin_lookups = {compiler: pieces[1 + at] for at, compiler in enumerate(COMPILERS)}

    def attribute_switch_head(self) -> bytes:
        first_case = "  case 0:\n    return AttributeList::get"
        head = section(self._before_builtins, "AttributeList Intrinsic::getAttributes", first_case)
        return head.encode("latin-1")

    def attribute_getters(self, tables: AttributeTables) -> bytes:
        anchors = ["}; // ArgAttributesInfoTable\n", "// Intrinsic ID to pretty print bitset.\n"]
        text = cut(self._before_builtins, anchors)[1]
        text = replaced(text, "BitSize = 0;", f"BitSize = {tables.list_bits};")
        text = replaced(text, " * 1];", f" * {tables.most_sets}];")
        for test in ("==", "!="):
            text = replaced(text, f"ID {test} 1)", f"ID {test} {tables.no_function_set})")
        return text.encode("latin-1")

    def builtin_lookup(self, compiler: str, tables: BuiltinTables) -> bytes:
        stub = render_builtins(self._db, _STUB_BUILTINS, True)
        table_end, search_start = "  };\n", "\n  auto TI"
        opening, entry_type, target_type, general_search, target_search = cut(
            self._builtin_lookups[compiler],
            [stub.strings, stub.entries, stub.target_rows + table_end, search_start],
        )
        if not tables.entries:
            ending = f"\n  return not_intrinsic;\n  }}\n#endif  // {_macro(compiler)}\n"
            return (opening + ending).encode("latin-1")
        prefix = tables.general_prefix
        parts = [
            opening,
            tables.strings,
            entry_type,
            tables.entries,
            target_type,
            tables.target_rows + table_end,
            "" if prefix is None else replaced(general_search, '"stub"', f'"{prefix}"'),
            search_start + target_search,
            f"#endif // {_macro(compiler)}\n\n",
        ]
        return "".join(parts).encode("latin-1")


def _macro(compiler: str) -> str:
    return f"GET_LLVM_INTRINSIC_FOR_{compiler.upper()}_BUILTIN"
