"""Chooses llvm-tblgen's message for a syntax error, from the state that the parser is in."""

from typing import Any, Final

from tgbuild.syntax.diagnostics import ERROR, Diagnostic, Location, TableGenError

TOP_LEVEL: Final = "Unexpected token at top level"
_VALUE: Final = "Unknown or reserved token when parsing a value"
_TYPE: Final = "Unknown token when expecting a type"
_OBJECT: Final = "Expected assert, class, def, defm, defset, dump, foreach, if, or let"
_BODY: Final = "Expected '{' to start body or ';' for declaration only"

# By rule and the symbol that it needs next. The first entry that fits a state is its message.
_BY_RULE: Final = {
    ("class_", "ID"): "expected class name after 'class' keyword",
    ("class_", "<body>"): _BODY,
    ("def_", "<record_name>"): _VALUE,
    ("def_", "<body>"): _BODY,
    ("defm", "<record_name>"): _VALUE,
    ("defm", "<parents>"): "expected ':' after defm identifier",
    ("defm", ";"): "expected ';' at end of defm",
    ("multiclass", "ID"): "expected identifier after multiclass for name",
    ("multiclass", ";"): "expected ';' in multiclass definition",
    ("multiclass", "<block>"): "expected '{' in multiclass definition",
    ("defset", "<block>"): "expected '{'",
    ("let", "in"): "expected 'in' at end of top-level 'let'",
    ("foreach", "ID"): "Expected identifier in foreach declaration",
    ("foreach", "="): "Expected '=' in foreach declaration",
    ("foreach", "}"): "expected '}' at end of bit range list",
    ("foreach", "in"): "Unknown tok",
    ("if_", "then"): "Unknown tok",
    ("assert_", ","): "expected ',' in assert statement",
    ("binding", "="): "expected '=' in let expression",
    ("binding", ">"): "expected '>' at end of range list",
    ("parameters", ">"): "expected '>' at end of template argument list",
    ("arguments", "<_argument>"): _VALUE,
    ("arguments", ">"): "Expected comma before next argument",
    ("body", "}"): _TYPE,
    ("_member", ";"): "expected ';' after declaration",
    ("declaration", "ID"): "Expected identifier in declaration",
    ("assignment", "ID"): "expected field identifier after let",
    ("assignment", "="): "expected '=' in let expression",
    ("assignment", "}"): "expected '}' at end of bit list",
    ("assignment", ";"): "expected ';' after let expression",
    ("bits_type", "<"): "expected '<' after bits type",
    ("bits_type", "INTEGER"): "expected integer in bits<n> type",
    ("bits_type", ">"): "expected '>' at end of bits<n> type",
    ("list_type", "<"): "expected '<' after list type",
    ("list_type", ">"): "expected '>' at end of list<ty> type",
    ("bits", "<value>"): _VALUE,
    ("bits", "}"): "expected '}' at end of bit list value",
    ("bit_slice", "}"): "expected '}' at end of bit range list",
    ("list_slice", "]"): "expected ']' at end of list slice",
    ("field", "ID"): "expected field identifier after '.'",
    ("list", "<value>"): _VALUE,
    ("list", "]"): "expected ']' at end of list value",
    ("element_type", ">"): "expected '>' at end of list element type",
    ("operator_type", ">"): "expected type name for operator",
    ("dag", "<dag_head>"): "expected identifier or list of value types in dag init",
    ("dag", "<dag_argument>"): _VALUE,
    ("dag", ")"): "expected ')' in dag init",
    ("dag_head", "VARNAME"): "expected variable name in dag operator",
    ("dag_argument", "VARNAME"): "expected variable name in dag literal",
    ("operation", "("): "expected '(' after operator",
    ("operation", "<value>"): _VALUE,
    ("operation", ")"): "expected ')' in operator",
    ("case", ":"): "expected ':'  following a condition in !cond operator",
    ("block", "}"): _OBJECT,
}
_BY_SYMBOL: Final = {
    "<type>": _TYPE,
    "<declaration>": _TYPE,
    "<_clause>": _OBJECT,
    "<parent>": "expected name for ClassID",
    "<binding>": "expected identifier in let definition",
    "<start>": TOP_LEVEL,
    "ID": "expected identifier",
}


def syntax_error(statement: int, token: int, stack: list[Any]) -> TableGenError:
    """The error at a token. `stack` holds the expectations of each open state, innermost last."""
    messages = [_message(stack[-1]) if stack else TOP_LEVEL]
    # llvm-tblgen goes on to say what the broken value was part of.
    enclosing = {(rule, before) for places in stack[-4:] for rule, before, _ in places}
    if messages[0] == _VALUE and len(stack) > 1:
        innermost = {(rule, after) for rule, _, after in stack[-1]}
        if ("range", "<value>") in innermost and ("list_slice", "[") not in enclosing:
            messages.append("expected integer value as end of range")
        elif ("foreach", "<ranges>") in innermost:
            messages.append("expected integer or bitrange")
    if ("foreach", "=") in enclosing and messages[0] != "Unknown tok" and messages[0] != _OBJECT:
        messages.append("expected declaration in for")
    place = [Location(statement, token)]
    return TableGenError(*[Diagnostic(ERROR, message, place) for message in messages])


def _message(places: Any) -> str:
    needs = {(rule, after) for rule, _, after in places}
    for need, message in _BY_RULE.items():
        if need in needs:
            return message
    symbols = sorted({after for _, after in needs})
    for symbol in symbols:
        if symbol in _BY_SYMBOL:
            return _BY_SYMBOL[symbol]
    return _VALUE if symbols[0].endswith(">") and symbols[0] != ">" else f"expected '{symbols[0]}'"
