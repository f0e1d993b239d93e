"""The C++ statements for the actions of one calling convention."""

from typing import Final, final

from tgbuild.engine.queries import query
from tgbuild.model.integers import signed
from tgbuild.model.namespaces import qualified_name
from tgbuild.model.registers.catalog import qualified_register_names, register_catalog
from tgbuild.model.value_types import ValueType, value_type, value_types
from tgbuild.records.database import Database
from tgbuild.records.evaluate.printing import record_text
from tgbuild.records.reporting import fatal, log
from tgbuild.records.values import Record, Str, Value
from tgbuild.releases.capabilities.instructions import Instructions

_DONE: Final = "return false;"
_IN_REGISTER: Final = "  State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));"
_LAYOUT: Final = "  State.getMachineFunction().getDataLayout()."
_OF_TYPE: Final = "(EVT(LocVT).getTypeForEVT(State.getContext()))"
_CONVERSIONS: Final = {
    "CCBitConvertToType": "BCvt",
    "CCTruncToType": "Trunc",
    "CCPassIndirect": "Indirect",
}


@final
class ActionWriter:
    """Writes the actions of one function, whose local variables it numbers."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._original_type = (
            "OrigTy, " if db.release.has(Instructions.ORIGINAL_ARGUMENT_TYPE) else ""
        )
        self._variables = 0
        self._assigned: list[str] = []

    def write(self, action: Record) -> tuple[str, list[str]]:
        """An action's code, and the argument registers that it may assign."""
        self._assigned = []
        conditions: list[Record] = []
        opening = closing = ""
        indent = "  "
        while action.isa("CCPredicateAction"):
            if action in conditions:
                raise fatal(action, f"CCAction '{action.key}' contains itself")
            conditions.append(action)
            opening += f"{indent}if ({_condition(action, indent)}) {{\n"
            closing = f"{indent}}}\n{closing}"
            indent += "  "
            action = action.record("SubAction")
        body = "".join([f"{indent}{line}\n" for line in self._statements(action)])
        return opening + body + closing, self._assigned

    def _statements(self, action: Record) -> list[str]:
        if action.isa("CCDelegateTo"):
            arguments = f"ValNo, ValVT, LocVT, LocInfo, ArgFlags, {self._original_type}State"
            return [f"if (!{action.record('CC').key}({arguments}))", f"  {_DONE}"]
        also_on_stack = action.isa("CCAssignToRegAndStack")
        if also_on_stack or action.isa("CCAssignToReg") or action.isa("CCAssignToRegTuple"):
            self._assigned = self._registers(action, "RegList")
            reserve = _allocate_stack(action, "  (void)") if also_on_stack else []
            return self._to_register([self._assigned], reserve)
        if action.isa("CCAssignToRegWithShadow"):
            return self._to_register(self._with_shadows(action), [])
        if action.isa("CCAssignToStack"):
            offset = self._variable("Offset")
            return _allocate_stack(action, f"int64_t {offset} = ") + _in_memory(offset)
        if action.isa("CCAssignToStackWithShadow"):
            return self._to_shadowed_stack(action)
        return _other_statements(action)

    def _with_shadows(self, action: Record) -> list[list[str]]:
        count, shadows = len(action.items("RegList")), len(action.items("ShadowRegList"))
        if shadows != count and (shadows or count == 1):
            raise fatal(action, "Invalid length of list of shadowed registers")
        return [self._registers(action, "RegList"), self._registers(action, "ShadowRegList")]

    def _to_register(self, choices: list[list[str]], on_success: list[str]) -> list[str]:
        """A lone register is passed as it is, and any other number of them as an array."""
        lines: list[str] = []
        arguments: list[str] = []
        for registers in choices:
            if len(choices[0]) == 1:
                arguments.append(registers[0])
            else:
                arguments.append(self._variable("RegList"))
                lines += _array(arguments[-1], registers)
        attempt = f"if (MCRegister Reg = State.AllocateReg({', '.join(arguments)})) {{"
        return [*lines, attempt, _IN_REGISTER, *on_success, f"  {_DONE}", "}"]

    def _to_shadowed_stack(self, action: Record) -> list[str]:
        slot = _slot(action)
        shadows, offset = self._variable("ShadowRegList"), self._variable("Offset")
        return [
            *_array(shadows, self._registers(action, "ShadowRegList")),
            f"int64_t {offset} = State.AllocateStack({slot}, {shadows});",
            *_in_memory(offset),
        ]

    def _variable(self, stem: str) -> str:
        self._variables += 1
        return f"{stem}{self._variables}"

    def _registers(self, action: Record, field: str) -> list[str]:
        return [self._register(action, item) for item in action.items(field)]

    def _register(self, action: Record, item: Value) -> str:
        if isinstance(item, Record):
            return self._db.spell(qualified_name(item))
        if isinstance(item, Str):
            return _register_called(self._db, item.value)
        raise fatal(action, f"register not defined: {item.text()}")


@query
def _register_called(db: Database, name: str) -> str:
    """The C++ name of a register given as a string. Tuples are, since they have no def."""
    names = register_catalog(db).names
    if name not in names:
        raise fatal(None, f'register not defined: "{name}"')
    return qualified_register_names(db)[names.index(name)]


def listed_records(owner: Record, field: str) -> list[Record]:
    """Like `Record.records`, with this backend's diagnostic."""
    if not all(isinstance(item, Record) for item in owner.items(field)):
        raise fatal(None, "Expected record in list!")
    return owner.records(field)


def _condition(action: Record, indent: str) -> str:
    if action.isa("CCIfType"):
        tests = [f"LocVT == {_type(each).enum_name}" for each in listed_records(action, "VTs")]
        return f" ||\n    {indent}".join(tests)
    if action.isa("CCIf"):
        return action.string("Predicate")
    raise _unknown(action, "CCPredicateAction")


def _other_statements(action: Record) -> list[str]:
    """The actions that need no variable."""
    if action.isa("CCPromoteToType"):
        wider = _type(action.record("DestTy"))
        return _conversion(wider, "FPExt") if wider.is_floating_point else _extension(wider, "")
    if action.isa("CCPromoteToUpperBitsInType"):
        wider = _type(action.record("DestTy"))
        if wider.is_floating_point:
            raise fatal(action, "CCPromoteToUpperBitsInType does not handle floating point")
        return _extension(wider, "Upper")
    for name, how in _CONVERSIONS.items():
        if action.isa(name):
            return _conversion(_type(action.record("DestTy")), how)
    if action.isa("CCPassByVal"):
        arguments = f"ValNo, ValVT, LocVT, LocInfo, {_slot(action)}, ArgFlags"
        return [f"State.HandleByVal({arguments});", _DONE]
    if action.isa("CCCustom"):
        arguments = "ValNo, ValVT, LocVT, LocInfo, ArgFlags, State"
        return [f"if ({action.string('FuncName')}({arguments}))", f"  {_DONE}"]
    raise _unknown(action, "CCAction")


def _conversion(target: ValueType, how: str) -> list[str]:
    return [f"LocVT = {target.enum_name};", f"LocInfo = CCValAssign::{how};"]


def _extension(target: ValueType, suffix: str) -> list[str]:
    return [
        f"LocVT = {target.enum_name};",
        "if (ArgFlags.isSExt())",
        f"  LocInfo = CCValAssign::SExt{suffix};",
        "else if (ArgFlags.isZExt())",
        f"  LocInfo = CCValAssign::ZExt{suffix};",
        "else",
        f"  LocInfo = CCValAssign::AExt{suffix};",
    ]


def _allocate_stack(action: Record, start: str) -> list[str]:
    """A size or an alignment of zero is computed from the type, on a line of its own."""
    size, alignment = _c_int(action, "Size"), _c_int(action, "Align")
    first = f"{size}, " if size else f"\n{_LAYOUT}getTypeAllocSize{_OF_TYPE}, "
    second = f"Align({alignment})" if alignment else f"\n{_LAYOUT}getABITypeAlign{_OF_TYPE}"
    return f"{start}State.AllocateStack({first}{second});".split("\n")


def _in_memory(offset: str) -> list[str]:
    return [f"State.addLoc(CCValAssign::getMem(ValNo, ValVT, {offset}, LocVT, LocInfo));", _DONE]


def _array(name: str, registers: list[str]) -> list[str]:
    return [f"static const MCPhysReg {name}[] = {{", f"  {', '.join(registers)}", "};"]


def _slot(action: Record) -> str:
    return f"{_c_int(action, 'Size')}, Align({_c_int(action, 'Align')})"


def _c_int(action: Record, field: str) -> int:
    return signed(action.integer(field), 32)


def _type(record: Record) -> ValueType:
    return value_types().facts[value_type(record)]


def _unknown(action: Record, kind: str) -> Exception:
    log(record_text(action))
    return fatal(action, f"Unknown {kind}!")
