"""Evaluates one top-level statement."""

from typing import final

from tgbuild.records.budget import spend, spend_on_text
from tgbuild.records.evaluate import expressions as op
from tgbuild.records.evaluate.expansion import Defset, Expander
from tgbuild.records.evaluate.expressions import free_names, make_variable, operator
from tgbuild.records.evaluate.inheritance import (
    assign,
    bind_arguments,
    checked,
    declare,
    inherit,
    slot_of,
    unset_of,
)
from tgbuild.records.evaluate.operator_reader import OperatorReader
from tgbuild.records.evaluate.pending import (
    NO_ASSERTIONS,
    NO_DUMPS,
    Assertion,
    Dump,
    Entry,
    Loop,
    Parameter,
    PendingRecord,
    Template,
    output_size,
)
from tgbuild.records.evaluate.scopes import TOP_LEVEL, Binding, Scope
from tgbuild.records.evaluate.substitution import (
    Bindings,
    Pass,
    fold,
    require_string_name,
    substitute,
)
from tgbuild.records.evaluate.symbol_table import TYPE, SymbolTable
from tgbuild.records.evaluate.value_reader import ReadError
from tgbuild.records.interning import RESTLESS
from tgbuild.records.shapes import Field
from tgbuild.records.types import (
    BIT,
    BITS_KIND,
    INT,
    LIST_KIND,
    RECORD_KIND,
    STRING,
    Type,
    bits_of,
    class_named,
    list_of,
)
from tgbuild.records.values import (
    ONE_BIT,
    UNSET,
    Record,
    Value,
    make_int,
    make_list,
    make_str,
)
from tgbuild.syntax import lexer, tree
from tgbuild.syntax.diagnostics import ERROR, NOTE, WARNING, Location
from tgbuild.syntax.limits import PARAMETERS
from tgbuild.syntax.tree import Node


@final
class StatementReader(OperatorReader):
    def __init__(
        self, symbols: SymbolTable, statement: int, scope: Scope, defset: Defset | None
    ) -> None:
        super().__init__(symbols, statement)
        self.scope = scope
        self.expander = Expander(symbols, defset)
        self._loops: list[Loop] = []
        self._bindings = scope.bindings

    def run(self, node: Node) -> None:
        kind = node.kind
        if kind == tree.DEF:
            self._def(node)
        elif kind == tree.DEFM:
            self._defm(node)
        elif kind == tree.LET:
            self._let(node)
        elif kind == tree.BLOCK:
            for child in node.children:
                self.run(child)
        elif kind == tree.CLASS:
            self._class(node)
        elif kind == tree.MULTICLASS:
            self._multiclass(node)
        elif kind == tree.FOREACH:
            self._foreach_loop(node)
        elif kind == tree.IF:
            self._if(node)
        elif kind == tree.DEFVAR:
            self._defvar(node)
        elif kind == tree.ASSERT:
            self._add(self._assertion(node))
        elif kind == tree.DUMP:
            last = Pass(self.symbols, None, RESTLESS)
            last.make_last()
            self._add(Dump(self.location(node.start), substitute(self._message(node), last)))
        elif kind == tree.DEFSET:
            self._defset(node)
        else:
            self._deftype(node)

    def _add(self, entry: Entry) -> None:
        """Hand an entry to the loop or multiclass around it, or else carry it out."""
        multiclass = self.open_multiclass
        if self._loops:
            self._loops[-1].entries.append(entry)
        elif multiclass is None:
            self.expander.finish(entry)
        elif isinstance(entry, Loop):
            self.expander.unroll(entry, Bindings(self.symbols, None), False, multiclass.entries)
        else:
            multiclass.entries.append(entry)

    def _recover(self, error: ReadError) -> None:
        for diagnostic in [] if error.is_silent else error.diagnostics:
            self.symbols.report(diagnostic.severity, diagnostic.locations, diagnostic.message)

    def _name(self, node: Node) -> Value | None:
        """A def's or defm's name. In a multiclass it starts with NAME, unless it uses that."""
        written = node.child(tree.RECORD_NAME)
        if written is None:
            return None
        multiclass = self.open_multiclass
        self.pending = None if multiclass is None else multiclass.body
        name = self.value(written.children[0], STRING, True)
        self.pending = None
        if multiclass is None or multiclass.name_variable.name in free_names(name):
            return None if name is UNSET else name
        return self.joined(op.STRCONCAT, multiclass.name_variable, name)

    def _anonymous_name(self) -> Value:
        return make_variable(make_str(self.symbols.unnamed()), STRING, True)

    def _def(self, node: Node) -> None:
        name = self._name(node)
        first = node.children[0].leftmost()
        location = self.location(first.start if first.kind == lexer.ID else node.start)
        pending = self.symbols.new_pending(name or self._anonymous_name(), location, name is None)
        require_string_name(pending)
        self._body_of(node, pending, None)
        self._add(pending)

    def _class(self, node: Node) -> None:
        if self.open_multiclass is not None:
            raise self.error(node.start, "class is not allowed inside multiclass")
        if self._loops:
            raise self.error(node.start, "class is not allowed inside foreach loop")
        name = node.children[0]
        earlier = self.symbols.find_class(name.word)
        if earlier is not None and not earlier.is_empty():
            raise self.error(name.start, f"Class '{name.word}' already defined")
        if self.symbols.find_alias(name.word) is not None:
            raise self.error(name.start, f"there is already a defined type alias '{name.word}'")
        template = self.open_class = self._new_template(name, True)
        self.symbols.declare_class(template, earlier)
        outer = self.scope
        self.scope, self.pending = Scope(outer, template.body, template), template.body
        self._parameters(node, template)
        self._body_of(node, template.body, template)
        template.body.spend_on_output()
        if earlier is not None and earlier.is_copied and template.body.lineage.parents:
            self.symbols.recount_superclasses()
        self._warn_of_unused(template)
        self.scope, self.open_class = outer, None

    def _new_template(self, name: Node, is_class: bool) -> Template:
        body = self.symbols.new_pending(make_str(name.word), self.location(name.start), False)
        self.symbols.outcome.types.append(name.word)
        return Template(name.word, body, is_class, self.symbols.outcome.position)

    def _warn_of_unused(self, template: Template) -> None:
        for parameter in template.parameters:
            if not parameter.is_used and self.symbols.warns_of_unused:
                message = f"unused template argument: {parameter.name.value}"
                self.symbols.report(WARNING, [parameter.location], message)

    def _parameters(self, node: Node, template: Template) -> None:
        written = node.child(tree.PARAMETERS)
        for declaration in [] if written is None else written.children:
            type, name, default = self._declared(declaration)
            if name.word in template.by_name:
                message = "template argument with the same name has already been defined"
                raise self.error(declaration.start, message)
            if len(template.parameters) >= PARAMETERS:
                message = f"this is more than the limit of {PARAMETERS} template arguments"
                raise self.error(declaration.start, message)
            qualified = make_str(template.prefix + name.word)
            parameter = Parameter(qualified, type, unset_of(type), self.location(name.start))
            if default is not None:
                parameter.default = self._initial(qualified.value, type, type, default)
            spend_on_text(output_size(parameter.default))
            template.parameters.append(parameter)
            template.by_name[name.word] = parameter

    def _declared(self, declaration: Node) -> tuple[Type, Node, Node | None]:
        parts = declaration.children
        first = int(parts[0].kind == tree.FIELD_KEYWORD)
        type, name = self.type(parts[first]), parts[first + 1]
        if name.word == "NAME":
            raise self.error(name.start, "'NAME' is a reserved variable name")
        return type, name, None if parts[-1] is name else parts[-1]

    def _initial(self, name: str, written: Type, held: Type, node: Node) -> Value:
        """A declaration's value. If it is wrong only as a whole, reading goes on."""
        try:
            value = self.value(node, written)
        except ReadError as error:
            if error.resume == node.end:
                self._recover(error)
                return unset_of(held)
            if ":" in name:
                raise error.also("expected '>' at end of template argument list") from None
            raise error.also("expected ';' after declaration") from None
        try:
            return checked(name, held, value, self.location(node.start))
        except ReadError as error:
            self._recover(error)
            return unset_of(held)

    def _body_of(self, node: Node, pending: PendingRecord, template: Template | None) -> None:
        """A def's or class's parents, then the `let`s around it, then its body."""
        outer = self.scope
        self.scope, self.pending = Scope(outer, pending, template), pending
        parents = node.child(tree.PARENTS)
        for parent in [] if parents is None else parents.children:
            self._inherit(parent, [pending])
            if template is not None:
                if pending.lineage.parents[-1].derives_from(class_named(template.name)):
                    raise self.error(parent.start, f"Class '{template.name}' derives from itself")
                self.symbols.set_parents(template)
        for binding in self._bindings:
            assign(pending, binding)
        for member in node.children[-1].children:
            self._member(member, pending)
        self.scope, self.pending = outer, None

    def _inherit(self, parent: Node, records: list[PendingRecord]) -> None:
        template = self.find_class(parent.children[0])
        values = self._arguments_of(parent, template, True)
        own = self.open_class
        for pending in records:
            name = pending.name if own is None else own.name_variable
            bindings = bind_arguments(self.symbols, pending, template, name, values)
            inherit(pending, template, bindings, self.location(parent.start))

    def _arguments_of(self, use: Node, template: Template, is_cast: bool) -> list[Value]:
        written = use.children[1] if len(use.children) > 1 else None
        return self.complete(self.arguments(written, template, is_cast), template, use)

    def _member(self, node: Node, pending: PendingRecord) -> None:
        kind = node.kind
        if kind == tree.ASSIGNMENT:
            assign(pending, self._binding(node, pending))
        elif kind == tree.DECLARATION:
            type, name, initial = self._declared(node)
            self._require_new_local(name)
            field = Field(name.word, type, node.children[0].kind == tree.FIELD_KEYWORD)
            slot = declare(pending, field, self.location(name.start))
            if initial is not None:
                held = pending.layout.fields[slot].type
                pending.values[slot] = self._initial(name.word, type, held, initial)
        elif kind == tree.DEFVAR:
            self._defvar(node)
        elif kind == tree.ASSERT:
            pending.add_checks([self._assertion(node)], NO_DUMPS)
        elif kind == tree.DUMP:
            pending.add_checks(
                NO_ASSERTIONS, [Dump(self.location(node.start), self._message(node))]
            )
        else:
            self._stray_semicolon(node, "class or def")

    def _stray_semicolon(self, node: Node, owner: str) -> None:
        message = f"A {owner} body should not end with a semicolon"
        self.symbols.report(ERROR, [self.location(node.start)], message)
        self.symbols.report(NOTE, None, "Semicolon ignored; remove to eliminate this error")

    def _binding(self, node: Node, pending: PendingRecord | None) -> Binding:
        name = node.children[0]
        bits = self.numbers(node.children[1])[::-1] if len(node.children) == 3 else []
        type: Type | None = None
        if pending is not None:
            type = pending.layout.fields[
                slot_of(pending, name.word, self.location(name.start))
            ].type
            if bits and type.kind == BITS_KIND:
                type = bits_of(len(bits))
        value = self.value(node.children[-1], type)
        return Binding(name.word, bits, value, self.location(name.start))

    def _assertion(self, node: Node) -> Assertion:
        condition, message = node.children
        return Assertion(self.location(condition.start), self.value(condition), self.value(message))

    def _message(self, dump: Node) -> Value:
        message = self.value(dump.children[0])
        return self.folded(op.REPR, STRING, [message]) if isinstance(message, Record) else message

    def _defvar(self, node: Node) -> None:
        name = node.children[0]
        self._require_new_local(name)
        if self.pending is not None and self.pending.layout.slot(name.word) >= 0:
            raise self.error(name.start, "field of this name already exists")
        if self.scope is TOP_LEVEL:
            self._require_new_global(name)
            self.symbols.define_variable(name.word, self.value(node.children[1]))
        else:
            self.scope.declare(name.word, self.value(node.children[1]))

    def _require_new_local(self, name: Node) -> None:
        if self.scope.variable(name.word) is not None:
            raise self.error(name.start, "local variable of this name already exists")

    def _require_new_global(self, name: Node) -> None:
        if self.symbols.find_global(name.word) is not None:
            raise self.error(name.start, "def or global variable of this name already exists")

    def _deftype(self, node: Node) -> None:
        name, written = node.children
        symbols = self.symbols
        if symbols.find_alias(name.word) is not None or symbols.find_class(name.word) is not None:
            raise self.error(name.start, f"type of this name '{name.word}' already exists")
        type = self.type(written)
        if type.kind == RECORD_KIND:
            raise self.error(
                written.start, f"cannot define type alias for class type '{type.text}'"
            )
        symbols.aliases[name.word] = (type, symbols.outcome.position)
        symbols.outcome.types.append(name.word)

    def open_defset(self, node: Node) -> Defset:
        if self.open_multiclass is not None:
            raise self.error(node.start, "defset is not allowed inside multiclass")
        written, name, _ = node.children
        type = self.type(written)
        if type.kind != LIST_KIND:
            raise self.error(written.start, "expected list type")
        self._require_new_global(name)
        return Defset(name.word, type.element, self.location(written.start), self.expander.defset)

    def _defset(self, node: Node) -> None:
        defset = self.expander.defset = self.open_defset(node)
        members = self.symbols.outcome.members
        start = len(members)
        self.run(node.children[-1])
        self.expander.defset = defset.outer
        close_defset(self.symbols, defset, members[start:])

    def open_let(self, node: Node) -> Scope:
        """The scope inside `let ... in let ... in {`."""
        scope = Scope(self.scope)
        while node.kind == tree.LET:
            scope.bindings = self._with_bindings(scope.bindings, node)
            node = node.children[-1]
        return scope

    def _with_bindings(self, outer: list[Binding], let: Node) -> list[Binding]:
        spend(len(outer))
        return outer + [self._binding(each, None) for each in let.children[:-1]]

    def _let(self, node: Node) -> None:
        outer, bindings = self.scope, self._bindings
        self._bindings = self._with_bindings(bindings, node)
        if node.children[-1].kind == tree.BLOCK:
            self.scope = Scope(outer)
        self.run(node.children[-1])
        self.scope, self._bindings = outer, bindings

    def _foreach_loop(self, node: Node) -> None:
        name, written, body = node.children
        try:
            items = self._items(written)
        except ReadError as error:
            raise error.also("expected declaration in for") from None
        variable = make_variable(make_str(name.word), items.type.element)
        self._loop(Loop(self.location(node.start), variable, items), body)

    def _items(self, written: Node) -> Value:
        if written.kind == tree.RANGES:
            return make_list([make_int(number) for number in self.numbers(written)], INT)
        node = written.children[0]
        first = self.value(node)
        if first is UNSET:
            raise self.error(node.start, "expected a list, got '?'", node.end)
        if first.type.kind != LIST_KIND:
            return make_list([make_int(each) for each in self.range_numbers(written, first)], INT)
        if node.end < written.end:
            raise self.error(node.end, "Unknown tok")
        return first

    def _if(self, node: Node) -> None:
        test = self.value(node.children[0])
        turns: list[Value] = [make_list([ONE_BIT], BIT), make_list([], BIT)]
        for branch in node.children[1:]:
            items = fold(self.symbols, None, operator(op.IF), list_of(BIT), [test, *turns])
            self._loop(Loop(self.location(node.start), None, items), branch)
            turns.reverse()

    def _loop(self, loop: Loop, body: Node) -> None:
        outer = self.scope
        self.scope = Scope(outer)
        if loop.variable is not None:
            self.scope.loop_variables[loop.variable.name.value] = loop.variable
        self._loops.append(loop)
        self.run(body)
        self._loops.pop()
        self.scope = outer
        self._add(loop)

    def _multiclass(self, node: Node) -> None:
        if self._loops or self.open_multiclass is not None:
            raise self.error(node.start, "multiclass is not allowed inside foreach loop")
        name = node.children[0]
        if self.symbols.find_multiclass(name.word) is not None:
            raise self.error(name.start, f"multiclass '{name.word}' already defined")
        template = self.open_multiclass = self._new_template(name, False)
        self.symbols.multiclasses[name.word] = template
        outer = self.scope
        self.scope = Scope(outer, None, template)
        self._parameters(node, template)
        parents = node.child(tree.PARENTS)
        for parent in [] if parents is None else parents.children:
            self.pending = template.body
            self._use(parent, template.name_variable, template.entries, None)
        self.pending = None
        block = node.child(tree.BLOCK)
        if block is not None:
            self._multiclass_body(block)
        stray = node.child(tree.STRAY_SEMICOLON)
        if stray is not None:
            self._stray_semicolon(stray, "multiclass")
        self._warn_of_unused(template)
        self.scope, self.open_multiclass = outer, None

    def _multiclass_body(self, block: Node) -> None:
        if not block.children:
            raise self.error(block.start + 1, "multiclass must contain at least one def")
        for child in block.children:
            if child.kind in (tree.CLASS, tree.MULTICLASS, tree.DEFSET, tree.DEFTYPE):
                allowed = "'assert', 'def', 'defm', 'defvar', 'dump', 'foreach', 'if', or 'let'"
                raise self.error(child.start, f"expected {allowed} in multiclass body")
            self.run(child)

    def _use(self, use: Node, name: Value, into: list[Entry], defm: Location | None) -> None:
        """Expand a multiclass, for a `defm` or as another's parent."""
        word = use.children[0].word
        template = self.symbols.find_multiclass(word)
        if template is None:
            error = self.error(use.start, f"Couldn't find multiclass '{word}'")
            raise error.hinting(word, self.symbols.names(TYPE))
        values = self._arguments_of(use, template, defm is not None)
        bindings = bind_arguments(self.symbols, None, template, name, values)
        is_final = self.open_multiclass is None and not self._loops
        self.expander.expand(template.entries.copy(), bindings, is_final, into, defm)

    def _defm(self, node: Node) -> None:
        name = self._name(node)
        if name is None:
            name = self._anonymous_name()
            if self.open_multiclass is not None:
                name = self.joined(op.STRCONCAT, self.open_multiclass.name_variable, name)
        entries: list[Entry] = []
        takes_classes = False
        for index, use in enumerate(node.children[-1].children):
            if index and not takes_classes:
                takes_classes = self.symbols.find_class(use.children[0].word) is not None
            if takes_classes:
                self._inherit(use, _records_in(entries))
            else:
                self._use(use, name, entries, self.location(use.start))
        for entry in entries:
            if self._bindings:
                for pending in _records_in([entry]):
                    for binding in self._bindings:
                        assign(pending, binding)
            try:
                self._add(entry)
            except ReadError as error:
                self._recover(error)


def close_defset(symbols: SymbolTable, defset: Defset, members: list[str]) -> None:
    spend(20 * len(members))
    records: list[Value] = [symbols.find_def(name) or UNSET for name in members]
    symbols.define_variable(defset.name, make_list(records, defset.element))


def _records_in(entries: list[Entry]) -> list[PendingRecord]:
    records: list[PendingRecord] = []
    for entry in entries:
        if isinstance(entry, PendingRecord):
            records.append(entry)
        elif isinstance(entry, Loop):
            records.extend(_records_in(entry.entries))
    return records
