/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target SDNode descriptions                                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: sd_node_info.td                                                      *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_SDNODE_ENUM
#undef GET_SDNODE_ENUM

namespace llvm::Own {

enum GenNodeType : unsigned {
  ALIKE = ISD::BUILTIN_OP_END,
  LONG,
  SHORT,
  STRICT,
  VAGUE,
};

static constexpr unsigned GENERATED_OPCODE_END = VAGUE + 1;

} // namespace llvm::Own

#endif // GET_SDNODE_ENUM

#ifdef GET_SDNODE_DESC
#undef GET_SDNODE_DESC

namespace llvm {


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char HeronSDNodeNamesStorage[] =
  "\0"
  "Own::ALIKE\0"
  "Own::LONG\0"
  "Own::SHORT\0"
  "Own::STRICT\0"
  "Own::VAGUE\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
HeronSDNodeNames = HeronSDNodeNamesStorage;

static const VTByHwModePair HeronVTByHwModeTable[] = {
  /* 0 */ {0, MVT::i32}, {1, MVT::i64}, 
  /* 2 */ {1, MVT::f64}, 
};

static const SDTypeConstraint HeronSDTypeConstraints[] = {
  /* 0 */ {SDTCisOpSmallerThanOp, 1, 0, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, {SDTCisVT, 0, 0, 2, 0}, 
  /* 2 */ {SDTCisSameAs, 0, 2, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, {SDTCisSameAs, 0, 1, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, {SDTCisInt, 0, 0, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, 
  /* 5 */ {SDTCVecEltisVT, 1, 0, 0, MVT::f32}, {SDTCVecEltisVT, 0, 0, 1, 2}, 
};

static const SDNodeDesc HeronSDNodeDescs[] = {
    {1, 2, 0, 0, 0, 1, 2, 3}, // ALIKE
    {1, -1, 0|1<<SDNPHasChain|1<<SDNPOutGlue|1<<SDNPInGlue|1<<SDNPOptInGlue|1<<SDNPVariadic|1<<SDNPMemOperand, 0, 0, 12, 0, 2}, // LONG
    {1, 1, 0, 0, 0, 22, 1, 1}, // SHORT
    {1, 1, 0, 0|1<<SDNFIsStrictFP, 2147483649, 33, 5, 2}, // STRICT
    {1, 1, 0, 0, 0, 45, 0, 0}, // VAGUE
};

static const SDNodeInfo HeronGenSDNodeInfo(
    /*NumOpcodes=*/5, HeronSDNodeDescs, HeronSDNodeNames,
    HeronVTByHwModeTable, HeronSDTypeConstraints);

} // namespace llvm

#endif // GET_SDNODE_DESC

