"""The syntax tree. A node's kind is a token kind, or one of the rule kinds here."""

from typing import Final, final

CLASS: Final = 100
DEF: Final = 101
DEFM: Final = 102
MULTICLASS: Final = 103
DEFSET: Final = 104
DEFTYPE: Final = 105
DEFVAR: Final = 106
LET: Final = 107
FOREACH: Final = 108
IF: Final = 109
ASSERT: Final = 110
DUMP: Final = 111
BLOCK: Final = 112
RECORD_NAME: Final = 113
PARAMETERS: Final = 114
PARENTS: Final = 115
NAMED_ARGUMENT: Final = 116
STRAY_SEMICOLON: Final = 117
DECLARATION: Final = 118
FIELD_KEYWORD: Final = 119
ASSIGNMENT: Final = 120
BIT_TYPE: Final = 121
INT_TYPE: Final = 122
STRING_TYPE: Final = 123
CODE_TYPE: Final = 124
DAG_TYPE: Final = 125
BITS_TYPE: Final = 126
LIST_TYPE: Final = 127
PASTE: Final = 128
BITS: Final = 129
BIT_SLICE: Final = 130
LIST_SLICE: Final = 131
FIELD: Final = 132
STRINGS: Final = 133
TRUE: Final = 134
FALSE: Final = 135
UNSET: Final = 136
INSTANCE: Final = 137
LIST: Final = 138
DAG: Final = 139
OPERATION: Final = 140
ELEMENT_TYPE: Final = 141
OPERATOR_TYPE: Final = 142
CASE: Final = 143
RANGES: Final = 144
DASHED_RANGE: Final = 145
OTHER: Final = 146  # A rule that is known by its place in its parent.

# In the order of the numbers above.
RULE_KINDS: Final = {
    name: CLASS + index
    for index, name in enumerate(
        """class_ def_ defm multiclass defset deftype defvar let foreach if_ assert_ dump block
        record_name parameters parents named_argument stray_semicolon declaration field_keyword
        assignment bit_type int_type string_type code_type dag_type bits_type list_type paste bits
        bit_slice list_slice field strings true false unset instance list dag operation
        element_type operator_type case ranges dashed_range""".split()
    )
}


@final
class Node:
    def __init__(self, kind: int, start: int, end: int, word: str, children: "list[Node]") -> None:
        self.kind = kind
        self.start = start  # Its first token's index in the statement.
        self.end = end  # The index of the token after it.
        self.word = word  # A token's spelling.
        self.children = children
        self.height = 0

    def child(self, kind: int) -> "Node | None":
        for child in self.children:
            if child.kind == kind:
                return child
        return None

    def leftmost(self) -> "Node":
        """The innermost node that starts where this one does."""
        node = self
        while node.children and node.children[0].start == node.start:
            node = node.children[0]
        return node
