/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target SDNode descriptions                                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: nodes.td                                                             *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_SDNODE_ENUM
#undef GET_SDNODE_ENUM

namespace llvm::PloverISD {

enum GenNodeType : unsigned {
  A = ISD::BUILTIN_OP_END,
  B,
};

static constexpr unsigned GENERATED_OPCODE_END = B + 1;

} // namespace llvm::PloverISD

#endif // GET_SDNODE_ENUM

#ifdef GET_SDNODE_DESC
#undef GET_SDNODE_DESC

namespace llvm {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char PloverSDNodeNamesStorage[] = 
  "\0"
  "PloverISD::A\0"
  "PloverISD::B\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
PloverSDNodeNames = PloverSDNodeNamesStorage;

static const SDTypeConstraint PloverSDTypeConstraints[] = {
  /* 0 */ {SDTCisVT, 1, 0, MVT::i32}, {SDTCisVT, 0, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, 
  /* 2 */ {SDTCisSameAs, 0, 1, MVT::INVALID_SIMPLE_VALUE_TYPE}, 
};

static const SDNodeDesc PloverSDNodeDescs[] = {
    {1, 1, 0, 0, 0, 1, 0, 2}, // A
    {1, 1, 0, 0, 0, 14, 2, 1}, // B
};

static const SDNodeInfo PloverGenSDNodeInfo(
    /*NumOpcodes=*/2, PloverSDNodeDescs,
    PloverSDNodeNames, PloverSDTypeConstraints);

} // namespace llvm

#endif // GET_SDNODE_DESC

