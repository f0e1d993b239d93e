"""Turns grammar.lark into plain LALR tables.

lark takes a third of a second for that, so an install has them in a file, after the digest of the
grammar that they are for. Without that file they are cached.

The packed form is `[actions, rules, expectations]`:

- `actions[state][symbol]` is a state + 1 to go to, -(rule + 1) to reduce, or 0 for an error.
  Symbols are the lexer's terminals, then the nonterminals.
- A rule is `[symbol, node name, what to do with each child, whether one child stands for it]`.
- `expectations[state]` lists `[rule name, symbol before, symbol after]` for each place in a
  rule that the state stands for.
"""

from typing import Any, Final

from tgbuild.store.files import Store, entry_at, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of, file_digest, package_file
from tgbuild.syntax.lexer import KINDS

DROP: Final = 0
KEEP: Final = 1
SPLICE: Final = 2
_GRAMMAR: Final = "syntax/grammar.lark"
_BUILDER: Final = "syntax/tables.py"
_INSTALLED: Final = "syntax/grammar.tables"


def load_tables(store: Store) -> Any:
    installed = entry_at(package_file(_INSTALLED)) or b""
    grammar = _grammar_digest()
    if installed.startswith(grammar):
        return unpack(installed[len(grammar) :])
    slot = digest_of("tables", code_digest("syntax"))
    data = store.read(slot)
    if data is None:
        data = pack(_build_tables())
        store.write(slot, data)
    return unpack(data)


def write_installed_tables(folder: str) -> None:
    """For setup.py. `folder` is the copy of the package that is being installed."""
    with open(f"{folder}/{_INSTALLED}", "wb") as file:
        file.write(_grammar_digest() + pack(_build_tables()))


def _grammar_digest() -> bytes:
    return digest_of([file_digest(package_file(each)) for each in (_GRAMMAR, _BUILDER)], KINDS)


def _build_tables() -> list[object]:
    from lark import Lark

    with open(package_file(_GRAMMAR), encoding="utf-8") as file:
        grammar: Any = Lark(file.read(), parser="lalr", lexer="basic", debug=False)
    from lark.common import ParserConf
    from lark.parsers.lalr_analysis import LALR_Analyzer

    analyzer: Any = LALR_Analyzer(ParserConf(grammar.rules, {}, ["start"]), debug=False)
    analyzer.compute_lalr()
    names = {terminal.name: terminal.pattern.value for terminal in grammar.terminals}
    symbols = dict(KINDS)
    for rule in grammar.rules:
        symbols.setdefault(f"<{rule.origin.name}>", len(symbols))

    def spelling(symbol: Any) -> str:
        return str(names.get(symbol.name, symbol.name)) if symbol.is_term else f"<{symbol.name}>"

    states = [analyzer.lr0_start_states["start"]]
    states += [state for state in analyzer.lr0_itemsets if state is not states[0]]
    numbers = {state: number for number, state in enumerate(states)}
    actions, expectations = [], []
    for state in states:
        reductions = {
            symbols[spelling(symbol)]: -1 - grammar.rules.index(rule)
            for symbol, rules in state.lookaheads.items()
            for rule in rules
        }
        # Reducing on any token puts off an error until something is really missing.
        row = [min(reductions.values(), default=0)] * len(symbols)
        for column, action in reductions.items():
            row[column] = action
        for symbol, target in state.transitions.items():
            row[symbols[spelling(symbol)]] = numbers[target] + 1
        actions.append(row)
        places = {
            (
                _node_name(item.rule),
                spelling(item.rule.expansion[item.index - 1]),
                spelling(item.next),
            )
            for item in state.kernel
            if not item.is_satisfied
        }
        expectations.append(sorted(places))
    rules = [
        [
            symbols[spelling(rule.origin)],
            _node_name(rule),
            [_treatment(symbol) for symbol in rule.expansion],
            rule.options.expand1 and not rule.alias,
        ]
        for rule in grammar.rules
    ]
    return [actions, rules, expectations]


def _node_name(rule: Any) -> str:
    return str(rule.alias or rule.origin.name)


def _treatment(symbol: Any) -> int:
    if symbol.is_term:
        return DROP if symbol.filter_out or symbol.name.startswith("_") else KEEP
    return SPLICE if symbol.name.startswith("_") else KEEP
