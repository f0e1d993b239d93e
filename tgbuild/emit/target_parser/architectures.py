"""AArch64's architecture versions, and the processors that implement them."""

from typing import NamedTuple

from tgbuild.emit.letter_case import upper_case
from tgbuild.model.integers import signed
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


class Version(NamedTuple):
    major: int
    minor: int
    profile: str


class Architecture(NamedTuple):
    version: Version
    feature: str  # The name that turns it on.
    default_extensions: list[str]  # Their enumerators.


class Cpu(NamedTuple):
    name: str
    version: Version
    extensions: list[str]  # The enumerators of those that it lists itself.


def enumerator(extension: Record) -> str:
    """An extension's member of `ArchExtKind`."""
    return upper_case(extension.string("ArchExtKindSpelling"))


def read_architecture(record: Record) -> Architecture:
    version = _version(record)
    if version.profile not in ("a", "r"):
        raise fatal(record, f"error: Profile must be one of 'a' or 'r', got '{version.profile}'")
    feature = record.string("Name")
    return Architecture(version, feature, [enumerator(e) for e in record.records("DefaultExts")])


def _version(architecture: Record) -> Version:
    major, minor = architecture.integer("Major"), architecture.integer("Minor")
    return Version(signed(major, 32), signed(minor, 32), architecture.string("Profile"))


def read_aliases(db: Database) -> dict[str, str]:
    """The processor that each other name stands for."""
    processors = {processor.string("Name") for processor in db.derived("ProcessorModel")}
    aliases: dict[str, str] = {}
    for record in db.derived("ProcessorAlias"):
        name, meaning = record.string("Name"), record.string("Alias")
        if meaning not in processors:
            problem = f"references a non-existent ProcessorModel '{meaning}'"
            raise fatal(record, f"Alias '{name}' {problem}")
        if name in processors or name in aliases:
            rival = "ProcessorModel" if name in processors else "ProcessorAlias"
            raise fatal(record, f"Alias '{name}' duplicates an existing {rival}")
        aliases[name] = meaning
    return aliases


def read_cpus(db: Database) -> list[Cpu]:
    """llvm-tblgen leaves out the processor `apple-latest`."""
    cpus: list[Cpu] = []
    versions: dict[Record, Version] = {}
    for processor in db.derived("ProcessorModel"):
        name, features = processor.string("Name"), processor.records("Features")
        if name == "apple-latest":
            continue
        architecture = _architecture_of(db, processor)
        if architecture not in versions:
            versions[architecture] = _version(architecture)
            _check_defaults(db, architecture)
        cpus.append(Cpu(name, versions[architecture], _listed_extensions(processor, features)))
    return cpus


def _architecture_of(db: Database, processor: Record) -> Record:
    """The processor `generic` has the first architecture, whatever it lists."""
    if processor.string("Name") == "generic":
        first = db.find("HasV8_0aOps")
        if first is None:
            raise fatal(processor, "The processor 'generic' needs a def named 'HasV8_0aOps'")
        return first
    listed = [feature for feature in processor.records("Features") if feature.isa("Architecture64")]
    if not listed:
        raise fatal(processor, "Features must include an Architecture64.")
    if len(listed) > 1:
        raise fatal(processor, "Features has multiple Architecture64 entries")
    return listed[0]


def _check_defaults(db: Database, architecture: Record) -> None:
    """An extension that users can name has to be a default of each architecture that implies it."""
    implied = {architecture: None}
    pending = [architecture]
    while pending:
        for feature in pending.pop().records("Implies"):
            if feature not in implied:
                implied[feature] = None
                pending.append(feature)
    defaults = set(architecture.records("DefaultExts"))
    missing = [each for each in implied if each.isa("ExtensionWithMArch") and each not in defaults]
    if missing:
        # Of several, llvm-tblgen names the one at the lowest address, which is mostly the oldest.
        raise fatal(
            architecture,
            f"ExtensionWithMArch {db.in_creation_order(missing)[0].key} is implied (mandatory) "
            "as a SubtargetFeature, but is not present in DefaultExts",
        )


def _listed_extensions(processor: Record, features: list[Record]) -> list[str]:
    found: dict[str, None] = {}
    for feature in features:
        if feature.isa("Extension"):
            if enumerator(feature) in found:
                raise fatal(processor, f"feature already added: {feature.key}")
            found[enumerator(feature)] = None
    return list(found)
