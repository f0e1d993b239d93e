/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target SDNode descriptions                                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: WrenTables.td                                                        *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_SDNODE_ENUM
#undef GET_SDNODE_ENUM

namespace llvm::WrenISD {

enum GenNodeType : unsigned {
  ADD_CARRY = ISD::BUILTIN_OP_END,
  CALL,
  RETURN,
};

static constexpr unsigned GENERATED_OPCODE_END = RETURN + 1;

} // namespace llvm::WrenISD

#endif // GET_SDNODE_ENUM

#ifdef GET_SDNODE_DESC
#undef GET_SDNODE_DESC

namespace llvm {


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char WrenSDNodeNamesStorage[] =
  "\0"
  "WrenISD::ADD_CARRY\0"
  "WrenISD::CALL\0"
  "WrenISD::RETURN\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
WrenSDNodeNames = WrenSDNodeNamesStorage;

static const VTByHwModePair WrenVTByHwModeTable[] = {
  /* dummy */ {0, MVT::INVALID_SIMPLE_VALUE_TYPE}
};

static const SDTypeConstraint WrenSDTypeConstraints[] = {
  /* 0 */ {SDTCisPtrTy, 0, 0, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, 
  /* 1 */ {SDTCisSameAs, 0, 2, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, {SDTCisSameAs, 0, 1, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, {SDTCisInt, 0, 0, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, 
};

static const SDNodeDesc WrenSDNodeDescs[] = {
    {1, 2, 0, 0, 0, 1, 1, 3}, // ADD_CARRY
    {0, -1, 0|1<<SDNPHasChain|1<<SDNPOutGlue|1<<SDNPOptInGlue|1<<SDNPVariadic, 0, 0, 20, 0, 1}, // CALL
    {0, 0, 0|1<<SDNPHasChain|1<<SDNPOptInGlue|1<<SDNPVariadic, 0, 0, 34, 0, 0}, // RETURN
};

static const SDNodeInfo WrenGenSDNodeInfo(
    /*NumOpcodes=*/3, WrenSDNodeDescs, WrenSDNodeNames,
    WrenVTByHwModeTable, WrenSDTypeConstraints);

} // namespace llvm

#endif // GET_SDNODE_DESC

