"""Types a rewrite, checks it, and makes a template of it."""

from tgbuild.model.patterns.expansion.modes import is_ever_possible
from tgbuild.model.patterns.expansion.variants import can_match, leaf_names
from tgbuild.model.patterns.inference.fixed_point import infer, infer_together
from tgbuild.model.patterns.inference.forest import Forest
from tgbuild.model.patterns.inference.fragments import FragmentSource, Inliner
from tgbuild.model.patterns.inference.open_nodes import OpenNode, same_types
from tgbuild.model.patterns.inference.rewrites import Rewrite
from tgbuild.model.patterns.inference.templates import Alternative, Template, TemplateStore
from tgbuild.model.patterns.inference.vocabulary import Vocabulary
from tgbuild.model.patterns.tree import Node


def type_rewrite(
    rewrite: Rewrite, fragments: FragmentSource, store: TemplateStore
) -> Template | None:
    """None if no DAG could have its types. That is no error, since multiclasses make many such."""
    source = rewrite.source
    owner = source.owner
    root = _typed_result(rewrite, fragments)
    if root is None or not root.is_possible():
        return None
    result = store.finish(root)
    template = Template(result, rewrite.implicit_results, rewrite.result_order)
    for tree in source.trees:
        if not tree.is_possible():
            continue
        finished = store.finish(tree)
        node = finished.node
        if not can_match(node):
            owner.warn(
                "Pattern can never match: "
                "Immediate value must be on the RHS of commutative operators!"
            )
            continue
        _check(source, node, result.node)
        is_possible = is_ever_possible(node, result.node)
        template.alternatives.append(Alternative(finished, leaf_names(node), is_possible))
    return None if owner.is_malformed else template


def _typed_result(rewrite: Rewrite, fragments: FragmentSource) -> OpenNode | None:
    result = rewrite.result
    Inliner(fragments, rewrite.source).inline_all()
    Inliner(fragments, result).inline_all()
    if len(result.trees) != 1:
        result.reject("Cannot use multi-alternative fragments in result pattern!")
        return None
    infer_together(rewrite.source, result)
    owner = result.owner
    final = Forest(owner, [_with_transform_nodes(owner.vocabulary, result.trees[0])])
    infer(final)
    return final.trees[0]


def _with_transform_nodes(vocabulary: Vocabulary, node: OpenNode) -> OpenNode:
    children = node.children
    for index in range(len(children)):
        children[index] = _with_transform_nodes(vocabulary, children[index])
    transform = node.marks.transform
    return node if transform is None else node.under_transform(vocabulary.term(transform).symbol)


def _check(forest: Forest, source: Node, result: Node) -> None:
    matched = source.symbol.complex_pattern
    if matched is not None and not matched.root_nodes:
        forest.reject("ComplexPattern at root must specify list of opcodes it could match")
    given: dict[str, Node] = {}
    repeated: set[str] = set()
    taken: dict[str, Node] = {}
    _collect_names(forest, source, given, repeated)
    _collect_names(forest, result, taken, set())
    missing = [name for name in taken if name not in given]
    if missing:
        forest.reject(f"Pattern has input without matching name in output: ${min(missing)}")
    dead = [name for name in given if name not in taken and name not in repeated]
    if dead:
        forest.fail(f"Pattern has dead named input: ${min(dead)}")


def _collect_names(forest: Forest, node: Node, first: dict[str, Node], repeated: set[str]) -> None:
    name = node.name
    if name:
        earlier = first.get(name)
        if earlier is None:
            first[name] = node
        else:
            repeated.add(name)
            if not same_types(earlier.types, node.types):
                forest.fail(
                    f"repetition of value: ${name} where different uses have different types!"
                )
    for child in node.children:
        _collect_names(forest, child, first, repeated)
