/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DAG Instruction Selector for the Finch target                              *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// *** NOTE: This file is #included into the middle of the target
// *** instruction selector class.  These functions are really methods.

// If GET_DAGISEL_DECL is #defined with any value, only function
// declarations will be included when this file is included.
// If GET_DAGISEL_BODY is #defined, its value should be the name of
// the instruction selector class. Function bodies will be emitted
// and each function's name will be qualified with the name of the
// class.
//
// When neither of the GET_DAGISEL* macros is defined, the functions
// are emitted inline.

#if defined(GET_DAGISEL_DECL) && defined(GET_DAGISEL_BODY)
#error GET_DAGISEL_DECL and GET_DAGISEL_BODY cannot be both defined, undef both for inline definitions
#endif

#ifdef GET_DAGISEL_BODY
#define LOCAL_DAGISEL_STRINGIZE(X) LOCAL_DAGISEL_STRINGIZE_(X)
#define LOCAL_DAGISEL_STRINGIZE_(X) #X
static_assert(sizeof(LOCAL_DAGISEL_STRINGIZE(GET_DAGISEL_BODY)) > 1,
   "GET_DAGISEL_BODY is empty: it should be defined with the class name");
#undef LOCAL_DAGISEL_STRINGIZE_
#undef LOCAL_DAGISEL_STRINGIZE
#endif

#if !defined(GET_DAGISEL_DECL) && !defined(GET_DAGISEL_BODY)
#define DAGISEL_INLINE 1
#else
#define DAGISEL_INLINE 0
#endif

#if !DAGISEL_INLINE
#define DAGISEL_CLASS_COLONCOLON GET_DAGISEL_BODY ::
#else
#define DAGISEL_CLASS_COLONCOLON
#endif

#ifdef GET_DAGISEL_DECL
void SelectCode(SDNode *N);
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
void DAGISEL_CLASS_COLONCOLON SelectCode(SDNode *N)
{
  // Some target values are emitted as 2 bytes, TARGET_VAL handles
  // this. Coverage indexes are emitted as 4 bytes,
  // COVERAGE_IDX_VAL handles this.
  #define TARGET_VAL(X) X & 255, unsigned(X) >> 8
  #define COVERAGE_IDX_VAL(X) X & 255, (unsigned(X) >> 8) & 255, (unsigned(X) >> 16) & 255, (unsigned(X) >> 24) & 255
  static const uint8_t MatcherTable[] = {
 OPC_SwitchOpcode , 14, TARGET_VAL(ISD::SDIV),
  OPC_RecordChild0,
  OPC_CheckChild1Integer, 1,
  OPC_CheckTypeI32,
  OPC_EmitIntegerI32, 73|128,0,
  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS),
                  MVT::i32, 2, 0, 1,
 13, TARGET_VAL(ISD::UDIV),
  OPC_RecordChild0,
  OPC_CheckChild1Integer, 1,
  OPC_CheckTypeI32,
  OPC_EmitIntegerI32, Finch::GPRRegClassID,
  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS),
                  MVT::i32, 2, 0, 1,
 36, TARGET_VAL(ISD::SHL),
  OPC_RecordChild0,
  OPC_CheckTypeI32,
  OPC_Scope, 15,
   OPC_CheckChild1Integer, 1,
   OPC_CheckChild1TypeI32,
   OPC_EmitIntegerI32, 14,
   OPC_EmitIntegerI32, 14,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::DEFAULTS),
                   MVT::i32, 3, 1, 0, 2,
  15,
   OPC_CheckChild1Integer, 2,
   OPC_CheckChild1TypeI32,
   OPC_EmitIntegerI32, 14,
   OPC_EmitIntegerI32, 2,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::DEFAULTS),
                   MVT::i32, 3, 1, 0, 2,
  0,
 71, TARGET_VAL(ISD::LOAD),
  OPC_RecordMemRef,
  OPC_RecordNode,
  OPC_RecordChild1,
  OPC_CheckChild1TypeI32,
  OPC_CheckPredicate1,
  OPC_CheckTypeI32,
  OPC_Scope, 12,
   OPC_CheckPredicate2,
   OPC_EmitMergeInputChains1_0,
   OPC_EmitIntegerI32, 0,
   OPC_MorphNodeTo1, TARGET_VAL(Finch::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2, 1, 2,
  19,
   OPC_CheckPredicate3,
   OPC_CheckPredicate0,
   OPC_EmitMergeInputChains1_0,
   OPC_EmitIntegerI32, 0,
   OPC_EmitNode1, TARGET_VAL(Finch::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2, 1, 2,
   OPC_MorphNodeTo1Chain, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 3,
  29,
   OPC_CheckPredicate4,
   OPC_CheckPredicate0,
   OPC_EmitMergeInputChains1_0,
   OPC_EmitIntegerI32, 0,
   OPC_EmitNode1Chain, TARGET_VAL(Finch::LOAD),
                   MVT::i32, 2, 1, 2,
   OPC_EmitIntegerI32, 1,
   OPC_EmitNode1Chain, TARGET_VAL(Finch::LOAD),
                   MVT::i32, 2, 1, 4,
   OPC_MorphNodeTo1, TARGET_VAL(Finch::TWO), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2, 3, 5,
  0,
 12, TARGET_VAL(ISD::Constant),
  OPC_RecordNode,
  OPC_CheckTypeI32,
  OPC_EmitConvertToTarget0,
  OPC_EmitNodeXForm, 0, 1,
  OPC_MorphNodeTo1None, TARGET_VAL(Finch::CONST),
                  MVT::i32, 1, 2,
 32, TARGET_VAL(ISD::CTPOP),
  OPC_RecordChild0,
  OPC_CheckTypeI32,
  OPC_EmitIntegerI8, 127,
  OPC_EmitIntegerI32, 0|128,0|128,0|128,0|128,120,
  OPC_EmitIntegerI64, 127|128,126,
  OPC_EmitInteger, MVT::i1, 127,
  OPC_EmitNode1None, TARGET_VAL(TargetOpcode::IMPLICIT_DEF),
                  MVT::i32, 0,
  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 6, 0, 1, 2, 3, 4, 5,
 29, TARGET_VAL(ISD::SUB),
  OPC_RecordChild0,
  OPC_RecordChild1,
  OPC_CheckTypeI32,
  OPC_EmitRegisterI32, Finch::R0,
  OPC_EmitRegister2, MVT::i32,TARGET_VAL(Finch::X259),
  OPC_EmitRegister, MVT::f32,Finch::F0,
  OPC_EmitRegisterI32, 0 ,
  OPC_EmitRegister, MVT::f32,0 ,
  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 7, 0, 1, 2, 3, 4, 5, 6,
 11, TARGET_VAL(ISD::TRUNCATE),
  OPC_RecordChild0,
  OPC_CheckTypeI32,
  OPC_EmitIntegerI32, Finch::low,
  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::EXTRACT_SUBREG),
                  MVT::i32, 2, 0, 1,
 12, TARGET_VAL(ISD::SRL),
  OPC_RecordChild0,
  OPC_RecordChild1,
  OPC_CheckChild1TypeI32,
  OPC_CheckTypeI32,
  OPC_EmitCopyToReg1, Finch::R1,
  OPC_MorphNodeTo1GlueInput, TARGET_VAL(Finch::NARROW),
                  MVT::i32, 1, 0,
 14, TARGET_VAL(ISD::SRA),
  OPC_RecordChild0,
  OPC_RecordChild1,
  OPC_CheckChild1TypeI32,
  OPC_CheckTypeI32,
  OPC_EmitCopyToRegTwoByte, 1, TARGET_VAL(Finch::X259),
  OPC_MorphNodeTo1GlueInput, TARGET_VAL(Finch::BROAD),
                  MVT::i32, 1, 0,
 19, TARGET_VAL(FinchISD::TRIPLE),
  OPC_RecordChild0,
  OPC_CheckChild0TypeI32,
  OPC_CheckTypeI32,
  OPC_CheckTypeRes, 1, MVT::f32,
  OPC_CheckTypeRes, 2, MVT::i64,
  OPC_MorphNodeTo, TARGET_VAL(Finch::TRIPLE), 0,
                 3, MVT::i32, MVT::f32, MVT::i64, 1, 0,
 8, TARGET_VAL(FinchISD::PRODUCE),
  OPC_RecordChild0,
  OPC_CheckTypeI32,
  OPC_MorphNodeTo1GlueOutput, TARGET_VAL(Finch::ONE),
                  MVT::i32, 1, 0,
 11, TARGET_VAL(FinchISD::CALL),
  OPC_RecordNode,
  OPC_CaptureGlueInput,
  OPC_RecordChild1,
  OPC_EmitMergeInputChains1_0,
  OPC_CaptureDeactivationSymbol,
             OPC_MorphNodeTo0, TARGET_VAL(Finch::CALL), 0|OPFL_Chain|OPFL_GlueInput|OPFL_GlueOutput|OPFL_Variadic1,
                  1, 1,
 28, TARGET_VAL(ISD::ZERO_EXTEND),
  OPC_RecordChild0,
  OPC_CheckChild0TypeI32,
  OPC_CheckTypeI64,
  OPC_EmitIntegerI32, 75|128,0,
  OPC_EmitIntegerI32, Finch::low,
  OPC_EmitIntegerI32, 0,
  OPC_EmitNode1None, TARGET_VAL(Finch::CONST),
                  MVT::i32, 1, 3,
  OPC_EmitIntegerI32, Finch::high,
  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::REG_SEQUENCE),
                  MVT::i64, 5, 1, 0, 2, 4, 5,
 19, TARGET_VAL(FinchISD::PAIR),
  OPC_RecordChild0,
  OPC_CheckChild0Type, MVT::f32,
  OPC_CheckType, MVT::f32,
  OPC_CheckTypeRes, 1, MVT::i32,
  OPC_EmitNode2None, TARGET_VAL(Finch::SWAPPED),
                  MVT::f32, MVT::i32, 1, 0,
  OPC_CompleteMatch, 2, 2, 1,

 8, TARGET_VAL(ISD::BITCAST),
  OPC_RecordChild0,
  OPC_CheckChild0Type, MVT::v2i64,
  OPC_CheckType, MVT::v4i32,
  OPC_CompleteMatch, 1, 0,

 0,
    0
  }; // Total Array size is 388 bytes

  #undef COVERAGE_IDX_VAL
  #undef TARGET_VAL
  SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
bool CheckNodePredicate(SDValue Op, unsigned PredNo) const override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
bool DAGISEL_CLASS_COLONCOLON CheckNodePredicate(SDValue Op, unsigned PredNo) const
#if DAGISEL_INLINE
  override
#endif
{
  switch (PredNo) {
  default: llvm_unreachable("Invalid predicate in table?");
  case 0: {
    // Predicate_sextloadi8
    // Predicate_zextloadi8
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i8) return false;
return true;

  }
  case 1: {
    // Predicate_unindexedload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 2: {
    // Predicate_load
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::NON_EXTLOAD) return false;
return true;

  }
  case 3: {
    // Predicate_sextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::SEXTLOAD) return false;
return true;

  }
  case 4: {
    // Predicate_zextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::ZEXTLOAD) return false;
return true;

  }
  }
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
SDValue RunSDNodeXForm(SDValue V, unsigned XFormNo) override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
SDValue DAGISEL_CLASS_COLONCOLON RunSDNodeXForm(SDValue V, unsigned XFormNo)
#if DAGISEL_INLINE
  override
#endif
{
  switch (XFormNo) {
  default: llvm_unreachable("Invalid xform # in table?");
  case 0: {  
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
 return negate(N); 
  }
  }
}
#endif // GET_DAGISEL_BODY


#ifdef DAGISEL_INLINE
#undef DAGISEL_INLINE
#endif
#ifdef DAGISEL_CLASS_COLONCOLON
#undef DAGISEL_CLASS_COLONCOLON
#endif
#ifdef GET_DAGISEL_DECL
#undef GET_DAGISEL_DECL
#endif
#ifdef GET_DAGISEL_BODY
#undef GET_DAGISEL_BODY
#endif
