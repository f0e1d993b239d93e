/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target SDNode descriptions                                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: T.td                                                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_SDNODE_ENUM
#undef GET_SDNODE_ENUM

namespace llvm::TISD {

enum GenNodeType : unsigned {
  A = ISD::BUILTIN_OP_END,
  B,
};

static constexpr unsigned GENERATED_OPCODE_END = B + 1;

} // namespace llvm::TISD

#endif // GET_SDNODE_ENUM

#ifdef GET_SDNODE_DESC
#undef GET_SDNODE_DESC

namespace llvm {


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char TSDNodeNamesStorage[] =
  "\0"
  "TISD::A\0"
  "TISD::B\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
TSDNodeNames = TSDNodeNamesStorage;

static const VTByHwModePair TVTByHwModeTable[] = {
  /* dummy */ {0, MVT::INVALID_SIMPLE_VALUE_TYPE}
};

static const SDTypeConstraint TSDTypeConstraints[] = {
  /* 0 */ {SDTCisInt, 0, 0, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, 
  /* 1 */ {SDTCisSameAs, 4294967295, 2, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, 
};

static const SDNodeDesc TSDNodeDescs[] = {
    {4294967295, -1, 0, 0, 0, 1, 1, 1}, // A
    {1, 2, 0, 0, 0, 9, 0, 1}, // B
};

static const SDNodeInfo TGenSDNodeInfo(
    /*NumOpcodes=*/2, TSDNodeDescs, TSDNodeNames,
    TVTByHwModeTable, TSDTypeConstraints);

} // namespace llvm

#endif // GET_SDNODE_DESC

