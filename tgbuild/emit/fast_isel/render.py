"""The text of the `fastEmit_` functions."""

from typing import Final, final

from tgbuild.emit.fast_isel.choices import Choice
from tgbuild.emit.fast_isel.table import ByOpcode, ByOperandType, ByResultType, Signature
from tgbuild.model.patterns.inference.fragments import fragment_type
from tgbuild.model.patterns.predicates import node_predicate
from tgbuild.model.value_types import value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_PARAMETER_TYPES: Final = {"r": "Register ", "i": "uint64_t ", "f": "const ConstantFP *"}
_PARAMETER_STEMS: Final = {"r": "Op", "i": "imm", "f": "f"}


def render_range_checks(db: Database, range_checks: list[Record]) -> str:
    """A function for each `ImmLeaf`."""
    if not range_checks:
        return ""
    predicates = [node_predicate(db, record) for record in range_checks]
    functions = [
        f"static bool {predicate.function_name}(int64_t Imm) {{\n{predicate.immediate_code()}\n}}\n"
        for predicate in predicates
    ]
    return f"\n// FastEmit Immediate Predicate functions.\n{''.join(functions)}\n\n"


def render_table(db: Database, namespace: str, table: dict[Signature, ByOpcode]) -> str:
    """The functions of all signatures."""
    families = [_Family(db, namespace, signature) for signature in table]
    parts: list[str] = []
    for family in families:
        by_opcode = table[family.signature]
        for opcode, by_operand_type in by_opcode.items():
            parts.append(family.opcode_functions(opcode, by_operand_type))
        detours = [other.detour(db) for other in families if other.refines(family)]
        parts.append(family.entry_point(list(by_opcode), "".join(detours)))
    return "".join(parts)


def _identifier(enumerator: str) -> str:
    return enumerator.replace("::", "_", 1)


def _type_name(value_type: int) -> str:
    return value_types().facts[value_type].enum_name


@final
class _Family:
    """Writes the functions of one signature. Each switches on one thing and calls the next."""

    def __init__(self, db: Database, namespace: str, signature: Signature) -> None:
        self.namespace = namespace
        self.signature = signature
        shape = signature.shape
        checked = signature.range_check
        self.check = "" if checked is None else node_predicate(db, checked).function_name
        self.suffix = f"{shape}_{self.check}" if self.check else shape
        self.names = [f"{_PARAMETER_STEMS[letter]}{index}" for index, letter in enumerate(shape)]
        # Each of these follows another parameter or argument, hence the leading commas.
        self.arguments = "".join([f", {name}" for name in self.names])
        self.parameters = "".join(
            [f", {_PARAMETER_TYPES[shape[index]]}{name}" for index, name in enumerate(self.names)]
        )

    def refines(self, other: "_Family") -> bool:
        """Whether this is `other` with a range check added."""
        same_shape = self.signature.shape == other.signature.shape
        return same_shape and self.check != "" and other.check == ""

    def detour(self, db: Database) -> str:
        """How the entry point of the unchecked signature tries this one first."""
        checked = self.signature.range_check
        if checked is None:
            return ""
        return f"""\
  if (VT == {_type_name(fragment_type(db, checked))} && {self.check}({self.names[-1]}))
    if (Register Reg = fastEmit_{self.suffix}(VT, RetVT, Opcode{self.arguments}))
      return Reg;

"""

    def entry_point(self, opcodes: list[str], detours: str) -> str:
        """The function that switches on the opcode."""
        override = "" if self.check else "override "
        cases = [
            f"  case {opcode}: return fastEmit_{_identifier(opcode)}_{self.suffix}"
            f"(VT, RetVT{self.arguments});\n"
            for opcode in opcodes
        ]
        return f"""\
// Top-level FastEmit function.

Register fastEmit_{self.suffix}(MVT VT, MVT RetVT, unsigned Opcode{self.parameters}) {override}{{
{detours}\
  switch (Opcode) {{
{"".join(cases)}\
  default: return Register();
  }}
}}

"""

    def opcode_functions(self, opcode: str, by_operand_type: ByOperandType) -> str:
        """The function that switches on the operand type, after those that it calls."""
        stem = f"fastEmit_{_identifier(opcode)}"
        callees: list[str] = []
        cases: list[str] = []
        for operand_type, by_result_type in by_operand_type.items():
            name = _type_name(operand_type)
            callee = f"{stem}_{_identifier(name)}"
            callees.append(self._type_functions(callee, by_result_type))
            cases.append(f"  case {name}: return {callee}_{self.suffix}(RetVT{self.arguments});\n")
        return f"""\
// FastEmit functions for {opcode}.

{"".join(callees)}\
Register {stem}_{self.suffix}(MVT VT, MVT RetVT{self.parameters}) {{
  switch (VT.SimpleTy) {{
{"".join(cases)}\
  default: return Register();
  }}
}}

"""

    def _type_functions(self, stem: str, by_result_type: ByResultType) -> str:
        head = f"Register {stem}_{self.suffix}(MVT RetVT{self.parameters}) {{\n"
        callees: list[str] = []
        cases: list[str] = []
        for result_type, choices in by_result_type.items():
            name = _type_name(result_type)
            if len(by_result_type) == 1:
                guard = f"  if (RetVT.SimpleTy != {name})\n    return Register();\n"
                return head + guard + self._body(choices, "RetVT")
            callee = f"{stem}_{_identifier(name)}_{self.suffix}"
            body = self._body(choices, name)
            callees.append(f"Register {callee}({self.parameters[2:]}) {{\n{body}")
            cases.append(f"  case {name}: return {callee}({self.arguments[2:]});\n")
        return f"""\
{"".join(callees)}{head}\
switch (RetVT.SimpleTy) {{
{"".join(cases)}\
  default: return Register();
}}
}}

"""

    def _body(self, choices: list[Choice], result_type: str) -> str:
        """Tries each choice in turn, up to the function's closing brace."""
        parts: list[str] = []
        has_returned = False
        for choice in choices:
            if has_returned:
                raise fatal(
                    None,
                    "Multiple instructions match and one with no predicate came before one with a "
                    f"predicate!  name:{choice.instruction}  predicate: {choice.condition}",
                )
            statements = self._statements(choice, result_type)
            if choice.condition:
                parts.append(f"  if ({choice.condition}) {{\n  {statements}  }}\n")
            else:
                parts.append(statements)
                has_returned = True
        parts.append("}\n\n" if has_returned else "  return Register();\n}\n\n")
        return "".join(parts)

    def _statements(self, choice: Choice, result_type: str) -> str:
        copies = ""
        shape = ""
        passed: list[str] = []
        for index, register in enumerate(choice.fixed_registers):
            if register:
                copies += (
                    "  BuildMI(*FuncInfo.MBB, FuncInfo.InsertPt, MIMD, TII.get(TargetOpcode::COPY)"
                    f", {register}).addReg(Op{index});\n"
                )
            else:
                shape += choice.shape[index]
                passed.append(self.names[index])
        if choice.sub_register:
            call = f"extractsubreg({result_type}, Op0, {choice.sub_register})"
        else:
            # The comma stays even if every operand went into a fixed register.
            rest = ", " + ", ".join(passed) if choice.shape else ""
            instruction = f"{self.namespace}::{choice.instruction}"
            call = f"{shape}({instruction}, &{self.namespace}::{choice.result_class}RegClass{rest})"
        return f"{copies}  return fastEmitInst_{call};\n"
