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
/*      0*/ OPC_SwitchOpcode /*18 cases */, 14, TARGET_VAL(ISD::ROTR), // ->18
/*      4*/  OPC_RecordChild0, // #0 = $Sum:x:y
/*      5*/  OPC_CheckChild1Same, 0,
/*      7*/  OPC_CheckChild1TypeI32,
/*      8*/  OPC_CheckTypeI32,
/*      9*/  OPC_CheckComplexPat0, /*#*/0, // selectSum:$ #1 #2
/*     11*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                  MVT::i32, 2/*#Ops*/, 2, 1,
             // Src: (rotr:{ *:[i32] } (Sum:{ *:[i32] } GPR:{ *:[i32] }:$x, GPR:{ *:[i32] }:$y), (Sum:{ *:[i32] } GPR:{ *:[i32] }:$x, GPR:{ *:[i32] }:$y)) - Complexity = 21
             // Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$y, ?:{ *:[i32] }:$x)
/*     18*/ /*SwitchOpcode*/ 49, TARGET_VAL(FinchISD::MANY), // ->70
/*     21*/  OPC_RecordChild0, // #0 = $a
/*     22*/  OPC_CheckChild0TypeI32,
/*     23*/  OPC_MoveChild1,
/*     24*/  OPC_CheckCondCode, ISD::SETNE,
/*     26*/  OPC_MoveSibling2,
/*     27*/  OPC_CheckOpcode, TARGET_VAL(ISD::CTPOP),
/*     30*/  OPC_RecordChild0, // #1 = $b
/*     31*/  OPC_CheckTypeI32,
/*     32*/  OPC_MoveParent,
/*     33*/  OPC_CheckChild3Integer, 3,
/*     35*/  OPC_CheckChild3TypeI32,
/*     36*/  OPC_MoveChild4,
/*     37*/  OPC_CheckSame, 0,
/*     39*/  OPC_MoveSibling5,
/*     40*/  OPC_CheckInteger, 5,
/*     42*/  OPC_CheckTypeI32,
/*     43*/  OPC_MoveParent,
/*     44*/  OPC_RecordChild6, // #2 = $f
/*     45*/  OPC_CheckChild6Type, MVT::f32,
/*     47*/  OPC_MoveChild7,
/*     48*/  OPC_CheckCondCode, ISD::SETLT,
/*     50*/  OPC_MoveSibling, 8,
/*     52*/  OPC_RecordNode, // #3 = $c
/*     53*/  OPC_CheckTypeI32,
/*     54*/  OPC_MoveSibling, 9,
/*     56*/  OPC_RecordNode, // #4 = $g
/*     57*/  OPC_CheckType, MVT::f32,
/*     59*/  OPC_MoveParent,
/*     60*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 5/*#Ops*/, 0, 1, 3, 2, 4,
             // Src: (Many:{ *:[i32] } GPR:{ *:[i32] }:$a, SETNE:{ *:[Other] }, (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$b), 3:{ *:[i32] }, GPR:{ *:[i32] }:$a, 5:{ *:[i32] }, FPR:{ *:[f32] }:$f, SETLT:{ *:[Other] }, GPR:{ *:[i32] }:$c, FPR:{ *:[f32] }:$g) - Complexity = 16
             // Dst: (ANY:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b, ?:{ *:[i32] }:$c, ?:{ *:[f32] }:$f, ?:{ *:[f32] }:$g)
/*     70*/ /*SwitchOpcode*/ 70, TARGET_VAL(ISD::SUB), // ->143
/*     73*/  OPC_Scope /*3 children */, 23, // ->98
/*     75*/   OPC_MoveChild0,
/*     76*/   OPC_CheckOrImm, 126|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,127|128,1/*18446744073709551614*/,
/*     87*/   OPC_RecordChild0, // #0 = $a
/*     88*/   OPC_MoveParent,
/*     89*/   OPC_RecordChild1, // #1 = $b
/*     90*/   OPC_CheckTypeI32,
/*     91*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (sub:{ *:[i32] } (or:{ *:[i32] } GPR:{ *:[i32] }:$a, -2:{ *:[i32] }), GPR:{ *:[i32] }:$b) - Complexity = 11
              // Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
/*     98*/  /*Scope*/ 30, // ->129
/*     99*/   OPC_RecordChild0, // #0 = $a
/*    100*/   OPC_Scope /*2 children */, 11, // ->113
/*    102*/    OPC_CheckChild1Integer, 32|128,13|128,6/*100000*/,
/*    106*/    OPC_CheckTypeI32,
/*    107*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                    MVT::i32, 1/*#Ops*/, 0,
               // Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, 100000:{ *:[i32] }) - Complexity = 8
               // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    113*/   /*Scope*/ 14, // ->128
/*    114*/    OPC_MoveChild1,
/*    115*/    OPC_CheckOpcode, TARGET_VAL(ISD::CTPOP),
/*    118*/    OPC_CheckChild0Same, 0,
/*    120*/    OPC_MoveParent,
/*    121*/    OPC_CheckTypeI32,
/*    122*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                    MVT::i32, 1/*#Ops*/, 0,
               // Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)) - Complexity = 6
               // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    128*/   0, // End of Scope
/*    129*/  /*Scope*/ 12, // ->142
/*    130*/   OPC_MoveChild0,
/*    131*/   OPC_CheckImmAllZerosV,
/*    132*/   OPC_MoveParent,
/*    133*/   OPC_RecordChild1, // #0 = $a
/*    134*/   OPC_CheckType, MVT::v2i64,
/*    136*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                   MVT::v2i64, 1/*#Ops*/, 0,
              // Src: (sub:{ *:[v2i64] } immAllZerosV:{ *:[v2i64] }, VPR:{ *:[v2i64] }:$a) - Complexity = 7
              // Dst: (ANY:{ *:[v2i64] } ?:{ *:[v2i64] }:$a)
/*    142*/  0, // End of Scope
/*    143*/ /*SwitchOpcode*/ 42, TARGET_VAL(ISD::UDIV), // ->188
/*    146*/  OPC_MoveChild0,
/*    147*/  OPC_CheckOpcode, TARGET_VAL(ISD::LOAD),
/*    150*/  OPC_RecordMemRef,
/*    151*/  OPC_RecordNode, // #0 = 'ld' chained node
/*    152*/  OPC_CheckFoldableChainNode,
/*    153*/  OPC_RecordChild1, // #1 = $p
/*    154*/  OPC_CheckChild1TypeI32,
/*    155*/  OPC_CheckPredicate0, // Predicate_unindexedload
/*    156*/  OPC_CheckPredicate1, // Predicate_load
/*    157*/  OPC_MoveSibling1,
/*    158*/  OPC_CheckOpcode, TARGET_VAL(ISD::LOAD),
/*    161*/  OPC_RecordMemRef,
/*    162*/  OPC_RecordNode, // #2 = 'ld' chained node
/*    163*/  OPC_CheckFoldableChainNode,
/*    164*/  OPC_RecordChild1, // #3 = $q
/*    165*/  OPC_CheckChild1TypeI32,
/*    166*/  OPC_CheckPredicate0, // Predicate_unindexedload
/*    167*/  OPC_CheckPredicate1, // Predicate_load
/*    168*/  OPC_MoveParent,
/*    169*/  OPC_CheckTypeI32,
/*    170*/  OPC_EmitMergeInputChains, 2, 0, 2,
/*    174*/  OPC_EmitNode1None, TARGET_VAL(Finch::TWO),
                  MVT::i32, 2/*#Ops*/, 1, 3, // Results = #4
/*    181*/  OPC_MorphNodeTo1, TARGET_VAL(Finch::READ), 0|OPFL_Chain|OPFL_MemRefs,
                  MVT::i32, 1/*#Ops*/, 4,
             // Src: (udiv:{ *:[i32] } (ld:{ *:[i32] } GPR:{ *:[i32] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_load>>, (ld:{ *:[i32] } GPR:{ *:[i32] }:$q)<<P:Predicate_unindexedload>><<P:Predicate_load>>) - Complexity = 11
             // Dst: (READ:{ *:[i32] } (TWO:{ *:[i32] } ?:{ *:[i32] }:$p, ?:{ *:[i32] }:$q))
/*    188*/ /*SwitchOpcode*/ 29, TARGET_VAL(ISD::SDIV), // ->220
/*    191*/  OPC_RecordChild0, // #0 = $a,$pred:1:x
/*    192*/  OPC_MoveChild1,
/*    193*/  OPC_CheckOpcode, TARGET_VAL(ISD::CTPOP),
/*    196*/  OPC_RecordChild0, // #1 = $pred:1:y
/*    197*/  OPC_MoveChild0,
/*    198*/  OPC_CheckOpcode, TARGET_VAL(ISD::SUB),
/*    201*/  OPC_RecordChild0, // #2 = $b
/*    202*/  OPC_RecordChild1, // #3 = $c
/*    203*/  OPC_MoveParent,
/*    204*/  OPC_MoveParent,
/*    205*/  OPC_CheckPredicateWithOperands, 2/*#Ops*/, 0, 1, 0, // Predicate_Disjoint
/*    210*/  OPC_CheckTypeI32,
/*    211*/  OPC_CheckPatternPredicate0, // (fast()) && (small())
/*    212*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 3/*#Ops*/, 0, 2, 3,
             // Src: (sdiv:{ *:[i32] } GPR:{ *:[i32] }:$a:$pred:1:x, (ctpop:{ *:[i32] } (sub:{ *:[i32] } GPR:{ *:[i32] }:$b, GPR:{ *:[i32] }:$c):$pred:1:y))<<P:1:Predicate_Disjoint>> - Complexity = 10
             // Dst: (ANY:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b, ?:{ *:[i32] }:$c)
/*    220*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::ADD), // ->234
/*    223*/  OPC_RecordNode, // #0 = $sum
/*    224*/  OPC_CheckTypeI32,
/*    225*/  OPC_CheckComplexPat0, /*#*/0, // selectSum:$sum #1 #2
/*    227*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 2/*#Ops*/, 1, 2,
             // Src: Sum:{ *:[i32] }:$sum - Complexity = 9
             // Dst: (ANY:{ *:[i32] } Sum:{ *:[i32] }:$sum)
/*    234*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::OR), // ->248
/*    237*/  OPC_RecordNode, // #0 = $sum
/*    238*/  OPC_CheckTypeI32,
/*    239*/  OPC_CheckComplexPat0, /*#*/0, // selectSum:$sum #1 #2
/*    241*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 2/*#Ops*/, 1, 2,
             // Src: Sum:{ *:[i32] }:$sum - Complexity = 9
             // Dst: (ANY:{ *:[i32] } Sum:{ *:[i32] }:$sum)
/*    248*/ /*SwitchOpcode*/ 17, TARGET_VAL(ISD::ROTL), // ->268
/*    251*/  OPC_RecordChild0, // #0 = $a
/*    252*/  OPC_RecordChild1, // #1 = $m
/*    253*/  OPC_CheckChild1TypeI32,
/*    254*/  OPC_CheckTypeI32,
/*    255*/  OPC_CheckComplexPat1, /*#*/1, // selectFolded:$m #2 + chain result
/*    257*/  OPC_EmitMergeInputChains, 1, 3,
/*    260*/  OPC_MorphNodeTo1, TARGET_VAL(Finch::TWO), 0|OPFL_Chain|OPFL_MemRefs,
                  MVT::i32, 2/*#Ops*/, 0, 2,
             // Src: (rotl:{ *:[i32] } GPR:{ *:[i32] }:$a, Folded:{ *:[i32] }:$m) - Complexity = 9
             // Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, Folded:{ *:[i32] }:$m)
/*    268*/ /*SwitchOpcode*/ 25, TARGET_VAL(ISD::AND), // ->296
/*    271*/  OPC_CheckTypeI32,
/*    272*/  OPC_Scope /*2 children */, 10, // ->284
/*    274*/   OPC_CheckAndImm, 127|128,1/*255*/,
/*    277*/   OPC_RecordChild0, // #0 = $a
/*    278*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1/*#Ops*/, 0,
              // Src: (and:{ *:[i32] } GPR:{ *:[i32] }:$a, 255:{ *:[i32] }) - Complexity = 8
              // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    284*/  /*Scope*/ 10, // ->295
/*    285*/   OPC_RecordChild0, // #0 = $a
/*    286*/   OPC_CheckChild1Integer, 0|128,2/*256*/,
/*    289*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1/*#Ops*/, 0,
              // Src: (and:{ *:[i32] } GPR:{ *:[i32] }:$a, 256:{ *:[i32] }) - Complexity = 8
              // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    295*/  0, // End of Scope
/*    296*/ /*SwitchOpcode*/ 20, TARGET_VAL(ISD::CTPOP), // ->319
/*    299*/  OPC_MoveChild0,
/*    300*/  OPC_CheckOpcode, TARGET_VAL(ISD::LOAD),
/*    303*/  OPC_RecordMemRef,
/*    304*/  OPC_RecordNode, // #0 = 'ld' chained node
/*    305*/  OPC_RecordChild1, // #1 = $p
/*    306*/  OPC_CheckChild1TypeI32,
/*    307*/  OPC_CheckPredicate0, // Predicate_unindexedload
/*    308*/  OPC_CheckPredicate1, // Predicate_load
/*    309*/  OPC_MoveParent,
/*    310*/  OPC_CheckTypeI32,
/*    311*/  OPC_EmitMergeInputChains1_0,
/*    312*/  OPC_MorphNodeTo1, TARGET_VAL(Finch::READ), 0|OPFL_Chain|OPFL_MemRefs,
                  MVT::i32, 1/*#Ops*/, 1,
             // Src: (ctpop:{ *:[i32] } (ld:{ *:[i32] } GPR:{ *:[i32] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_load>>) - Complexity = 7
             // Dst: (READ:{ *:[i32] } ?:{ *:[i32] }:$p)
/*    319*/ /*SwitchOpcode*/ 18, TARGET_VAL(ISD::SHL), // ->340
/*    322*/  OPC_RecordChild0, // #0 = $a
/*    323*/  OPC_RecordChild1, // #1 = $n
/*    324*/  OPC_MoveChild1,
/*    325*/  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    328*/  OPC_CheckPredicate2, // Predicate_Odd
/*    329*/  OPC_CheckTypeI32,
/*    330*/  OPC_MoveParent,
/*    331*/  OPC_CheckTypeI32,
/*    332*/  OPC_EmitConvertToTarget1, // #2
/*    333*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 2/*#Ops*/, 0, 2,
             // Src: (shl:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_Odd>>:$n) - Complexity = 7
             // Dst: (ANY:{ *:[i32] } ?:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_Odd>>:$n)
/*    340*/ /*SwitchOpcode*/ 18, TARGET_VAL(ISD::SRL), // ->361
/*    343*/  OPC_RecordChild0, // #0 = $a
/*    344*/  OPC_RecordChild1, // #1 = $n
/*    345*/  OPC_MoveChild1,
/*    346*/  OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    349*/  OPC_CheckPredicate2, // Predicate_AlsoOdd
/*    350*/  OPC_CheckTypeI32,
/*    351*/  OPC_MoveParent,
/*    352*/  OPC_CheckTypeI32,
/*    353*/  OPC_EmitConvertToTarget1, // #2
/*    354*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 2/*#Ops*/, 0, 2,
             // Src: (srl:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_AlsoOdd>>:$n) - Complexity = 7
             // Dst: (ANY:{ *:[i32] } ?:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_AlsoOdd>>:$n)
/*    361*/ /*SwitchOpcode*/ 16, TARGET_VAL(FinchISD::USES_GLUE), // ->380
/*    364*/  OPC_CaptureGlueInput,
/*    365*/  OPC_MoveChild0,
/*    366*/  OPC_CheckOpcode, TARGET_VAL(FinchISD::GLUED),
/*    369*/  OPC_RecordNode, // #0 = 'Glued' glue output node
/*    370*/  OPC_RecordChild0, // #0 = $a
/*    371*/  OPC_MoveParent,
/*    372*/  OPC_CheckTypeI32,
/*    373*/  OPC_MorphNodeTo1, TARGET_VAL(Finch::ONE), 0|OPFL_GlueInput|OPFL_GlueOutput,
                  MVT::i32, 1/*#Ops*/, 0,
             // Src: (UsesGlue:{ *:[i32] } (Glued:{ *:[i32] } GPR:{ *:[i32] }:$a)) - Complexity = 6
             // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    380*/ /*SwitchOpcode*/ 27, TARGET_VAL(ISD::Constant), // ->410
/*    383*/  OPC_CheckTypeI32,
/*    384*/  OPC_Scope /*2 children */, 10, // ->396
/*    386*/   OPC_CheckInteger, 0,
/*    388*/   OPC_EmitIntegerI32, 0, // #0 = 0
/*    390*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::CONST),
                   MVT::i32, 1/*#Ops*/, 0,
              // Src: 0:{ *:[i32] } - Complexity = 5
              // Dst: (CONST:{ *:[i32] } 0:{ *:[i32] })
/*    396*/  /*Scope*/ 12, // ->409
/*    397*/   OPC_CheckInteger, 63|128,127/*-65*/,
/*    400*/   OPC_EmitIntegerI32, 64|128,0/*64*/, // #0 = 64
/*    403*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::CONST),
                   MVT::i32, 1/*#Ops*/, 0,
              // Src: -65:{ *:[i32] } - Complexity = 5
              // Dst: (CONST:{ *:[i32] } 64:{ *:[i32] })
/*    409*/  0, // End of Scope
/*    410*/ /*SwitchOpcode*/ 12, TARGET_VAL(ISD::SIGN_EXTEND_INREG), // ->425
/*    413*/  OPC_RecordChild0, // #0 = $a
/*    414*/  OPC_MoveChild1,
/*    415*/  OPC_CheckValueType, MVT::i8,
/*    417*/  OPC_MoveParent,
/*    418*/  OPC_CheckTypeI32,
/*    419*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                  MVT::i32, 1/*#Ops*/, 0,
             // Src: (sext_inreg:{ *:[i32] } GPR:{ *:[i32] }:$a, i8:{ *:[Other] }) - Complexity = 3
             // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    425*/ /*SwitchOpcode*/ 15, TARGET_VAL(ISD::SETCC), // ->443
/*    428*/  OPC_RecordChild0, // #0 = $a
/*    429*/  OPC_CheckChild0TypeI32,
/*    430*/  OPC_CheckChild1Same, 0,
/*    432*/  OPC_CheckChild2CondCode, ISD::SETEQ,
/*    434*/  OPC_CheckTypeI32,
/*    435*/  OPC_EmitIntegerI32, 1, // #1 = 1
/*    437*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::CONST),
                  MVT::i32, 1/*#Ops*/, 1,
             // Src: (setcc:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$a, SETEQ:{ *:[Other] }) - Complexity = 3
             // Dst: (CONST:{ *:[i32] } 1:{ *:[i32] })
/*    443*/ /*SwitchOpcode*/ 13, TARGET_VAL(FinchISD::SPLIT), // ->459
/*    446*/  OPC_RecordChild0, // #0 = $a
/*    447*/  OPC_CheckChild0TypeI64,
/*    448*/  OPC_CheckTypeI32,
/*    449*/  OPC_CheckTypeRes, 1, MVT::i8,
/*    452*/  OPC_MorphNodeTo2None, TARGET_VAL(Finch::SPLIT),
                  MVT::i32, MVT::i8, 1/*#Ops*/, 0,
             // Src: (Split:{ *:[i32] }:{ *:[i8] } Wide:{ *:[i64] }:$a) - Complexity = 3
             // Dst: (SPLIT:{ *:[i32] }:{ *:[i8] } Wide:{ *:[i64] }:$a)
/*    459*/ /*SwitchOpcode*/ 21, TARGET_VAL(ISD::BUILD_VECTOR), // ->483
/*    462*/  OPC_CheckType, MVT::v4i32,
/*    464*/  OPC_Scope /*2 children */, 9, // ->475
/*    466*/   OPC_CheckImmAllOnesV,
/*    467*/   OPC_EmitIntegerI32, 1, // #0 = 1
/*    469*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                   MVT::v4i32, 1/*#Ops*/, 0,
              // Src: immAllOnesV:{ *:[v4i32] } - Complexity = 3
              // Dst: (ANY:{ *:[v4i32] } 1:{ *:[i32] })
/*    475*/  /*Scope*/ 6, // ->482
/*    476*/   OPC_CheckImmAllZerosV,
/*    477*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                   MVT::v4i32, 0/*#Ops*/,
              // Src: immAllZerosV:{ *:[v4i32] } - Complexity = 3
              // Dst: (ANY:{ *:[v4i32] })
/*    482*/  0, // End of Scope
/*    483*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 485 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 5
  // #OPC_RecordNode                           = 8
  // #OPC_RecordChild                          = 27
  // #OPC_RecordMemRef                         = 3
  // #OPC_CaptureGlueInput                     = 1
  // #OPC_MoveChild                            = 14
  // #OPC_MoveSibling                          = 5
  // #OPC_MoveParent                           = 14
  // #OPC_CheckSame                            = 1
  // #OPC_CheckChildSame                       = 3
  // #OPC_CheckPatternPredicate                = 1
  // #OPC_CheckPredicate                       = 9
  // #OPC_CheckOpcode                          = 10
  // #OPC_SwitchOpcode                         = 1
  // #OPC_CheckType                            = 27
  // #OPC_SwitchType                           = 0
  // #OPC_CheckChildType                       = 10
  // #OPC_CheckInteger                         = 3
  // #OPC_CheckChildInteger                    = 3
  // #OPC_CheckCondCode                        = 2
  // #OPC_CheckChild2CondCode                  = 1
  // #OPC_CheckValueType                       = 1
  // #OPC_CheckComplexPat                      = 4
  // #OPC_CheckAndImm                          = 1
  // #OPC_CheckOrImm                           = 1
  // #OPC_CheckImmAllOnesV                     = 1
  // #OPC_CheckImmAllZerosV                    = 2
  // #OPC_CheckFoldableChainNode               = 2
  // #OPC_EmitInteger                          = 4
  // #OPC_EmitRegister                         = 0
  // #OPC_EmitConvertToTarget                  = 2
  // #OPC_EmitMergeInputChains                 = 3
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 1
  // #OPC_EmitNodeXForm                        = 0
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 24

  #undef COVERAGE_IDX_VAL
  #undef TARGET_VAL
  SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
bool CheckPatternPredicate(unsigned PredNo) const override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
bool DAGISEL_CLASS_COLONCOLON CheckPatternPredicate(unsigned PredNo) const
#if DAGISEL_INLINE
  override
#endif
{
  switch (PredNo) {
  default: llvm_unreachable("Invalid predicate in table?");
  case 0: return (fast()) && (small());
  }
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
    // Predicate_unindexedload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 1: {
    // Predicate_load
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::NON_EXTLOAD) return false;
return true;

  }
  case 2: {
    // Predicate_AlsoOdd
    // Predicate_Odd
    auto *N = cast<ConstantSDNode>(Op.getNode());
    (void)N;
 return N->getZExtValue() & 1; 
  }
  }
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
bool CheckNodePredicateWithOperands(SDValue Op, unsigned PredNo, ArrayRef<SDValue> Operands) const override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
bool DAGISEL_CLASS_COLONCOLON CheckNodePredicateWithOperands(SDValue Op, unsigned PredNo, ArrayRef<SDValue> Operands) const
#if DAGISEL_INLINE
  override
#endif
{
  switch (PredNo) {
  default: llvm_unreachable("Invalid predicate in table?");
  case 0: {
    // Predicate_Disjoint
    SDNode *N = Op.getNode();
    (void)N;
 return disjoint(Operands[0], Operands[1]); 
  }
  }
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
bool CheckComplexPattern(SDNode *Root, SDNode *Parent,
      SDValue N, unsigned PatternNo,
      SmallVectorImpl<std::pair<SDValue, SDNode *>> &Result) override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
bool DAGISEL_CLASS_COLONCOLON CheckComplexPattern(SDNode *Root, SDNode *Parent,
      SDValue N, unsigned PatternNo,
      SmallVectorImpl<std::pair<SDValue, SDNode *>> &Result)
#if DAGISEL_INLINE
  override
#endif
{
  unsigned NextRes = Result.size();
  switch (PatternNo) {
  default: llvm_unreachable("Invalid pattern # in table?");
  case 0:
    Result.resize(NextRes+2);
  return selectSum(N, Result[NextRes+0].first, Result[NextRes+1].first);
  case 1:
    Result.resize(NextRes+2);
  return selectFolded(Root, Parent, N, Result[NextRes+0].first, Result[NextRes+1].first);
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
