/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target SDNode descriptions                                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: Plover.td                                                            *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_SDNODE_ENUM
#undef GET_SDNODE_ENUM

namespace llvm::PloverISD {

static constexpr unsigned GENERATED_OPCODE_END = ISD::BUILTIN_OP_END;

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
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
PloverSDNodeNames = PloverSDNodeNamesStorage;

static const SDTypeConstraint PloverSDTypeConstraints[] = {
  /* dummy */ {SDTCisVT, 0, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}
};

static const SDNodeDesc PloverSDNodeDescs[] = {
};

static const SDNodeInfo PloverGenSDNodeInfo(
    /*NumOpcodes=*/0, PloverSDNodeDescs,
    PloverSDNodeNames, PloverSDTypeConstraints);

} // namespace llvm

#endif // GET_SDNODE_DESC

