"""The file of `-gen-riscv-target-def`: extensions, profiles and processors."""

from tgbuild.emit.request import Request
from tgbuild.emit.target_parser.isa_strings import isa_name, isa_string
from tgbuild.emit.unstable_sort import unstably_sorted
from tgbuild.model.integers import unsigned
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def emit(db: Database, request: Request) -> dict[str, bytes]:
    unsorted = db.derived_if_defined("RISCVExtension")
    extensions = [unsorted[at] for at in unstably_sorted([isa_name(db, e) for e in unsorted])]
    sections = [
        _section("GET_SUPPORTED_EXTENSIONS", _version_tables(db, extensions)),
        _section("GET_IMPLIED_EXTENSIONS", _implication_table(db, extensions)),
        _section("GET_SUPPORTED_PROFILES", _profile_tables(db)),
        _processor_lists(db),
        _bit_table(db),
    ]
    return {"": db.spell("".join(sections)).encode("latin-1")}


def _section(macro: str, body: str) -> str:
    return f"#ifdef {macro}\n#undef {macro}\n\n{body}#endif // {macro}\n\n"


def _array(declaration: str, rows: list[str]) -> str:
    return f"static {declaration}[] = {{\n{''.join(rows)}}};\n\n"


def _version_tables(db: Database, extensions: list[Record]) -> str:
    if not extensions:
        return ""
    stable = [_version_row(db, each) for each in extensions if not each.bit("Experimental")]
    experimental = [_version_row(db, each) for each in extensions if each.bit("Experimental")]
    head = "const RISCVSupportedExtension Supported"
    return _array(f"{head}Extensions", stable) + _array(
        f"{head}ExperimentalExtensions", experimental
    )


def _version_row(db: Database, extension: Record) -> str:
    major, minor = extension.integer("MajorVersion"), extension.integer("MinorVersion")
    return f'    {{"{isa_name(db, extension)}", {{{major}, {minor}}}}},\n'


def _implication_table(db: Database, extensions: list[Record]) -> str:
    rows = [
        f'    {{ {{"{isa_name(db, extension)}"}}, "{isa_name(db, implied)}"}},\n'
        for extension in extensions
        for implied in extension.records("Implies")
        if implied.isa("RISCVExtension")
    ]
    return "\n" + _array("constexpr ImpliedExtsEntry ImpliedExts", rows) if extensions else ""


def _profile_tables(db: Database) -> str:
    profiles = db.derived_if_defined("RISCVProfile")
    stable = [_profile_row(db, each) for each in profiles if not each.bit("Experimental")]
    experimental = [_profile_row(db, each) for each in profiles if each.bit("Experimental")]
    text = _array("constexpr RISCVProfile SupportedProfiles", stable) if profiles else ""
    if experimental:
        text += _array("constexpr RISCVProfile SupportedExperimentalProfiles", experimental)
    return text


def _profile_row(db: Database, profile: Record) -> str:
    return f'    {{"{isa_name(db, profile)}","{isa_string(db, profile.records("Implies"))}"}},\n'


def _processor_lists(db: Database) -> str:
    processors = [_processor_row(db, each) for each in db.derived_if_defined("RISCVProcessorModel")]
    tunings = [
        f'TUNE_PROC({tuning.key}, "{tuning.string("Name")}")\n'
        for tuning in db.derived_if_defined("RISCVTuneProcessorModel")
    ]
    return f"""\
#ifndef PROC
#define PROC(ENUM, NAME, DEFAULT_MARCH, FAST_SCALAR_UNALIGN, FAST_VECTOR_UNALIGN, \
MVENDORID, MARCHID, MIMPID)
#endif

{"".join(processors)}
#undef PROC

#ifndef TUNE_PROC
#define TUNE_PROC(ENUM, NAME)
#endif

{"".join(tunings)}
#undef TUNE_PROC
"""


def _processor_row(db: Database, processor: Record) -> str:
    features = processor.records("Features")
    names = [feature.string("Name") for feature in features]
    columns = [
        processor.key,
        f'{{"{processor.string("Name")}"}}',
        f'{{"{processor.string("DefaultMarch") or isa_string(db, features)}"}}',
        str(int("unaligned-scalar-mem" in names)),
        str(int("unaligned-vector-mem" in names)),
        f"{unsigned(processor.integer('MVendorID'), 32):#010x}",
        f"{unsigned(processor.integer('MArchID'), 64):#018x}",
        f"{unsigned(processor.integer('MImpID'), 64):#018x}",
    ]
    return f"PROC({', '.join(columns)})\n"


def _bit_table(db: Database) -> str:
    """Where each extension is in the masks that programs test at run time, by group and bit."""
    extensions = db.derived_if_defined("RISCVExtensionBitmask")
    places = [(unsigned(e.integer("GroupID"), 32), e.integer("BitPos")) for e in extensions]
    rows: list[str] = []
    for at in unstably_sorted(places):
        group, bit = places[at]
        rows.append(f'    {{"{isa_name(db, extensions[at])}", {group}, {unsigned(bit, 32)}ULL}},\n')
    return f"""\
#ifdef GET_RISCVExtensionBitmaskTable_IMPL
static const RISCVExtensionBitmask ExtensionBitmask[]={{
{"".join(rows)}}};
#endif
"""
