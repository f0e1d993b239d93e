"""Runs the grammar's LALR tables over one statement."""

from typing import Any, Final, final

from tgbuild.releases.capabilities.language import Language
from tgbuild.releases.release import Release
from tgbuild.store.files import Store
from tgbuild.syntax.diagnostics import ERROR, Diagnostic, Location, error_at
from tgbuild.syntax.expectations import syntax_error
from tgbuild.syntax.lexer import (
    BANG,
    END,
    INVALID,
    KINDS,
    RANGE_OPEN,
    TRAILING_PASTE,
    UNKNOWN_OPERATOR,
    Lexer,
)
from tgbuild.syntax.limits import NESTING, TOKENS
from tgbuild.syntax.outline import Statement
from tgbuild.syntax.segments import OPEN_DEFSET, OPEN_LET
from tgbuild.syntax.tables import KEEP, SPLICE, load_tables
from tgbuild.syntax.tree import OTHER, RULE_KINDS, Node

_LEFT: Final[int] = KINDS["{"]
_PASTE: Final[int] = KINDS["#"]
_COLON: Final[int] = KINDS[":"]
_SEMICOLON: Final[int] = KINDS[";"]
_FOREACH: Final[int] = KINDS["foreach"]
_NO_CHILDREN: Final[list[Node]] = []


@final
class _Rule:
    def __init__(self, symbol: int, name: str, treatments: list[int], is_alias: bool) -> None:
        self.symbol = symbol
        self.kind = RULE_KINDS.get(name, OTHER)
        self.treatments = treatments
        self.size = len(treatments)
        self.is_alias = is_alias and treatments == [KEEP]
        self.is_start = name == "start"


@final
class Parser:
    def __init__(self, store: Store, release: Release) -> None:
        self._respellings = _respellings(release)
        actions, rules, expectations = load_tables(store)
        self._actions: list[list[int]] = actions
        self._rules = [_Rule(*each) for each in rules]
        self._expectations: Any = expectations

    def parse(self, statement: Statement) -> Node:
        """The statement's tree. One that only opens a block gets an empty one."""
        tokens = _tokens(statement, self._respellings)
        actions = self._actions
        states = [0]
        nodes: list[Node] = []
        state = 0
        at = 0
        while True:
            token = tokens[at]
            action = actions[state][token.kind]
            if action > 0:
                nodes.append(token)
                state = action - 1
                states.append(state)
                at += 1
                continue
            if action == 0:
                places = [self._expectations[each] for each in states]
                error = syntax_error(statement.key, at, places)
                if token.kind == INVALID:
                    place = [Location(statement.key, at)]
                    error.diagnostics.insert(0, Diagnostic(ERROR, UNKNOWN_OPERATOR, place))
                raise error
            rule = self._rules[-1 - action]
            if rule.is_start:
                if token.kind != END:
                    raise syntax_error(statement.key, at, [])
                return nodes[0].children[0]
            if not rule.is_alias:
                node = _reduce(rule, nodes)
                if node.height > NESTING:
                    message = f"this nests deeper than the limit of {NESTING}"
                    raise error_at([Location(statement.key, node.start)], message)
                for _ in range(rule.size - 1):
                    nodes.pop()
                    states.pop()
                nodes[-1] = node
            state = actions[states[-2]][rule.symbol] - 1
            states[-1] = state


def _reduce(rule: _Rule, nodes: list[Node]) -> Node:
    base = len(nodes) - rule.size
    children = _NO_CHILDREN
    height = 0
    for index in range(rule.size):
        treatment = rule.treatments[index]
        child = nodes[base + index]
        if treatment == KEEP:
            height = max(height, child.height + 1)
            if children is _NO_CHILDREN:
                children = [child]
            else:
                children.append(child)
        elif treatment == SPLICE:
            height = max(height, child.height)
            if children is _NO_CHILDREN:
                children = child.children  # Reusing the list keeps long repetitions linear.
            else:
                children.extend(child.children)
    node = Node(rule.kind, nodes[base].start, nodes[-1].end, "", children)
    node.height = height
    return node


def _respellings(release: Release) -> dict[str, str]:
    """The operators that are other spellings, and with "" those that the release lacks."""
    respellings = {"!getop": "!getdagop", "!setop": "!setdagop"}
    if release.has(Language.DROPS_SHORT_DAG_OPERATORS):
        respellings = dict.fromkeys(respellings, "")
    if not release.has(Language.DAG_OPERATOR_NAMES):
        respellings["!getdagopname"] = respellings["!setdagopname"] = ""
    return respellings


def _tokens(statement: Statement, respellings: dict[str, str]) -> list[Node]:
    tokens: list[Node] = []
    count = 0
    for span in statement.spans:
        lexer = Lexer(span.inclusion.file.text, span.start)
        while lexer.position < span.end:
            kind = lexer.advance()
            if count and (kind == _LEFT or kind == _COLON or kind == _SEMICOLON):
                if tokens[-1].kind == _PASTE:
                    tokens[-1].kind = TRAILING_PASTE
                elif kind == _LEFT and count >= 3 and tokens[-3].kind == _FOREACH:
                    kind = RANGE_OPEN
            word = lexer.word
            if kind == BANG and word in respellings:
                word = respellings[word]
                kind = BANG if word else INVALID
            tokens.append(Node(kind, count, count + 1, word, _NO_CHILDREN))
            count += 1
            if count > TOKENS:
                message = f"this statement is longer than the limit of {TOKENS} tokens"
                raise error_at([Location(statement.key, 0)], message)
    if statement.role in (OPEN_LET, OPEN_DEFSET):
        tokens.append(Node(KINDS["}"], count, count, "", _NO_CHILDREN))
    tokens.append(Node(END, count, count, "", _NO_CHILDREN))
    return tokens
