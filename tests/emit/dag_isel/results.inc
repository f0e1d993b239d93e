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
/*      0*/ OPC_SwitchOpcode /*16 cases */, 14, TARGET_VAL(ISD::SDIV), // ->18
/*      4*/  OPC_RecordChild0, // #0 = $a
/*      5*/  OPC_CheckChild1Integer, 1,
/*      7*/  OPC_CheckTypeI32,
/*      8*/  OPC_EmitIntegerI32, 73|128,0/*73*/, // #1 = Finch::Only169RegClassID
/*     11*/  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS),
                  MVT::i32, 2/*#Ops*/, 0, 1,
             // Src: (sdiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] }) - Complexity = 8
             // Dst: (COPY_TO_REGCLASS:{ *:[i32] } ?:{ *:[i32] }:$a, Only169:{ *:[i32] })
/*     18*/ /*SwitchOpcode*/ 13, TARGET_VAL(ISD::UDIV), // ->34
/*     21*/  OPC_RecordChild0, // #0 = $a
/*     22*/  OPC_CheckChild1Integer, 1,
/*     24*/  OPC_CheckTypeI32,
/*     25*/  OPC_EmitIntegerI32, Finch::GPRRegClassID, // #1 = Finch::GPRRegClassID
/*     27*/  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::COPY_TO_REGCLASS),
                  MVT::i32, 2/*#Ops*/, 0, 1,
             // Src: (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] }) - Complexity = 8
             // Dst: (COPY_TO_REGCLASS:{ *:[i32] } ?:{ *:[i32] }:$a, AnyGPR:{ *:[i32] })
/*     34*/ /*SwitchOpcode*/ 36, TARGET_VAL(ISD::SHL), // ->73
/*     37*/  OPC_RecordChild0, // #0 = $a
/*     38*/  OPC_CheckTypeI32,
/*     39*/  OPC_Scope /*2 children */, 15, // ->56
/*     41*/   OPC_CheckChild1Integer, 1,
/*     43*/   OPC_CheckChild1TypeI32,
/*     44*/   OPC_EmitIntegerI32, 14, // #1 = 14
/*     46*/   OPC_EmitIntegerI32, 14, // #2 = 14
/*     48*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::DEFAULTS),
                   MVT::i32, 3/*#Ops*/, 1, 0, 2,
              // Src: (shl:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] }) - Complexity = 8
              // Dst: (DEFAULTS:{ *:[i32] } ?:{ *:[i32] }:$a)
/*     56*/  /*Scope*/ 15, // ->72
/*     57*/   OPC_CheckChild1Integer, 2,
/*     59*/   OPC_CheckChild1TypeI32,
/*     60*/   OPC_EmitIntegerI32, 14, // #1 = 14
/*     62*/   OPC_EmitIntegerI32, 2, // #2 = 2
/*     64*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::DEFAULTS),
                   MVT::i32, 3/*#Ops*/, 1, 0, 2,
              // Src: (shl:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] }) - Complexity = 8
              // Dst: (DEFAULTS:{ *:[i32] } ?:{ *:[i32] }:$a, 2:{ *:[i32] })
/*     72*/  0, // End of Scope
/*     73*/ /*SwitchOpcode*/ 71, TARGET_VAL(ISD::LOAD), // ->147
/*     76*/  OPC_RecordMemRef,
/*     77*/  OPC_RecordNode, // #0 = 'ld' chained node
/*     78*/  OPC_RecordChild1, // #1 = $p
/*     79*/  OPC_CheckChild1TypeI32,
/*     80*/  OPC_CheckPredicate1, // Predicate_unindexedload
/*     81*/  OPC_CheckTypeI32,
/*     82*/  OPC_Scope /*3 children */, 12, // ->96
/*     84*/   OPC_CheckPredicate2, // Predicate_load
/*     85*/   OPC_EmitMergeInputChains1_0,
/*     86*/   OPC_EmitIntegerI32, 0, // #2 = 0
/*     88*/   OPC_MorphNodeTo1, TARGET_VAL(Finch::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2/*#Ops*/, 1, 2,
              // Src: (ld:{ *:[i32] } GPR:{ *:[i32] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 4
              // Dst: (LOAD:{ *:[i32] } ?:{ *:[i32] }:$p, 0:{ *:[i32] })
/*     96*/  /*Scope*/ 19, // ->116
/*     97*/   OPC_CheckPredicate3, // Predicate_sextload
/*     98*/   OPC_CheckPredicate0, // Predicate_sextloadi8
/*     99*/   OPC_EmitMergeInputChains1_0,
/*    100*/   OPC_EmitIntegerI32, 0, // #2 = 0
/*    102*/   OPC_EmitNode1, TARGET_VAL(Finch::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2/*#Ops*/, 1, 2, // Results = #3
/*    110*/   OPC_MorphNodeTo1Chain, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1/*#Ops*/, 3,
              // Src: (ld:{ *:[i32] } GPR:{ *:[i32] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>> - Complexity = 4
              // Dst: (ONE:{ *:[i32] } (LOAD:{ *:[i32] } ?:{ *:[i32] }:$p, 0:{ *:[i32] }))
/*    116*/  /*Scope*/ 29, // ->146
/*    117*/   OPC_CheckPredicate4, // Predicate_zextload
/*    118*/   OPC_CheckPredicate0, // Predicate_zextloadi8
/*    119*/   OPC_EmitMergeInputChains1_0,
/*    120*/   OPC_EmitIntegerI32, 0, // #2 = 0
/*    122*/   OPC_EmitNode1Chain, TARGET_VAL(Finch::LOAD),
                   MVT::i32, 2/*#Ops*/, 1, 2, // Results = #3
/*    129*/   OPC_EmitIntegerI32, 1, // #4 = 1
/*    131*/   OPC_EmitNode1Chain, TARGET_VAL(Finch::LOAD),
                   MVT::i32, 2/*#Ops*/, 1, 4, // Results = #5
/*    138*/   OPC_MorphNodeTo1, TARGET_VAL(Finch::TWO), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2/*#Ops*/, 3, 5,
              // Src: (ld:{ *:[i32] } GPR:{ *:[i32] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>> - Complexity = 4
              // Dst: (TWO:{ *:[i32] } (LOAD:{ *:[i32] } ?:{ *:[i32] }:$p, 0:{ *:[i32] }), (LOAD:{ *:[i32] } ?:{ *:[i32] }:$p, 1:{ *:[i32] }))
/*    146*/  0, // End of Scope
/*    147*/ /*SwitchOpcode*/ 12, TARGET_VAL(ISD::Constant), // ->162
/*    150*/  OPC_RecordNode, // #0 = $n
/*    151*/  OPC_CheckTypeI32,
/*    152*/  OPC_EmitConvertToTarget0, // #1
/*    153*/  OPC_EmitNodeXForm, 0, 1, // Negate #2
/*    156*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::CONST),
                  MVT::i32, 1/*#Ops*/, 2,
             // Src: (imm:{ *:[i32] }):$n - Complexity = 3
             // Dst: (CONST:{ *:[i32] } (Negate:{ *:[i32] } (imm:{ *:[i32] }):$n))
/*    162*/ /*SwitchOpcode*/ 32, TARGET_VAL(ISD::CTPOP), // ->197
/*    165*/  OPC_RecordChild0, // #0 = $a
/*    166*/  OPC_CheckTypeI32,
/*    167*/  OPC_EmitIntegerI8, 127/*-1*/, // #1 = -1
/*    169*/  OPC_EmitIntegerI32, 0|128,0|128,0|128,0|128,120/*-2147483648*/, // #2 = -2147483648
/*    175*/  OPC_EmitIntegerI64, 127|128,126/*-129*/, // #3 = -129
/*    178*/  OPC_EmitInteger, MVT::i1, 127/*-1*/, // #4 = -1
/*    181*/  OPC_EmitNode1None, TARGET_VAL(TargetOpcode::IMPLICIT_DEF),
                  MVT::i32, 0/*#Ops*/, // Results = #5
/*    186*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 6/*#Ops*/, 0, 1, 2, 3, 4, 5,
             // Src: (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
             // Dst: (ANY:{ *:[i32] } ?:{ *:[i32] }:$a, 255:{ *:[i8] }, 2147483648:{ *:[i32] }, -129:{ *:[i64] }, 1:{ *:[i1] }, undef_tied_input:{ *:[i32] })
/*    197*/ /*SwitchOpcode*/ 29, TARGET_VAL(ISD::SUB), // ->229
/*    200*/  OPC_RecordChild0, // #0 = $a
/*    201*/  OPC_RecordChild1, // #1 = $b
/*    202*/  OPC_CheckTypeI32,
/*    203*/  OPC_EmitRegisterI32, Finch::R0, // #2
/*    205*/  OPC_EmitRegister2, MVT::i32,TARGET_VAL(Finch::X259),
/*    209*/  OPC_EmitRegister, MVT::f32,Finch::F0, // #4
/*    212*/  OPC_EmitRegisterI32, 0 /*zero_reg*/, // #5
/*    214*/  OPC_EmitRegister, MVT::f32,0 /*zero_reg*/, // #6
/*    217*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 7/*#Ops*/, 0, 1, 2, 3, 4, 5, 6,
             // Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b) - Complexity = 3
             // Dst: (ANY:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b, R0:{ *:[i32] }, X259:{ *:[i32] }, F0:{ *:[f32] }, zero_reg:{ *:[i32] }, zero_reg:{ *:[f32] })
/*    229*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::TRUNCATE), // ->243
/*    232*/  OPC_RecordChild0, // #0 = $a
/*    233*/  OPC_CheckTypeI32,
/*    234*/  OPC_EmitIntegerI32, Finch::low, // #1 = Finch::low
/*    236*/  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::EXTRACT_SUBREG),
                  MVT::i32, 2/*#Ops*/, 0, 1,
             // Src: (trunc:{ *:[i32] } Wide:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (EXTRACT_SUBREG:{ *:[i32] } ?:{ *:[i64] }:$a, low:{ *:[i32] })
/*    243*/ /*SwitchOpcode*/ 12, TARGET_VAL(ISD::SRL), // ->258
/*    246*/  OPC_RecordChild0, // #0 = $a
/*    247*/  OPC_RecordChild1, // #1 = physreg input R1
/*    248*/  OPC_CheckChild1TypeI32,
/*    249*/  OPC_CheckTypeI32,
/*    250*/  OPC_EmitCopyToReg1, Finch::R1,
/*    252*/  OPC_MorphNodeTo1GlueInput, TARGET_VAL(Finch::NARROW),
                  MVT::i32, 1/*#Ops*/, 0,
             // Src: (srl:{ *:[i32] } GPR:{ *:[i32] }:$a, R1:{ *:[i32] }) - Complexity = 3
             // Dst: (NARROW:{ *:[i32] } GPR:{ *:[i32] }:$a)
/*    258*/ /*SwitchOpcode*/ 14, TARGET_VAL(ISD::SRA), // ->275
/*    261*/  OPC_RecordChild0, // #0 = $a
/*    262*/  OPC_RecordChild1, // #1 = physreg input X259
/*    263*/  OPC_CheckChild1TypeI32,
/*    264*/  OPC_CheckTypeI32,
/*    265*/  OPC_EmitCopyToRegTwoByte, 1, TARGET_VAL(Finch::X259),
/*    269*/  OPC_MorphNodeTo1GlueInput, TARGET_VAL(Finch::BROAD),
                  MVT::i32, 1/*#Ops*/, 0,
             // Src: (sra:{ *:[i32] } GPR:{ *:[i32] }:$a, X259:{ *:[i32] }) - Complexity = 3
             // Dst: (BROAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
/*    275*/ /*SwitchOpcode*/ 19, TARGET_VAL(FinchISD::TRIPLE), // ->297
/*    278*/  OPC_RecordChild0, // #0 = $a
/*    279*/  OPC_CheckChild0TypeI32,
/*    280*/  OPC_CheckTypeI32,
/*    281*/  OPC_CheckTypeRes, 1, MVT::f32,
/*    284*/  OPC_CheckTypeRes, 2, MVT::i64,
/*    287*/  OPC_MorphNodeTo, TARGET_VAL(Finch::TRIPLE), 0,
                 3/*#VTs*/, MVT::i32, MVT::f32, MVT::i64, 1/*#Ops*/, 0,
             // Src: (Triple:{ *:[i32] }:{ *:[f32] }:{ *:[i64] } GPR:{ *:[i32] }:$a) - Complexity = 3
             // Dst: (TRIPLE:{ *:[i32] }:{ *:[f32] }:{ *:[i64] } GPR:{ *:[i32] }:$a)
/*    297*/ /*SwitchOpcode*/ 8, TARGET_VAL(FinchISD::PRODUCE), // ->308
/*    300*/  OPC_RecordChild0, // #0 = $a
/*    301*/  OPC_CheckTypeI32,
/*    302*/  OPC_MorphNodeTo1GlueOutput, TARGET_VAL(Finch::ONE),
                  MVT::i32, 1/*#Ops*/, 0,
             // Src: (Produce:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
             // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    308*/ /*SwitchOpcode*/ 11, TARGET_VAL(FinchISD::CALL), // ->322
/*    311*/  OPC_RecordNode, // #0 = 'Call' chained node
/*    312*/  OPC_CaptureGlueInput,
/*    313*/  OPC_RecordChild1, // #1 = $target
/*    314*/  OPC_EmitMergeInputChains1_0,
/*    315*/  OPC_CaptureDeactivationSymbol,
             OPC_MorphNodeTo0, TARGET_VAL(Finch::CALL), 0|OPFL_Chain|OPFL_GlueInput|OPFL_GlueOutput|OPFL_Variadic1,
                  1/*#Ops*/, 1,
             // Src: (Call GPR:{ *:[i32] }:$target) - Complexity = 3
             // Dst: (CALL GPR:{ *:[i32] }:$target)
/*    322*/ /*SwitchOpcode*/ 28, TARGET_VAL(ISD::ZERO_EXTEND), // ->353
/*    325*/  OPC_RecordChild0, // #0 = $a
/*    326*/  OPC_CheckChild0TypeI32,
/*    327*/  OPC_CheckTypeI64,
/*    328*/  OPC_EmitIntegerI32, 75|128,0/*75*/, // #1 = Finch::WideRegClassID
/*    331*/  OPC_EmitIntegerI32, Finch::low, // #2 = Finch::low
/*    333*/  OPC_EmitIntegerI32, 0, // #3 = 0
/*    335*/  OPC_EmitNode1None, TARGET_VAL(Finch::CONST),
                  MVT::i32, 1/*#Ops*/, 3, // Results = #4
/*    341*/  OPC_EmitIntegerI32, Finch::high, // #5 = Finch::high
/*    343*/  OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::REG_SEQUENCE),
                  MVT::i64, 5/*#Ops*/, 1, 0, 2, 4, 5,
             // Src: (zext:{ *:[i64] } GPR:{ *:[i32] }:$a) - Complexity = 3
             // Dst: (REG_SEQUENCE:{ *:[i64] } Wide:{ *:[i32] }, ?:{ *:[i32] }:$a, low:{ *:[i32] }, (CONST:{ *:[i32] } 0:{ *:[i32] }), high:{ *:[i32] })
/*    353*/ /*SwitchOpcode*/ 19, TARGET_VAL(FinchISD::PAIR), // ->375
/*    356*/  OPC_RecordChild0, // #0 = $a
/*    357*/  OPC_CheckChild0Type, MVT::f32,
/*    359*/  OPC_CheckType, MVT::f32,
/*    361*/  OPC_CheckTypeRes, 1, MVT::i32,
/*    364*/  OPC_EmitNode2None, TARGET_VAL(Finch::SWAPPED),
                  MVT::f32, MVT::i32, 1/*#Ops*/, 0, // Results = #1 #2
/*    371*/  OPC_CompleteMatch, 2, 2, 1,
              // Src: (Pair:{ *:[f32] }:{ *:[i32] } FPR:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (SWAPPED:{ *:[f32] }:{ *:[i32] } FPR:{ *:[f32] }:$a)
/*    375*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::BITCAST), // ->386
/*    378*/  OPC_RecordChild0, // #0 = $a
/*    379*/  OPC_CheckChild0Type, MVT::v2i64,
/*    381*/  OPC_CheckType, MVT::v4i32,
/*    383*/  OPC_CompleteMatch, 1, 0,
              // Src: (bitconvert:{ *:[v4i32] } VPR:{ *:[v2i64] }:$a) - Complexity = 3
              // Dst: VPR:{ *:[v4i32] }:$a
/*    386*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 388 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 2
  // #OPC_RecordNode                           = 3
  // #OPC_RecordChild                          = 18
  // #OPC_RecordMemRef                         = 1
  // #OPC_CaptureGlueInput                     = 1
  // #OPC_MoveChild                            = 0
  // #OPC_MoveSibling                          = 0
  // #OPC_MoveParent                           = 0
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 0
  // #OPC_CheckPredicate                       = 6
  // #OPC_CheckOpcode                          = 0
  // #OPC_SwitchOpcode                         = 1
  // #OPC_CheckType                            = 18
  // #OPC_SwitchType                           = 0
  // #OPC_CheckChildType                       = 9
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 4
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 0
  // #OPC_CheckValueType                       = 0
  // #OPC_CheckComplexPat                      = 0
  // #OPC_CheckAndImm                          = 0
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 19
  // #OPC_EmitRegister                         = 5
  // #OPC_EmitConvertToTarget                  = 1
  // #OPC_EmitMergeInputChains                 = 4
  // #OPC_EmitCopyToReg                        = 2
  // #OPC_EmitNode                             = 6
  // #OPC_EmitNodeXForm                        = 1
  // #OPC_CompleteMatch                        = 2
  // #OPC_MorphNodeTo                          = 17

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
  case 0: {  // Negate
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
