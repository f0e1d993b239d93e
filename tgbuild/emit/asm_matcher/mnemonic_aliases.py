"""`applyMnemonicAliases`, which replaces a mnemonic before it is looked up."""

from tgbuild.emit.asm_matcher.features import assembler_features
from tgbuild.emit.asm_matcher.parser import Variant
from tgbuild.emit.letter_case import lower_case
from tgbuild.emit.string_matcher import StringCase, string_matcher
from tgbuild.engine.queries import query
from tgbuild.model.subtarget_features import feature_bit_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal
from tgbuild.records.values import Record


@query
def mnemonic_aliases(db: Database, variants: list[Variant]) -> str:
    """Empty if the target has no `MnemonicAlias`. Those of one variant go before those of all."""
    aliases = db.derived("MnemonicAlias")
    if not aliases:
        return ""
    body = "".join(
        [
            f"  case {variant.number}:\n{_matcher(db, aliases, variant.name, 2)}    break;\n"
            for variant in variants
            if variant.name
        ]
    )
    # llvm-tblgen leaves out an end of the switch if the variant at that end has no name.
    if variants and variants[0].name:
        body = f"  switch (VariantID) {{\n{body}"
    if variants and variants[-1].name:
        body += "  }\n"
    return f"""\
static void applyMnemonicAliases(StringRef &Mnemonic, const FeatureBitset &Features, \
unsigned VariantID) {{
{body}{_matcher(db, aliases, "", 0)}}}

"""


def _matcher(db: Database, aliases: list[Record], variant: str, depth: int) -> str:
    groups: dict[str, list[Record]] = {}
    for alias in aliases:
        if alias.string("AsmVariantName") == variant:
            groups.setdefault(lower_case(db.spell(alias.string("FromMnemonic"))), []).append(alias)
    features = set(assembler_features(db))
    cases = [StringCase(key, _choice(key, groups[key], features)) for key in sorted(groups)]
    return string_matcher("Mnemonic", cases, depth)


def _choice(mnemonic: str, aliases: list[Record], features: set[Record]) -> str:
    """The aliases with predicates are tried in order. One without any is the last resort."""
    branches: list[str] = []
    fallback: Record | None = None
    for alias in aliases:
        test = _test(alias, features)
        meaning = alias.string("ToMnemonic")
        if test:
            if meaning == mnemonic:
                raise fatal(alias, "MnemonicAlias to the same string")
            branches.append(f"if ({test})\n  {_assignment(alias)}")
        elif fallback is None or fallback.string("ToMnemonic") == meaning:
            fallback = alias
        else:
            error(fallback, "two different MnemonicAliases with the same 'from' mnemonic!")
            raise fatal(alias, "this is the other MnemonicAlias.")
    code = "else ".join(branches)
    if fallback is not None:
        code += ("else\n  " if branches else "") + _assignment(fallback)
    return code + "return;"


def _test(alias: Record, features: set[Record]) -> str:
    predicates = alias.records("Predicates")
    for each in predicates:
        if each not in features:
            raise fatal(alias, f"Predicate '{each.key}' is not marked as an AssemblerPredicate!")
    return " && ".join([f"Features.test({feature_bit_name(each)})" for each in predicates])


def _assignment(alias: Record) -> str:
    return f'Mnemonic = "{lower_case(alias.string("ToMnemonic"))}";\n'
