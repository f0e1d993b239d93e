"""AArch64's tables of extensions, architectures and processors."""

from tgbuild.emit.c_syntax import elements
from tgbuild.emit.letter_case import upper_case
from tgbuild.emit.target_parser.architectures import (
    Architecture,
    Cpu,
    Version,
    enumerator,
    read_aliases,
    read_architecture,
    read_cpus,
)
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.intrinsics import Intrinsics


def aarch64_tables(db: Database, extensions: list[Record]) -> str:
    """`extensions` are sorted by name."""
    members = "".join([f"  {enumerator(extension)},\n" for extension in extensions])
    enum = f"enum ArchExtKind : unsigned {{\n{members}  AEK_NUM_EXTENSIONS\n}};\n"
    descriptions = [_extension_row(extension) for extension in extensions]
    sections = [
        _section("EMIT_EXTENSIONS", _array("ExtensionInfo Extensions", descriptions)),
        _section("EMIT_FMV_INFO", _multiversioning_list(db, extensions)),
        _section("EMIT_EXTENSION_DEPENDENCIES", _dependency_table(extensions)),
        _section("EMIT_ARCHITECTURES", _architecture_table(db)),
        _section("EMIT_CPU_ALIAS", _alias_table(read_aliases(db))),
        _section("EMIT_CPU_INFO", _array("CpuInfo CpuInfos", [_cpu_row(c) for c in read_cpus(db)])),
    ]
    return _section("EMIT_ARCHEXTKIND_ENUM", enum) + "\n".join(sections) + "\n"


def _section(macro: str, body: str) -> str:
    return f"#ifdef {macro}\n{body}#undef {macro}\n#endif // {macro}\n"


def _array(declaration: str, rows: list[str]) -> str:
    return f"inline constexpr {declaration}[] = {{\n{''.join(rows)}}};\n"


def _extension_row(extension: Record) -> str:
    name, alias = extension.string("Name"), extension.string("UserVisibleAlias")
    columns = [
        f'"{extension.string("UserVisibleName")}"',
        f'"{alias}"' if alias else "{}",
        f"AArch64::{enumerator(extension)}",
        f'"{extension.string("ArchFeatureName")}"',
        f'"{extension.string("Desc")}"',
        f'"+{name}"',
        f'"-{name}"',
    ]
    return f"  {{{', '.join(columns)}}},\n"


def _multiversioning_list(db: Database, extensions: list[Record]) -> str:
    """The features for which a function can have several versions."""
    by_name = {each.string("UserVisibleName") or each.string("Name"): each for each in extensions}
    is_bit_optional = db.release.has(Intrinsics.OPTIONAL_MULTIVERSIONING_BITS)
    rows: list[str] = []
    for feature in db.derived_if_defined("FMVExtension"):
        extension = by_name.get(feature.string("BackendFeature"))
        columns = [
            f'"{feature.string("Name")}"',
            "std::nullopt"
            if extension is None and is_bit_optional
            else feature.string("FeatureBit"),
            feature.string("PriorityBit"),
            "std::nullopt" if extension is None else enumerator(extension),
        ]
        rows.append(f"  I.emplace_back({', '.join(columns)});\n")
    return f"""\
const std::vector<llvm::AArch64::FMVInfo>& llvm::AArch64::getFMVInfo() {{
  static std::vector<FMVInfo> I;
  if(I.size()) return I;
  I.reserve({len(rows)});
{"".join(rows)}  return I;
}}
"""


def _dependency_table(extensions: list[Record]) -> str:
    """llvm-tblgen adds the last row whatever the input is."""
    rows = [
        f"  {{{enumerator(implied)}, {enumerator(extension)}}},\n"
        for extension in extensions
        for implied in extension.records("Implies")
        if implied.optional_string("ArchExtKindSpelling") is not None
    ]
    rows.append("  {AEK_RCPC, AEK_RCPC3},\n")
    return _array("ExtensionDependency ExtensionDependencies", rows)


def _number(version: Version, separator: str) -> str:
    return f"{version.major}{separator}{version.minor}" if version.minor else str(version.major)


def _constant(version: Version) -> str:
    return f"ARMV{_number(version, '_')}{upper_case(version.profile)}"


def _architecture_table(db: Database) -> str:
    architectures = [read_architecture(record) for record in db.derived("Architecture64")]
    addresses = [f"  &{_constant(each.version)},\n" for each in architectures]
    return f"""\
{"".join([_architecture_definition(each) for each in architectures])}
/// The set of all architectures
static constexpr std::array<const ArchInfo *, {len(addresses)}> ArchInfos = {{
{"".join(addresses)}}};
"""


def _architecture_definition(architecture: Architecture) -> str:
    version = architecture.version
    defaults = elements([f"AArch64::{each}" for each in architecture.default_extensions])
    return f"""\
inline constexpr ArchInfo {_constant(version)} = {{
  VersionTuple{{{version.major}, {version.minor}}},
  {upper_case(version.profile)}Profile,
  "armv{_number(version, ".")}-{version.profile}",
  "+{architecture.feature}",
  (AArch64::ExtensionBitset({{{defaults}}}))
}};
"""


def _alias_table(aliases: dict[str, str]) -> str:
    rows = [f'  {{ "{name}", "{meaning}" }},\n' for name, meaning in aliases.items()]
    return _array("Alias CpuAliases", rows)


def _cpu_row(cpu: Cpu) -> str:
    extensions = "".join([f"      AArch64::{each},\n" for each in cpu.extensions])
    return f"""\
  {{
    "{cpu.name}",
    {_constant(cpu.version)},
    AArch64::ExtensionBitset({{
{extensions}    }})
  }},
"""
