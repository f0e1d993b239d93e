"""The macro and the namespace around each section of the file."""

from typing import Final, NamedTuple

from tgbuild.emit.guards import guarded, in_namespace
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.instructions import Instructions


class _Spacing(NamedTuple):
    """What one section has at these places in a release that lacks `UNIFORM_SECTIONS`."""

    after_undef: str = ""
    before_body: str = ""
    after_body: str = ""
    before_endif: str = ""
    end_comment: str = ""  # If it is not a space and the macro.


_TIGHT: Final = _Spacing()
_SPACINGS: Final = {
    "GET_INSTRINFO_ENUM": _Spacing(after_body="\n"),
    "GET_INSTRINFO_SCHED_ENUM": _Spacing(before_body="\n"),
    "GET_INSTRINFO_MC_DESC": _Spacing(before_body="\n"),
    "GET_INSTRINFO_HELPER_DECLS": _Spacing(after_undef="\n", before_endif="\n"),
    "GET_INSTRINFO_HELPERS": _Spacing(after_undef="\n"),
    "GET_INSTRINFO_OPERAND_ENUM": _Spacing(end_comment="GET_INSTRINFO_OPERAND_ENUM"),
    "GET_INSTRINFO_NAMED_OPS": _Spacing(end_comment="GET_INSTRINFO_NAMED_OPS"),
    "GET_INSTRINFO_MC_HELPER_DECLS": _Spacing(after_undef="\n", before_endif="\n"),
    "GET_INSTRINFO_MC_HELPERS": _Spacing("\n", end_comment=" GET_GENISTRINFO_MC_HELPERS"),
    "GET_INSTRMAP_INFO": _Spacing(before_body="\n"),
}


def section(db: Database, macro: str, namespace: str, body: str, includes: str = "") -> str:
    """`namespace` may be empty. `includes` goes before it."""
    if db.release.has(Instructions.UNIFORM_SECTIONS):
        return guarded(macro, includes + (in_namespace(namespace, body) if namespace else body))
    spacing = _SPACINGS.get(macro, _TIGHT)
    if namespace:
        body = _ended_namespace(namespace, f"{spacing.before_body}{body}{spacing.after_body}")
    return f"""\
#ifdef {macro}
#undef {macro}
{spacing.after_undef}{includes}{body}{spacing.before_endif}\
#endif //{spacing.end_comment or " " + macro}

"""


def spaced_namespace(db: Database, name: str, body: str) -> str:
    """A namespace with a blank line at each end, in every release."""
    if db.release.has(Instructions.UNIFORM_SECTIONS):
        return in_namespace(name, body)
    return _ended_namespace(name, f"\n{body}\n")


def conditional_section(db: Database, test: str, definition: str) -> str:
    """A definition in the namespace `llvm`, under `#if`. It comes without a final line end."""
    if db.release.has(Instructions.UNIFORM_SECTIONS):
        body = f"\n{in_namespace('llvm', definition)}\n"
    else:
        body = spaced_namespace(db, "llvm", definition + "\n")
    return f"#if {test}\n{body}#endif // {test}\n\n"


def _ended_namespace(name: str, body: str) -> str:
    return f"namespace {name} {{\n{body}}} // end namespace {name}\n"
