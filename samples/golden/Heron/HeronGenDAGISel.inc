/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DAG Instruction Selector for the Heron target                              *|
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
/*      0*/ OPC_SwitchOpcode /*19 cases */, 91, TARGET_VAL(ISD::AND), // ->95
/*      4*/  OPC_Scope /*3 children */, 31, // ->37
/*      6*/   OPC_RecordChild0, // #0 = $left
/*      7*/   OPC_MoveChild1,
/*      8*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*     11*/   OPC_RecordChild0, // #1 = $right
/*     12*/   OPC_CheckChild1Integer, 127/*-1*/,
/*     14*/   OPC_MoveParent,
/*     15*/   OPC_SwitchType /*2 cases */, 8, MVT::i64, // ->26
/*     18*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*     19*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::ANDNOT),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$left, (xor:{ *:[i64] } GPR:{ *:[i64] }:$right, -1:{ *:[i64] })) - Complexity = 11
               // Dst: (ANDNOT:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
/*     26*/   /*SwitchType*/ 8, MVT::i32, // ->36
/*     28*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*     29*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::ANDNOT),
                    MVT::i32, 2/*#Ops*/, 0, 1,
               // Src: (and:{ *:[i32] } GPR:{ *:[i32] }:$left, (xor:{ *:[i32] } GPR:{ *:[i32] }:$right, -1:{ *:[i32] })) - Complexity = 11
               // Dst: (ANDNOT:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*     36*/   0, // EndSwitchType
/*     37*/  /*Scope*/ 31, // ->69
/*     38*/   OPC_MoveChild0,
/*     39*/   OPC_CheckOpcode, TARGET_VAL(ISD::XOR),
/*     42*/   OPC_RecordChild0, // #0 = $right
/*     43*/   OPC_CheckChild1Integer, 127/*-1*/,
/*     45*/   OPC_MoveParent,
/*     46*/   OPC_RecordChild1, // #1 = $left
/*     47*/   OPC_SwitchType /*2 cases */, 8, MVT::i64, // ->58
/*     50*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*     51*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::ANDNOT),
                    MVT::i64, 2/*#Ops*/, 1, 0,
               // Src: (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$right, -1:{ *:[i64] }), GPR:{ *:[i64] }:$left) - Complexity = 11
               // Dst: (ANDNOT:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
/*     58*/   /*SwitchType*/ 8, MVT::i32, // ->68
/*     60*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*     61*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::ANDNOT),
                    MVT::i32, 2/*#Ops*/, 1, 0,
               // Src: (and:{ *:[i32] } (xor:{ *:[i32] } GPR:{ *:[i32] }:$right, -1:{ *:[i32] }), GPR:{ *:[i32] }:$left) - Complexity = 11
               // Dst: (ANDNOT:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*     68*/   0, // EndSwitchType
/*     69*/  /*Scope*/ 24, // ->94
/*     70*/   OPC_RecordChild0, // #0 = $left
/*     71*/   OPC_RecordChild1, // #1 = $right
/*     72*/   OPC_SwitchType /*2 cases */, 8, MVT::i64, // ->83
/*     75*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*     76*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::AND),
                    MVT::i64, 2/*#Ops*/, 0, 1,
               // Src: (and:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right) - Complexity = 3
               // Dst: (AND:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
/*     83*/   /*SwitchType*/ 8, MVT::i32, // ->93
/*     85*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*     86*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::AND),
                    MVT::i32, 2/*#Ops*/, 0, 1,
               // Src: (and:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
               // Dst: (AND:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*     93*/   0, // EndSwitchType
/*     94*/  0, // End of Scope
/*     95*/ /*SwitchOpcode*/ 52|128,1/*180*/, TARGET_VAL(ISD::LOAD), // ->279
/*     99*/  OPC_RecordMemRef,
/*    100*/  OPC_RecordNode, // #0 = 'ld' chained node
/*    101*/  OPC_Scope /*4 children */, 48, // ->151
/*    103*/   OPC_MoveChild1,
/*    104*/   OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
/*    107*/   OPC_RecordChild0, // #1 = $base
/*    108*/   OPC_RecordChild1, // #2 = $offset
/*    109*/   OPC_MoveChild1,
/*    110*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    113*/   OPC_CheckPredicate4, // Predicate_simm12
/*    114*/   OPC_MoveParent,
/*    115*/   OPC_SwitchType /*2 cases */, 15, MVT::i64, // ->133
/*    118*/    OPC_MoveParent,
/*    119*/    OPC_CheckPredicate0, // Predicate_unindexedload
/*    120*/    OPC_CheckPredicate1, // Predicate_load
/*    121*/    OPC_CheckTypeI64,
/*    122*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    123*/    OPC_EmitMergeInputChains1_0,
/*    124*/    OPC_EmitConvertToTarget2, // #3
/*    125*/    OPC_MorphNodeTo1, TARGET_VAL(Heron::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, 2/*#Ops*/, 1, 3,
               // Src: (ld:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 11
               // Dst: (LOAD:{ *:[i64] } ?:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)
/*    133*/   /*SwitchType*/ 15, MVT::i32, // ->150
/*    135*/    OPC_MoveParent,
/*    136*/    OPC_CheckPredicate0, // Predicate_unindexedload
/*    137*/    OPC_CheckPredicate1, // Predicate_load
/*    138*/    OPC_CheckTypeI32,
/*    139*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    140*/    OPC_EmitMergeInputChains1_0,
/*    141*/    OPC_EmitConvertToTarget2, // #3
/*    142*/    OPC_MorphNodeTo1, TARGET_VAL(Heron::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i32, 2/*#Ops*/, 1, 3,
               // Src: (ld:{ *:[i32] } (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 11
               // Dst: (LOAD:{ *:[i32] } ?:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset)
/*    150*/   0, // EndSwitchType
/*    151*/  /*Scope*/ 37, // ->189
/*    152*/   OPC_RecordChild1, // #1 = $base
/*    153*/   OPC_SwitchType /*2 cases */, 15, MVT::i64, // ->171
/*    156*/    OPC_CheckChild1TypeI64,
/*    157*/    OPC_CheckPredicate0, // Predicate_unindexedload
/*    158*/    OPC_CheckPredicate1, // Predicate_load
/*    159*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    160*/    OPC_EmitMergeInputChains1_0,
/*    161*/    OPC_EmitIntegerI64, 0, // #2 = 0
/*    163*/    OPC_MorphNodeTo1, TARGET_VAL(Heron::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i64, 2/*#Ops*/, 1, 2,
               // Src: (ld:{ *:[i64] } GPR:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 4
               // Dst: (LOAD:{ *:[i64] } ?:{ *:[i64] }:$base, 0:{ *:[i64] })
/*    171*/   /*SwitchType*/ 15, MVT::i32, // ->188
/*    173*/    OPC_CheckChild1TypeI32,
/*    174*/    OPC_CheckPredicate0, // Predicate_unindexedload
/*    175*/    OPC_CheckPredicate1, // Predicate_load
/*    176*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    177*/    OPC_EmitMergeInputChains1_0,
/*    178*/    OPC_EmitIntegerI32, 0, // #2 = 0
/*    180*/    OPC_MorphNodeTo1, TARGET_VAL(Heron::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::i32, 2/*#Ops*/, 1, 2,
               // Src: (ld:{ *:[i32] } GPR:{ *:[i32] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 4
               // Dst: (LOAD:{ *:[i32] } ?:{ *:[i32] }:$base, 0:{ *:[i32] })
/*    188*/   0, // EndSwitchType
/*    189*/  /*Scope*/ 50, // ->240
/*    190*/   OPC_MoveChild1,
/*    191*/   OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
/*    194*/   OPC_RecordChild0, // #1 = $base
/*    195*/   OPC_RecordChild1, // #2 = $offset
/*    196*/   OPC_MoveChild1,
/*    197*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    200*/   OPC_CheckPredicate4, // Predicate_simm12
/*    201*/   OPC_MoveParent,
/*    202*/   OPC_SwitchType /*2 cases */, 16, MVT::i64, // ->221
/*    205*/    OPC_MoveParent,
/*    206*/    OPC_CheckPredicate0, // Predicate_unindexedload
/*    207*/    OPC_CheckPredicate1, // Predicate_load
/*    208*/    OPC_CheckType, MVT::f64,
/*    210*/    OPC_CheckPatternPredicate4, // (Subtarget->hasFloat()) && (Subtarget->isWide())
/*    211*/    OPC_EmitMergeInputChains1_0,
/*    212*/    OPC_EmitConvertToTarget2, // #3
/*    213*/    OPC_MorphNodeTo1, TARGET_VAL(Heron::FLOAD_D), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::f64, 2/*#Ops*/, 1, 3,
               // Src: (ld:{ *:[f64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 11
               // Dst: (FLOAD_D:{ *:[f64] } ?:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)
/*    221*/   /*SwitchType*/ 16, MVT::i32, // ->239
/*    223*/    OPC_MoveParent,
/*    224*/    OPC_CheckPredicate0, // Predicate_unindexedload
/*    225*/    OPC_CheckPredicate1, // Predicate_load
/*    226*/    OPC_CheckType, MVT::f64,
/*    228*/    OPC_CheckPatternPredicate5, // (Subtarget->hasFloat()) && !((Subtarget->isWide()))
/*    229*/    OPC_EmitMergeInputChains1_0,
/*    230*/    OPC_EmitConvertToTarget2, // #3
/*    231*/    OPC_MorphNodeTo1, TARGET_VAL(Heron::FLOAD_D), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::f64, 2/*#Ops*/, 1, 3,
               // Src: (ld:{ *:[f64] } (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 11
               // Dst: (FLOAD_D:{ *:[f64] } ?:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset)
/*    239*/   0, // EndSwitchType
/*    240*/  /*Scope*/ 37, // ->278
/*    241*/   OPC_RecordChild1, // #1 = $base
/*    242*/   OPC_CheckType, MVT::f64,
/*    244*/   OPC_Scope /*2 children */, 15, // ->261
/*    246*/    OPC_CheckChild1TypeI64,
/*    247*/    OPC_CheckPredicate0, // Predicate_unindexedload
/*    248*/    OPC_CheckPredicate1, // Predicate_load
/*    249*/    OPC_CheckPatternPredicate4, // (Subtarget->hasFloat()) && (Subtarget->isWide())
/*    250*/    OPC_EmitMergeInputChains1_0,
/*    251*/    OPC_EmitIntegerI64, 0, // #2 = 0
/*    253*/    OPC_MorphNodeTo1, TARGET_VAL(Heron::FLOAD_D), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::f64, 2/*#Ops*/, 1, 2,
               // Src: (ld:{ *:[f64] } GPR:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 4
               // Dst: (FLOAD_D:{ *:[f64] } ?:{ *:[i64] }:$base, 0:{ *:[i64] })
/*    261*/   /*Scope*/ 15, // ->277
/*    262*/    OPC_CheckChild1TypeI32,
/*    263*/    OPC_CheckPredicate0, // Predicate_unindexedload
/*    264*/    OPC_CheckPredicate1, // Predicate_load
/*    265*/    OPC_CheckPatternPredicate5, // (Subtarget->hasFloat()) && !((Subtarget->isWide()))
/*    266*/    OPC_EmitMergeInputChains1_0,
/*    267*/    OPC_EmitIntegerI32, 0, // #2 = 0
/*    269*/    OPC_MorphNodeTo1, TARGET_VAL(Heron::FLOAD_D), 0|OPFL_Chain|OPFL_MemRefs,
                    MVT::f64, 2/*#Ops*/, 1, 2,
               // Src: (ld:{ *:[f64] } GPR:{ *:[i32] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 4
               // Dst: (FLOAD_D:{ *:[f64] } ?:{ *:[i32] }:$base, 0:{ *:[i32] })
/*    277*/   0, // End of Scope
/*    278*/  0, // End of Scope
/*    279*/ /*SwitchOpcode*/ 63|128,1/*191*/, TARGET_VAL(ISD::STORE), // ->474
/*    283*/  OPC_RecordMemRef,
/*    284*/  OPC_RecordNode, // #0 = 'st' chained node
/*    285*/  OPC_RecordChild1, // #1 = $value
/*    286*/  OPC_Scope /*3 children */, 48, // ->336
/*    288*/   OPC_CheckChild1TypeI64,
/*    289*/   OPC_Scope /*2 children */, 27, // ->318
/*    291*/    OPC_MoveChild2,
/*    292*/    OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
/*    295*/    OPC_RecordChild0, // #2 = $base
/*    296*/    OPC_RecordChild1, // #3 = $offset
/*    297*/    OPC_MoveChild1,
/*    298*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    301*/    OPC_CheckPredicate4, // Predicate_simm12
/*    302*/    OPC_MoveParent,
/*    303*/    OPC_CheckTypeI64,
/*    304*/    OPC_MoveParent,
/*    305*/    OPC_CheckPredicate2, // Predicate_unindexedstore
/*    306*/    OPC_CheckPredicate3, // Predicate_store
/*    307*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    308*/    OPC_EmitMergeInputChains1_0,
/*    309*/    OPC_EmitConvertToTarget3, // #4
/*    310*/    OPC_MorphNodeTo0, TARGET_VAL(Heron::STORE), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 2, 4,
               // Src: (st WordVT:{ *:[i64] }:$value, (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 11
               // Dst: (STORE ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)
/*    318*/   /*Scope*/ 16, // ->335
/*    319*/    OPC_RecordChild2, // #2 = $base
/*    320*/    OPC_CheckChild2TypeI64,
/*    321*/    OPC_CheckPredicate2, // Predicate_unindexedstore
/*    322*/    OPC_CheckPredicate3, // Predicate_store
/*    323*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    324*/    OPC_EmitMergeInputChains1_0,
/*    325*/    OPC_EmitIntegerI64, 0, // #3 = 0
/*    327*/    OPC_MorphNodeTo0, TARGET_VAL(Heron::STORE), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 2, 3,
               // Src: (st WordVT:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 4
               // Dst: (STORE ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$base, 0:{ *:[i64] })
/*    335*/   0, // End of Scope
/*    336*/  /*Scope*/ 48, // ->385
/*    337*/   OPC_CheckChild1TypeI32,
/*    338*/   OPC_Scope /*2 children */, 27, // ->367
/*    340*/    OPC_MoveChild2,
/*    341*/    OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
/*    344*/    OPC_RecordChild0, // #2 = $base
/*    345*/    OPC_RecordChild1, // #3 = $offset
/*    346*/    OPC_MoveChild1,
/*    347*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    350*/    OPC_CheckPredicate4, // Predicate_simm12
/*    351*/    OPC_MoveParent,
/*    352*/    OPC_CheckTypeI32,
/*    353*/    OPC_MoveParent,
/*    354*/    OPC_CheckPredicate2, // Predicate_unindexedstore
/*    355*/    OPC_CheckPredicate3, // Predicate_store
/*    356*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    357*/    OPC_EmitMergeInputChains1_0,
/*    358*/    OPC_EmitConvertToTarget3, // #4
/*    359*/    OPC_MorphNodeTo0, TARGET_VAL(Heron::STORE), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 2, 4,
               // Src: (st WordVT:{ *:[i32] }:$value, (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 11
               // Dst: (STORE ?:{ *:[i32] }:$value, ?:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset)
/*    367*/   /*Scope*/ 16, // ->384
/*    368*/    OPC_RecordChild2, // #2 = $base
/*    369*/    OPC_CheckChild2TypeI32,
/*    370*/    OPC_CheckPredicate2, // Predicate_unindexedstore
/*    371*/    OPC_CheckPredicate3, // Predicate_store
/*    372*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    373*/    OPC_EmitMergeInputChains1_0,
/*    374*/    OPC_EmitIntegerI32, 0, // #3 = 0
/*    376*/    OPC_MorphNodeTo0, TARGET_VAL(Heron::STORE), 0|OPFL_Chain|OPFL_MemRefs,
                    3/*#Ops*/, 1, 2, 3,
               // Src: (st WordVT:{ *:[i32] }:$value, GPR:{ *:[i32] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 4
               // Dst: (STORE ?:{ *:[i32] }:$value, ?:{ *:[i32] }:$base, 0:{ *:[i32] })
/*    384*/   0, // End of Scope
/*    385*/  /*Scope*/ 87, // ->473
/*    386*/   OPC_CheckChild1Type, MVT::f64,
/*    388*/   OPC_Scope /*2 children */, 46, // ->436
/*    390*/    OPC_MoveChild2,
/*    391*/    OPC_CheckOpcode, TARGET_VAL(ISD::ADD),
/*    394*/    OPC_RecordChild0, // #2 = $base
/*    395*/    OPC_RecordChild1, // #3 = $offset
/*    396*/    OPC_MoveChild1,
/*    397*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    400*/    OPC_CheckPredicate4, // Predicate_simm12
/*    401*/    OPC_MoveParent,
/*    402*/    OPC_SwitchType /*2 cases */, 14, MVT::i64, // ->419
/*    405*/     OPC_MoveParent,
/*    406*/     OPC_CheckPredicate2, // Predicate_unindexedstore
/*    407*/     OPC_CheckPredicate3, // Predicate_store
/*    408*/     OPC_CheckPatternPredicate4, // (Subtarget->hasFloat()) && (Subtarget->isWide())
/*    409*/     OPC_EmitMergeInputChains1_0,
/*    410*/     OPC_EmitConvertToTarget3, // #4
/*    411*/     OPC_MorphNodeTo0, TARGET_VAL(Heron::FSTORE_D), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 2, 4,
                // Src: (st f64:{ *:[f64] }:$value, (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 11
                // Dst: (FSTORE_D ?:{ *:[f64] }:$value, ?:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)
/*    419*/    /*SwitchType*/ 14, MVT::i32, // ->435
/*    421*/     OPC_MoveParent,
/*    422*/     OPC_CheckPredicate2, // Predicate_unindexedstore
/*    423*/     OPC_CheckPredicate3, // Predicate_store
/*    424*/     OPC_CheckPatternPredicate5, // (Subtarget->hasFloat()) && !((Subtarget->isWide()))
/*    425*/     OPC_EmitMergeInputChains1_0,
/*    426*/     OPC_EmitConvertToTarget3, // #4
/*    427*/     OPC_MorphNodeTo0, TARGET_VAL(Heron::FSTORE_D), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 2, 4,
                // Src: (st f64:{ *:[f64] }:$value, (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 11
                // Dst: (FSTORE_D ?:{ *:[f64] }:$value, ?:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset)
/*    435*/    0, // EndSwitchType
/*    436*/   /*Scope*/ 35, // ->472
/*    437*/    OPC_RecordChild2, // #2 = $base
/*    438*/    OPC_Scope /*2 children */, 15, // ->455
/*    440*/     OPC_CheckChild2TypeI64,
/*    441*/     OPC_CheckPredicate2, // Predicate_unindexedstore
/*    442*/     OPC_CheckPredicate3, // Predicate_store
/*    443*/     OPC_CheckPatternPredicate4, // (Subtarget->hasFloat()) && (Subtarget->isWide())
/*    444*/     OPC_EmitMergeInputChains1_0,
/*    445*/     OPC_EmitIntegerI64, 0, // #3 = 0
/*    447*/     OPC_MorphNodeTo0, TARGET_VAL(Heron::FSTORE_D), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 2, 3,
                // Src: (st f64:{ *:[f64] }:$value, GPR:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 4
                // Dst: (FSTORE_D ?:{ *:[f64] }:$value, ?:{ *:[i64] }:$base, 0:{ *:[i64] })
/*    455*/    /*Scope*/ 15, // ->471
/*    456*/     OPC_CheckChild2TypeI32,
/*    457*/     OPC_CheckPredicate2, // Predicate_unindexedstore
/*    458*/     OPC_CheckPredicate3, // Predicate_store
/*    459*/     OPC_CheckPatternPredicate5, // (Subtarget->hasFloat()) && !((Subtarget->isWide()))
/*    460*/     OPC_EmitMergeInputChains1_0,
/*    461*/     OPC_EmitIntegerI32, 0, // #3 = 0
/*    463*/     OPC_MorphNodeTo0, TARGET_VAL(Heron::FSTORE_D), 0|OPFL_Chain|OPFL_MemRefs,
                     3/*#Ops*/, 1, 2, 3,
                // Src: (st f64:{ *:[f64] }:$value, GPR:{ *:[i32] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 4
                // Dst: (FSTORE_D ?:{ *:[f64] }:$value, ?:{ *:[i32] }:$base, 0:{ *:[i32] })
/*    471*/    0, // End of Scope
/*    472*/   0, // End of Scope
/*    473*/  0, // End of Scope
/*    474*/ /*SwitchOpcode*/ 41, TARGET_VAL(ISD::INTRINSIC_WO_CHAIN), // ->518
/*    477*/  OPC_Scope /*2 children */, 25, // ->504
/*    479*/   OPC_CheckChild0Integer, 4,
/*    481*/   OPC_RecordChild1, // #0 = $value
/*    482*/   OPC_SwitchType /*2 cases */, 8, MVT::i64, // ->493
/*    485*/    OPC_CheckChild1TypeI64,
/*    486*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    487*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::REVERSE),
                    MVT::i64, 1/*#Ops*/, 0,
               // Src: (intrinsic_wo_chain:{ *:[i64] } 4:{ *:[iPTR] }, GPR:{ *:[i64] }:$value) - Complexity = 8
               // Dst: (REVERSE:{ *:[i64] } GPR:{ *:[i64] }:$value)
/*    493*/   /*SwitchType*/ 8, MVT::i32, // ->503
/*    495*/    OPC_CheckChild1TypeI32,
/*    496*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    497*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::REVERSE),
                    MVT::i32, 1/*#Ops*/, 0,
               // Src: (intrinsic_wo_chain:{ *:[i32] } 4:{ *:[iPTR] }, GPR:{ *:[i32] }:$value) - Complexity = 8
               // Dst: (REVERSE:{ *:[i32] } GPR:{ *:[i32] }:$value)
/*    503*/   0, // EndSwitchType
/*    504*/  /*Scope*/ 12, // ->517
/*    505*/   OPC_CheckChild0Integer, 2,
/*    507*/   OPC_RecordChild1, // #0 = $left
/*    508*/   OPC_RecordChild2, // #1 = $right
/*    509*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    510*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::DOT),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (intrinsic_wo_chain:{ *:[f32] } 2:{ *:[iPTR] }, VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right) - Complexity = 8
              // Dst: (DOT:{ *:[f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)
/*    517*/  0, // End of Scope
/*    518*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::INTRINSIC_VOID), // ->545
/*    521*/  OPC_RecordNode, // #0 = 'intrinsic_void' chained node
/*    522*/  OPC_CheckChild1Integer, 3,
/*    524*/  OPC_RecordChild2, // #1 = $base
/*    525*/  OPC_Scope /*2 children */, 8, // ->535
/*    527*/   OPC_CheckChild2TypeI64,
/*    528*/   OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    529*/   OPC_EmitMergeInputChains1_0,
/*    530*/   OPC_MorphNodeTo0Chain, TARGET_VAL(Heron::PREFETCH),
                   1/*#Ops*/, 1,
              // Src: (intrinsic_void 3:{ *:[iPTR] }, GPR:{ *:[i64] }:$base) - Complexity = 8
              // Dst: (PREFETCH GPR:{ *:[i64] }:$base)
/*    535*/  /*Scope*/ 8, // ->544
/*    536*/   OPC_CheckChild2TypeI32,
/*    537*/   OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    538*/   OPC_EmitMergeInputChains1_0,
/*    539*/   OPC_MorphNodeTo0Chain, TARGET_VAL(Heron::PREFETCH),
                   1/*#Ops*/, 1,
              // Src: (intrinsic_void 3:{ *:[iPTR] }, GPR:{ *:[i32] }:$base) - Complexity = 8
              // Dst: (PREFETCH GPR:{ *:[i32] }:$base)
/*    544*/  0, // End of Scope
/*    545*/ /*SwitchOpcode*/ 66, TARGET_VAL(ISD::ADD), // ->614
/*    548*/  OPC_RecordChild0, // #0 = $left
/*    549*/  OPC_RecordChild1, // #1 = $right
/*    550*/  OPC_Scope /*4 children */, 30, // ->582
/*    552*/   OPC_MoveChild1,
/*    553*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    556*/   OPC_CheckPredicate4, // Predicate_simm12
/*    557*/   OPC_MoveParent,
/*    558*/   OPC_SwitchType /*2 cases */, 9, MVT::i64, // ->570
/*    561*/    OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    562*/    OPC_EmitConvertToTarget1, // #2
/*    563*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::ADDI),
                    MVT::i64, 2/*#Ops*/, 0, 2,
               // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$left, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$right) - Complexity = 7
               // Dst: (ADDI:{ *:[i64] } GPR:{ *:[i64] }:$left, (imm:{ *:[i64] }):$right)
/*    570*/   /*SwitchType*/ 9, MVT::i32, // ->581
/*    572*/    OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    573*/    OPC_EmitConvertToTarget1, // #2
/*    574*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::ADDI),
                    MVT::i32, 2/*#Ops*/, 0, 2,
               // Src: (add:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$right) - Complexity = 7
               // Dst: (ADDI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
/*    581*/   0, // EndSwitchType
/*    582*/  /*Scope*/ 9, // ->592
/*    583*/   OPC_CheckTypeI64,
/*    584*/   OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    585*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::ADD),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (add:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right) - Complexity = 3
              // Dst: (ADD:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
/*    592*/  /*Scope*/ 9, // ->602
/*    593*/   OPC_CheckTypeI32,
/*    594*/   OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    595*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::ADD),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (add:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (ADD:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    602*/  /*Scope*/ 10, // ->613
/*    603*/   OPC_CheckType, MVT::v4i32,
/*    605*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    606*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::ADD_4W),
                   MVT::v4i32, 2/*#Ops*/, 0, 1,
              // Src: (add:{ *:[v4i32] } VR:{ *:[v4i32] }:$left, VR:{ *:[v4i32] }:$right) - Complexity = 3
              // Dst: (ADD_4W:{ *:[v4i32] } VR:{ *:[v4i32] }:$left, VR:{ *:[v4i32] }:$right)
/*    613*/  0, // End of Scope
/*    614*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::Constant), // ->647
/*    617*/  OPC_RecordNode, // #0 = $value
/*    618*/  OPC_CheckPredicate4, // Predicate_simm12
/*    619*/  OPC_SwitchType /*2 cases */, 11, MVT::i64, // ->633
/*    622*/   OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    623*/   OPC_EmitRegisterI64, Heron::X0, // #1
/*    625*/   OPC_EmitConvertToTarget0, // #2
/*    626*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::ADDI),
                   MVT::i64, 2/*#Ops*/, 1, 2,
              // Src: (imm:{ *:[i64] })<<P:Predicate_simm12>>:$value - Complexity = 4
              // Dst: (ADDI:{ *:[i64] } X0:{ *:[i64] }, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$value)
/*    633*/  /*SwitchType*/ 11, MVT::i32, // ->646
/*    635*/   OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    636*/   OPC_EmitRegisterI32, Heron::X0, // #1
/*    638*/   OPC_EmitConvertToTarget0, // #2
/*    639*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::ADDI),
                   MVT::i32, 2/*#Ops*/, 1, 2,
              // Src: (imm:{ *:[i32] })<<P:Predicate_simm12>>:$value - Complexity = 4
              // Dst: (ADDI:{ *:[i32] } X0:{ *:[i32] }, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$value)
/*    646*/  0, // EndSwitchType
/*    647*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::SUB), // ->674
/*    650*/  OPC_RecordChild0, // #0 = $left
/*    651*/  OPC_RecordChild1, // #1 = $right
/*    652*/  OPC_SwitchType /*2 cases */, 8, MVT::i64, // ->663
/*    655*/   OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    656*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::SUB),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (sub:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right) - Complexity = 3
              // Dst: (SUB:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
/*    663*/  /*SwitchType*/ 8, MVT::i32, // ->673
/*    665*/   OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    666*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::SUB),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (SUB:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    673*/  0, // EndSwitchType
/*    674*/ /*SwitchOpcode*/ 24, TARGET_VAL(ISD::XOR), // ->701
/*    677*/  OPC_RecordChild0, // #0 = $left
/*    678*/  OPC_RecordChild1, // #1 = $right
/*    679*/  OPC_SwitchType /*2 cases */, 8, MVT::i64, // ->690
/*    682*/   OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    683*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::XOR),
                   MVT::i64, 2/*#Ops*/, 0, 1,
              // Src: (xor:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right) - Complexity = 3
              // Dst: (XOR:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
/*    690*/  /*SwitchType*/ 8, MVT::i32, // ->700
/*    692*/   OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    693*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::XOR),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (xor:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (XOR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    700*/  0, // EndSwitchType
/*    701*/ /*SwitchOpcode*/ 21, TARGET_VAL(ISD::CTPOP), // ->725
/*    704*/  OPC_RecordChild0, // #0 = $value
/*    705*/  OPC_SwitchType /*2 cases */, 7, MVT::i64, // ->715
/*    708*/   OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    709*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::COUNT),
                   MVT::i64, 1/*#Ops*/, 0,
              // Src: (ctpop:{ *:[i64] } GPR:{ *:[i64] }:$value) - Complexity = 3
              // Dst: (COUNT:{ *:[i64] } GPR:{ *:[i64] }:$value)
/*    715*/  /*SwitchType*/ 7, MVT::i32, // ->724
/*    717*/   OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    718*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::COUNT),
                   MVT::i32, 1/*#Ops*/, 0,
              // Src: (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$value) - Complexity = 3
              // Dst: (COUNT:{ *:[i32] } GPR:{ *:[i32] }:$value)
/*    724*/  0, // EndSwitchType
/*    725*/ /*SwitchOpcode*/ 47, TARGET_VAL(HeronISD::PAIR), // ->775
/*    728*/  OPC_RecordChild0, // #0 = $low
/*    729*/  OPC_Scope /*2 children */, 21, // ->752
/*    731*/   OPC_CheckChild0TypeI64,
/*    732*/   OPC_RecordChild1, // #1 = $high
/*    733*/   OPC_CheckChild1TypeI64,
/*    734*/   OPC_CheckPatternPredicate0, // (Subtarget->isWide())
/*    735*/   OPC_EmitIntegerI32, Heron::GPRPairRegClassID, // #2 = Heron::GPRPairRegClassID
/*    737*/   OPC_EmitIntegerI32, Heron::even, // #3 = Heron::even
/*    739*/   OPC_EmitIntegerI32, Heron::odd, // #4 = Heron::odd
/*    741*/   OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::REG_SEQUENCE),
                   /*MVT::Untyped*/119|128,1/*247*/, 5/*#Ops*/, 2, 0, 3, 1, 4,
              // Src: (HeronPair:{ *:[Untyped] } GPR:{ *:[i64] }:$low, GPR:{ *:[i64] }:$high) - Complexity = 3
              // Dst: (REG_SEQUENCE:{ *:[Untyped] } GPRPair:{ *:[i32] }, ?:{ *:[i64] }:$low, even:{ *:[i32] }, ?:{ *:[i64] }:$high, odd:{ *:[i32] })
/*    752*/  /*Scope*/ 21, // ->774
/*    753*/   OPC_CheckChild0TypeI32,
/*    754*/   OPC_RecordChild1, // #1 = $high
/*    755*/   OPC_CheckChild1TypeI32,
/*    756*/   OPC_CheckPatternPredicate1, // !((Subtarget->isWide()))
/*    757*/   OPC_EmitIntegerI32, Heron::GPRPairRegClassID, // #2 = Heron::GPRPairRegClassID
/*    759*/   OPC_EmitIntegerI32, Heron::even, // #3 = Heron::even
/*    761*/   OPC_EmitIntegerI32, Heron::odd, // #4 = Heron::odd
/*    763*/   OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::REG_SEQUENCE),
                   /*MVT::Untyped*/119|128,1/*247*/, 5/*#Ops*/, 2, 0, 3, 1, 4,
              // Src: (HeronPair:{ *:[Untyped] } GPR:{ *:[i32] }:$low, GPR:{ *:[i32] }:$high) - Complexity = 3
              // Dst: (REG_SEQUENCE:{ *:[Untyped] } GPRPair:{ *:[i32] }, ?:{ *:[i32] }:$low, even:{ *:[i32] }, ?:{ *:[i32] }:$high, odd:{ *:[i32] })
/*    774*/  0, // End of Scope
/*    775*/ /*SwitchOpcode*/ 31, TARGET_VAL(ISD::EXTRACT_VECTOR_ELT), // ->809
/*    778*/  OPC_RecordChild0, // #0 = $vector
/*    779*/  OPC_CheckType, MVT::f64,
/*    781*/  OPC_Scope /*2 children */, 12, // ->795
/*    783*/   OPC_CheckChild1Integer, 0,
/*    785*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    786*/   OPC_EmitIntegerI32, Heron::double0, // #1 = Heron::double0
/*    788*/   OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::EXTRACT_SUBREG),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (extractelt:{ *:[f64] } VR:{ *:[v2f64] }:$vector, 0:{ *:[iPTR] }) - Complexity = 8
              // Dst: (EXTRACT_SUBREG:{ *:[f64] } ?:{ *:[v2f64] }:$vector, double0:{ *:[i32] })
/*    795*/  /*Scope*/ 12, // ->808
/*    796*/   OPC_CheckChild1Integer, 1,
/*    798*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    799*/   OPC_EmitIntegerI32, Heron::double1, // #1 = Heron::double1
/*    801*/   OPC_MorphNodeTo1None, TARGET_VAL(TargetOpcode::EXTRACT_SUBREG),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (extractelt:{ *:[f64] } VR:{ *:[v2f64] }:$vector, 1:{ *:[iPTR] }) - Complexity = 8
              // Dst: (EXTRACT_SUBREG:{ *:[f64] } ?:{ *:[v2f64] }:$vector, double1:{ *:[i32] })
/*    808*/  0, // End of Scope
/*    809*/ /*SwitchOpcode*/ 48, TARGET_VAL(ISD::FADD), // ->860
/*    812*/  OPC_RecordChild0, // #0 = $left
/*    813*/  OPC_RecordChild1, // #1 = $right
/*    814*/  OPC_SwitchType /*4 cases */, 8, MVT::f32, // ->825
/*    817*/   OPC_CheckPatternPredicate3, // (Subtarget->hasFloat())
/*    818*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FADD_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fadd:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right) - Complexity = 3
              // Dst: (FADD_S:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)
/*    825*/  /*SwitchType*/ 8, MVT::f64, // ->835
/*    827*/   OPC_CheckPatternPredicate3, // (Subtarget->hasFloat())
/*    828*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FADD_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fadd:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right) - Complexity = 3
              // Dst: (FADD_D:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)
/*    835*/  /*SwitchType*/ 9, /*MVT::v4f32*/4|128,1/*132*/, // ->847
/*    838*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    839*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FADD_4S),
                   /*MVT::v4f32*/4|128,1/*132*/, 2/*#Ops*/, 0, 1,
              // Src: (fadd:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right) - Complexity = 3
              // Dst: (FADD_4S:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)
/*    847*/  /*SwitchType*/ 9, /*MVT::v2f64*/22|128,1/*150*/, // ->859
/*    850*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    851*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FADD_2D),
                   /*MVT::v2f64*/22|128,1/*150*/, 2/*#Ops*/, 0, 1,
              // Src: (fadd:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right) - Complexity = 3
              // Dst: (FADD_2D:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)
/*    859*/  0, // EndSwitchType
/*    860*/ /*SwitchOpcode*/ 48, TARGET_VAL(ISD::FSUB), // ->911
/*    863*/  OPC_RecordChild0, // #0 = $left
/*    864*/  OPC_RecordChild1, // #1 = $right
/*    865*/  OPC_SwitchType /*4 cases */, 8, MVT::f32, // ->876
/*    868*/   OPC_CheckPatternPredicate3, // (Subtarget->hasFloat())
/*    869*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FSUB_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fsub:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right) - Complexity = 3
              // Dst: (FSUB_S:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)
/*    876*/  /*SwitchType*/ 8, MVT::f64, // ->886
/*    878*/   OPC_CheckPatternPredicate3, // (Subtarget->hasFloat())
/*    879*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FSUB_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fsub:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right) - Complexity = 3
              // Dst: (FSUB_D:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)
/*    886*/  /*SwitchType*/ 9, /*MVT::v4f32*/4|128,1/*132*/, // ->898
/*    889*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    890*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FSUB_4S),
                   /*MVT::v4f32*/4|128,1/*132*/, 2/*#Ops*/, 0, 1,
              // Src: (fsub:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right) - Complexity = 3
              // Dst: (FSUB_4S:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)
/*    898*/  /*SwitchType*/ 9, /*MVT::v2f64*/22|128,1/*150*/, // ->910
/*    901*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    902*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FSUB_2D),
                   /*MVT::v2f64*/22|128,1/*150*/, 2/*#Ops*/, 0, 1,
              // Src: (fsub:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right) - Complexity = 3
              // Dst: (FSUB_2D:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)
/*    910*/  0, // EndSwitchType
/*    911*/ /*SwitchOpcode*/ 48, TARGET_VAL(ISD::FMUL), // ->962
/*    914*/  OPC_RecordChild0, // #0 = $left
/*    915*/  OPC_RecordChild1, // #1 = $right
/*    916*/  OPC_SwitchType /*4 cases */, 8, MVT::f32, // ->927
/*    919*/   OPC_CheckPatternPredicate3, // (Subtarget->hasFloat())
/*    920*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FMUL_S),
                   MVT::f32, 2/*#Ops*/, 0, 1,
              // Src: (fmul:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right) - Complexity = 3
              // Dst: (FMUL_S:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)
/*    927*/  /*SwitchType*/ 8, MVT::f64, // ->937
/*    929*/   OPC_CheckPatternPredicate3, // (Subtarget->hasFloat())
/*    930*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FMUL_D),
                   MVT::f64, 2/*#Ops*/, 0, 1,
              // Src: (fmul:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right) - Complexity = 3
              // Dst: (FMUL_D:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)
/*    937*/  /*SwitchType*/ 9, /*MVT::v4f32*/4|128,1/*132*/, // ->949
/*    940*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    941*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FMUL_4S),
                   /*MVT::v4f32*/4|128,1/*132*/, 2/*#Ops*/, 0, 1,
              // Src: (fmul:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right) - Complexity = 3
              // Dst: (FMUL_4S:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)
/*    949*/  /*SwitchType*/ 9, /*MVT::v2f64*/22|128,1/*150*/, // ->961
/*    952*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*    953*/   OPC_MorphNodeTo1None, TARGET_VAL(Heron::FMUL_2D),
                   /*MVT::v2f64*/22|128,1/*150*/, 2/*#Ops*/, 0, 1,
              // Src: (fmul:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right) - Complexity = 3
              // Dst: (FMUL_2D:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)
/*    961*/  0, // EndSwitchType
/*    962*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::FP_ROUND), // ->976
/*    965*/  OPC_RecordChild0, // #0 = $value
/*    966*/  OPC_CheckPatternPredicate3, // (Subtarget->hasFloat())
/*    967*/  OPC_EmitIntegerI32, 0, // #1 = 0
/*    969*/  OPC_MorphNodeTo1None, TARGET_VAL(Heron::NARROW),
                  MVT::f32, 2/*#Ops*/, 0, 1,
             // Src: (fpround:{ *:[f32] } FPR64:{ *:[f64] }:$value) - Complexity = 3
             // Dst: (NARROW:{ *:[f32] } FPR64:{ *:[f64] }:$value)
/*    976*/ /*SwitchOpcode*/ 47, TARGET_VAL(ISD::SINT_TO_FP), // ->1026
/*    979*/  OPC_RecordChild0, // #0 = $value
/*    980*/  OPC_Scope /*2 children */, 21, // ->1003
/*    982*/   OPC_CheckChild0TypeI64,
/*    983*/   OPC_SwitchType /*2 cases */, 7, MVT::f32, // ->993
/*    986*/    OPC_CheckPatternPredicate4, // (Subtarget->hasFloat()) && (Subtarget->isWide())
/*    987*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::FLOAT_S),
                    MVT::f32, 1/*#Ops*/, 0,
               // Src: (sint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$value) - Complexity = 3
               // Dst: (FLOAT_S:{ *:[f32] } GPR:{ *:[i64] }:$value)
/*    993*/   /*SwitchType*/ 7, MVT::f64, // ->1002
/*    995*/    OPC_CheckPatternPredicate4, // (Subtarget->hasFloat()) && (Subtarget->isWide())
/*    996*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::FLOAT_D),
                    MVT::f64, 1/*#Ops*/, 0,
               // Src: (sint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$value) - Complexity = 3
               // Dst: (FLOAT_D:{ *:[f64] } GPR:{ *:[i64] }:$value)
/*   1002*/   0, // EndSwitchType
/*   1003*/  /*Scope*/ 21, // ->1025
/*   1004*/   OPC_CheckChild0TypeI32,
/*   1005*/   OPC_SwitchType /*2 cases */, 7, MVT::f32, // ->1015
/*   1008*/    OPC_CheckPatternPredicate5, // (Subtarget->hasFloat()) && !((Subtarget->isWide()))
/*   1009*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::FLOAT_S),
                    MVT::f32, 1/*#Ops*/, 0,
               // Src: (sint_to_fp:{ *:[f32] } GPR:{ *:[i32] }:$value) - Complexity = 3
               // Dst: (FLOAT_S:{ *:[f32] } GPR:{ *:[i32] }:$value)
/*   1015*/   /*SwitchType*/ 7, MVT::f64, // ->1024
/*   1017*/    OPC_CheckPatternPredicate5, // (Subtarget->hasFloat()) && !((Subtarget->isWide()))
/*   1018*/    OPC_MorphNodeTo1None, TARGET_VAL(Heron::FLOAT_D),
                    MVT::f64, 1/*#Ops*/, 0,
               // Src: (sint_to_fp:{ *:[f64] } GPR:{ *:[i32] }:$value) - Complexity = 3
               // Dst: (FLOAT_D:{ *:[f64] } GPR:{ *:[i32] }:$value)
/*   1024*/   0, // EndSwitchType
/*   1025*/  0, // End of Scope
/*   1026*/ /*SwitchOpcode*/ 21, TARGET_VAL(ISD::BITCAST), // ->1050
/*   1029*/  OPC_RecordChild0, // #0 = $vector
/*   1030*/  OPC_SwitchType /*2 cases */, 7, MVT::v4i32, // ->1040
/*   1033*/   OPC_CheckChild0Type, /*MVT::v4f32*/4|128,1/*132*/,
/*   1036*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*   1037*/   OPC_CompleteMatch, 1, 0,
               // Src: (bitconvert:{ *:[v4i32] } VR:{ *:[v4f32] }:$vector) - Complexity = 3
               // Dst: VR:{ *:[v4i32] }:$vector
/*   1040*/  /*SwitchType*/ 6, /*MVT::v4f32*/4|128,1/*132*/, // ->1049
/*   1043*/   OPC_CheckChild0Type, MVT::v4i32,
/*   1045*/   OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*   1046*/   OPC_CompleteMatch, 1, 0,
               // Src: (bitconvert:{ *:[v4f32] } VR:{ *:[v4i32] }:$vector) - Complexity = 3
               // Dst: VR:{ *:[v4f32] }:$vector
/*   1049*/  0, // EndSwitchType
/*   1050*/ /*SwitchOpcode*/ 12, TARGET_VAL(HeronISD::SPLAT), // ->1065
/*   1053*/  OPC_RecordChild0, // #0 = $value
/*   1054*/  OPC_CheckType, /*MVT::v4f32*/4|128,1/*132*/,
/*   1057*/  OPC_CheckPatternPredicate2, // (Subtarget->hasVector())
/*   1058*/  OPC_MorphNodeTo1None, TARGET_VAL(Heron::SPLAT_4S),
                  /*MVT::v4f32*/4|128,1/*132*/, 1/*#Ops*/, 0,
             // Src: (HeronSplat:{ *:[v4f32] } FPR32:{ *:[f32] }:$value) - Complexity = 3
             // Dst: (SPLAT_4S:{ *:[v4f32] } FPR32:{ *:[f32] }:$value)
/*   1065*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 1067 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 14
  // #OPC_RecordNode                           = 4
  // #OPC_RecordChild                          = 47
  // #OPC_RecordMemRef                         = 2
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 13
  // #OPC_MoveSibling                          = 0
  // #OPC_MoveParent                           = 16
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 64
  // #OPC_CheckPredicate                       = 39
  // #OPC_CheckOpcode                          = 13
  // #OPC_SwitchOpcode                         = 1
  // #OPC_CheckType                            = 12
  // #OPC_SwitchType                           = 19
  // #OPC_CheckChildType                       = 23
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 7
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 0
  // #OPC_CheckValueType                       = 0
  // #OPC_CheckComplexPat                      = 0
  // #OPC_CheckAndImm                          = 0
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 17
  // #OPC_EmitRegister                         = 2
  // #OPC_EmitConvertToTarget                  = 12
  // #OPC_EmitMergeInputChains                 = 18
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 0
  // #OPC_EmitNodeXForm                        = 0
  // #OPC_CompleteMatch                        = 2
  // #OPC_MorphNodeTo                          = 62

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
  case 0: return (Subtarget->isWide());
  case 1: return !((Subtarget->isWide()));
  case 2: return (Subtarget->hasVector());
  case 3: return (Subtarget->hasFloat());
  case 4: return (Subtarget->hasFloat()) && (Subtarget->isWide());
  case 5: return (Subtarget->hasFloat()) && !((Subtarget->isWide()));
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
    // Predicate_unindexedstore
    SDNode *N = Op.getNode();
    (void)N;
if (cast<StoreSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 3: {
    // Predicate_store
    SDNode *N = Op.getNode();
    (void)N;
 if (cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 4: {
    // Predicate_simm12
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
return isInt<12>(Imm);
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
