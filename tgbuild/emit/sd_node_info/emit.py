"""The file of `-gen-sd-node-info`."""

from tgbuild.emit.banner import banner
from tgbuild.emit.guards import guarded, in_namespace
from tgbuild.emit.request import Request
from tgbuild.emit.sd_node_info.constraints import ConstraintTables
from tgbuild.emit.sd_node_info.nodes import Node, target_nodes
from tgbuild.emit.string_table import OffsetTable
from tgbuild.model.target import target_record
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.selectors import Selectors


def emit(db: Database, request: Request) -> dict[str, bytes]:
    target = target_record(db).name
    namespace = request.text("sdnode-namespace") or f"{target}ISD"
    nodes = target_nodes(db, namespace, request.flag("warn-on-skipped-nodes"))
    text = banner("Target SDNode descriptions", request.input_name) + _enum(namespace, nodes)
    text += _descriptions(db, target, namespace, nodes, request.flag("long-string-literals"))
    return {"": text.encode("latin-1")}


def _enum(namespace: str, nodes: list[Node]) -> str:
    enum, end = "", "ISD::BUILTIN_OP_END"
    if nodes:
        rest = "".join([f"  {node.name},\n" for node in nodes[1:]])
        enum = f"enum GenNodeType : unsigned {{\n  {nodes[0].name} = {end},\n{rest}}};\n\n"
        end = f"{nodes[-1].name} + 1"
    body = f"{enum}static constexpr unsigned GENERATED_OPCODE_END = {end};\n"
    return guarded("GET_SDNODE_ENUM", in_namespace(f"llvm::{namespace}", body))


def _descriptions(
    db: Database, target: str, namespace: str, nodes: list[Node], long_literals: bool
) -> str:
    names = OffsetTable(db.release)
    has_modes = db.release.has(Selectors.NODE_TYPES_BY_MODE)
    tables = ConstraintTables(nodes, has_modes)
    rows = [
        _row(node, names.add(f"{namespace}::{node.name}"), tables.offsets.get(node.name, 0))
        for node in nodes
    ]
    strings = names.definition(f"{target}SDNodeNames", long_literals)
    descriptions = f"""{tables.constraints(target)}
static const SDNodeDesc {target}SDNodeDescs[] = {{
{"".join(rows)}}};

static const SDNodeInfo {target}GenSDNodeInfo(
    /*NumOpcodes=*/{len(nodes)}, {target}SDNodeDescs,"""
    if not has_modes:
        section = f"""namespace llvm {{
{strings}
{descriptions}
    {target}SDNodeNames, {target}SDTypeConstraints);

}} // namespace llvm
"""
        return guarded("GET_SDNODE_DESC", section)
    body = f"""{strings}
{tables.types_by_mode(target)}
{descriptions} {target}SDNodeNames,
    {target}VTByHwModeTable, {target}SDTypeConstraints);
"""
    return guarded("GET_SDNODE_DESC", in_namespace("llvm", body))


def _row(node: Node, name_offset: int, constraint_offset: int) -> str:
    prototype = node.prototype
    properties = "".join([f"|1<<{name}" for name in prototype.properties])
    flags = "|1<<SDNFIsStrictFP" if prototype.is_strict else ""
    return (
        f"    {{{prototype.result_count}, {prototype.operand_count}, 0{properties}, 0{flags}, "
        f"{prototype.target_flags}, {name_offset}, {constraint_offset}, "
        f"{len(node.constraints)}}}, // {node.name}\n"
    )
