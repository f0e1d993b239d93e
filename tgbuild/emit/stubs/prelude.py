"""The text that every stub of a target starts with.

It has the classes of `prelude.td` and the generic opcodes. The rest of a stub defines a `Target`,
an instruction or more, and, unless the backend never looks at registers, a `RegisterClass`.
"""

import re
from typing import Final

from tgbuild.records.database import Database
from tgbuild.releases.constants import GENERIC_NAMESPACE
from tgbuild.store.hashing import package_file

# The bits that llvm-tblgen reads of every instruction without demanding a value.
_OPTIONAL_FLAGS: Final = ["hasSideEffects", "isPredicable", "mayLoad", "mayStore"]


def stub_prelude(
    db: Database, fields: dict[str, str], classes: str = "", own_opcodes: tuple[str, ...] = ()
) -> str:
    """The start of a stub.

    `fields` has more declarations for the classes that `prelude.td` derives from a `MoreX`, by
    name: `{"Instruction": 'string DecoderMethod = "";'}`. `classes` comes before everything, for
    the types and defaults of those fields. The caller defines the generic `own_opcodes` itself,
    from the class `GenericOpcode`.
    """
    with open(package_file("emit/stubs/prelude.td"), encoding="ascii") as file:
        shared = file.read()
    extensible = dict.fromkeys(re.findall(r"class (\w+)\b.* More\1\b", shared), "")
    additions = "".join(
        f"class More{name} {{ {text} }}\n" for name, text in (extensible | fields).items()
    )
    flags = "".join(f"  bit {flag} = false;\n" for flag in _instruction_flags(db))
    opcodes = "".join(
        f"def {name} : GenericOpcode;\n"
        for name in db.release.generic_opcodes
        if name not in own_opcodes
    )
    return f"""\
{classes}
{additions}
class InstructionFlags {{
{flags}}}
{shared}
class GenericOpcode : Instruction {{
  let Namespace = "{GENERIC_NAMESPACE}";
  let isPseudo = true;
  let isCodeGenOnly = true;
}}
{opcodes}"""


def _instruction_flags(db: Database) -> list[str]:
    """Every bit of an instruction. In a stub they are all false at first."""
    required = db.release.required_fields["Instruction"]
    demanded = [name for fields in required if fields.type == "bit" for name in fields.names]
    return demanded + _OPTIONAL_FLAGS
