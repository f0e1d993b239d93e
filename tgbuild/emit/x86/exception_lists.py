"""Reads the `X86Manual*.def` files of the user's tree, which llvm-tblgen is compiled with.

Such a file is C source. Each list in it is a section, which is included with its macro defined:

    #ifndef PAIR
    #define PAIR(FROM, TO)
    #endif
    PAIR(first, second)
    #undef PAIR

Only comments and such sections are understood. With anything else, llvm-tblgen does the job.
"""

import re
from typing import Final

from tgbuild.emit.request import DelegationError, Request
from tgbuild.model.target import target_record
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

Arguments = list[str]

_NAME: Final = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_COMMENT: Final = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
# These can join or end lines, even inside a comment.
_LINE_TRICK: Final = re.compile(r"(\\|\?\?/)\s*\n|\r")
_SECTION: Final = re.compile(
    r"\s*\#\ *ifndef\ +(?P<macro>\w+)\ *\n"
    r"\s*\#\ *define\ +(?P=macro)\((?P<parameters>[\w, ]*)\)\ *\n"
    r"\s*\#\ *endif\ *(?=\n)"
    r"(?P<calls>(?:\s+(?P=macro)\s*\([\w\s,|]*\))*)\ *\n"
    r"\s*\#\ *undef\ +(?P=macro)\ *\n",
    re.ASCII,
)
_CALL: Final = re.compile(r"\(([^)]*)\)")
_BLANKS: Final = " \n"


def exception_lists(
    db: Database, request: Request, file: str, arities: dict[str, int]
) -> dict[str, list[Arguments]]:
    """The calls of each macro in `arities`, which also says how many arguments each takes."""
    text = _without_comments(_text(db, request, file))
    lists: dict[str, list[Arguments]] = {}
    done = 0
    while (section := _SECTION.match(text, done)) is not None:
        macro = section["macro"]
        calls = [_split(call) for call in _CALL.findall(section["calls"])]
        counts = {len(each) for each in [_split(section["parameters"]), *calls]}
        if macro in lists or macro not in arities or counts != {arities[macro]}:
            raise DelegationError(f"{file} has an unexpected section for {macro}")
        lists[macro] = calls
        done = section.end()
    if text[done:].strip(_BLANKS):
        raise DelegationError(f"{file} holds more than lists")
    return {macro: lists.get(macro, []) for macro in arities}


def as_name(argument: str) -> str:
    """An argument that has to be the name of an instruction."""
    if _NAME.fullmatch(argument) is None:
        raise DelegationError(f"'{argument}' in a list of exceptions is not a name")
    return argument


def listed_instruction(db: Database, name: str, file: str) -> Record:
    """An instruction that a list names. It is an error if the target has lost it."""
    found = db.find(name)
    if found is None or not found.isa("Instruction"):
        raise fatal(target_record(db), f"{file} names '{name}', which is not an instruction")
    return found


def _text(db: Database, request: Request, file: str) -> str:
    for path in request.places(file):
        text = db.file_text(path) if path else None
        if text is not None:
            return text
    raise DelegationError(f"the tree has no {file}")


def _without_comments(text: str) -> str:
    lines = text.replace("\r\n", "\n").replace("\t", " ") + "\n"
    if _LINE_TRICK.search(lines) is not None:
        raise DelegationError("a list of exceptions has a line that is continued")
    return _COMMENT.sub(" ", lines)


def _split(arguments: str) -> Arguments:
    return [argument.strip(_BLANKS) for argument in arguments.split(",")]
