/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DAG Instruction Selector for the Wren target                               *|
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
/*      0*/ OPC_SwitchOpcode /*22 cases */, 49, TARGET_VAL(ISD::LOAD), // ->53
/*      4*/  OPC_RecordMemRef,
/*      5*/  OPC_RecordNode, // #0 = 'ld' chained node
/*      6*/  OPC_RecordChild1, // #1 = $at
/*      7*/  OPC_CheckChild1TypeI32,
/*      8*/  OPC_CheckPredicate4, // Predicate_unindexedload
/*      9*/  OPC_CheckTypeI32,
/*     10*/  OPC_Scope /*3 children */, 12, // ->24
/*     12*/   OPC_CheckPredicate5, // Predicate_load
/*     13*/   OPC_CheckComplexPat0, /*#*/1, // selectAddress:$at #2 #3
/*     15*/   OPC_EmitMergeInputChains1_0,
/*     16*/   OPC_MorphNodeTo1, TARGET_VAL(Wren::LDW), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i32] } Address:{ *:[i32] }:$at)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 13
              // Dst: (LDW:{ *:[i32] } Address:{ *:[i32] }:$at)
/*     24*/  /*Scope*/ 13, // ->38
/*     25*/   OPC_CheckPredicate6, // Predicate_sextload
/*     26*/   OPC_CheckPredicate0, // Predicate_sextloadi8
/*     27*/   OPC_CheckComplexPat0, /*#*/1, // selectAddress:$at #2 #3
/*     29*/   OPC_EmitMergeInputChains1_0,
/*     30*/   OPC_MorphNodeTo1, TARGET_VAL(Wren::LDB), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i32] } Address:{ *:[i32] }:$at)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>> - Complexity = 13
              // Dst: (LDB:{ *:[i32] } Address:{ *:[i32] }:$at)
/*     38*/  /*Scope*/ 13, // ->52
/*     39*/   OPC_CheckPredicate7, // Predicate_zextload
/*     40*/   OPC_CheckPredicate0, // Predicate_zextloadi8
/*     41*/   OPC_CheckComplexPat0, /*#*/1, // selectAddress:$at #2 #3
/*     43*/   OPC_EmitMergeInputChains1_0,
/*     44*/   OPC_MorphNodeTo1, TARGET_VAL(Wren::LDBU), 0|OPFL_Chain|OPFL_MemRefs,
                   MVT::i32, 2/*#Ops*/, 2, 3,
              // Src: (ld:{ *:[i32] } Address:{ *:[i32] }:$at)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>> - Complexity = 13
              // Dst: (LDBU:{ *:[i32] } Address:{ *:[i32] }:$at)
/*     52*/  0, // End of Scope
/*     53*/ /*SwitchOpcode*/ 39, TARGET_VAL(ISD::STORE), // ->95
/*     56*/  OPC_RecordMemRef,
/*     57*/  OPC_RecordNode, // #0 = 'st' chained node
/*     58*/  OPC_RecordChild1, // #1 = $value
/*     59*/  OPC_CheckChild1TypeI32,
/*     60*/  OPC_RecordChild2, // #2 = $at
/*     61*/  OPC_CheckChild2TypeI32,
/*     62*/  OPC_CheckPredicate, 8, // Predicate_unindexedstore
/*     64*/  OPC_Scope /*2 children */, 13, // ->79
/*     66*/   OPC_CheckPredicate, 9, // Predicate_store
/*     68*/   OPC_CheckComplexPat0, /*#*/2, // selectAddress:$at #3 #4
/*     70*/   OPC_EmitMergeInputChains1_0,
/*     71*/   OPC_MorphNodeTo0, TARGET_VAL(Wren::STW), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st GPR:{ *:[i32] }:$value, Address:{ *:[i32] }:$at)<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 13
              // Dst: (STW GPR:{ *:[i32] }:$value, Address:{ *:[i32] }:$at)
/*     79*/  /*Scope*/ 14, // ->94
/*     80*/   OPC_CheckPredicate, 10, // Predicate_truncstore
/*     82*/   OPC_CheckPredicate0, // Predicate_truncstorei8
/*     83*/   OPC_CheckComplexPat0, /*#*/2, // selectAddress:$at #3 #4
/*     85*/   OPC_EmitMergeInputChains1_0,
/*     86*/   OPC_MorphNodeTo0, TARGET_VAL(Wren::STB), 0|OPFL_Chain|OPFL_MemRefs,
                   3/*#Ops*/, 1, 3, 4,
              // Src: (st GPR:{ *:[i32] }:$value, Address:{ *:[i32] }:$at)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>> - Complexity = 13
              // Dst: (STB GPR:{ *:[i32] }:$value, Address:{ *:[i32] }:$at)
/*     94*/  0, // End of Scope
/*     95*/ /*SwitchOpcode*/ 16, TARGET_VAL(ISD::INTRINSIC_W_CHAIN), // ->114
/*     98*/  OPC_RecordNode, // #0 = 'intrinsic_w_chain' chained node
/*     99*/  OPC_CheckChild1Integer, 3,
/*    101*/  OPC_RecordChild2, // #1 = $port
/*    102*/  OPC_MoveChild2,
/*    103*/  OPC_CheckOpcode, TARGET_VAL(ISD::TargetConstant),
/*    106*/  OPC_MoveParent,
/*    107*/  OPC_EmitMergeInputChains1_0,
/*    108*/  OPC_MorphNodeTo1Chain, TARGET_VAL(Wren::IN),
                  MVT::i32, 1/*#Ops*/, 1,
             // Src: (intrinsic_w_chain:{ *:[i32] } 3:{ *:[iPTR] }, (timm:{ *:[i32] }):$port) - Complexity = 11
             // Dst: (IN:{ *:[i32] } (timm:{ *:[i32] }):$port)
/*    114*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::INTRINSIC_WO_CHAIN), // ->128
/*    117*/  OPC_CheckChild0Integer, 2,
/*    119*/  OPC_RecordChild1, // #0 = $left
/*    120*/  OPC_RecordChild2, // #1 = $right
/*    121*/  OPC_MorphNodeTo1None, TARGET_VAL(Wren::AVG),
                  MVT::i32, 2/*#Ops*/, 0, 1,
             // Src: (intrinsic_wo_chain:{ *:[i32] } 2:{ *:[iPTR] }, GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 8
             // Dst: (AVG:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    128*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::INTRINSIC_VOID), // ->139
/*    131*/  OPC_RecordNode, // #0 = 'intrinsic_void' chained node
/*    132*/  OPC_CheckChild1Integer, 1,
/*    134*/  OPC_EmitMergeInputChains1_0,
/*    135*/  OPC_MorphNodeTo0Chain, TARGET_VAL(Wren::TRAP),
                  0/*#Ops*/,
             // Src: (intrinsic_void 1:{ *:[iPTR] }) - Complexity = 8
             // Dst: (TRAP)
/*    139*/ /*SwitchOpcode*/ 25, TARGET_VAL(ISD::SUB), // ->167
/*    142*/  OPC_Scope /*2 children */, 12, // ->156
/*    144*/   OPC_CheckChild0Integer, 0,
/*    146*/   OPC_RecordChild1, // #0 = $value
/*    147*/   OPC_EmitRegisterI32, Wren::ZERO, // #1
/*    149*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::SUB),
                   MVT::i32, 2/*#Ops*/, 1, 0,
              // Src: (sub:{ *:[i32] } 0:{ *:[i32] }, GPR:{ *:[i32] }:$value) - Complexity = 8
              // Dst: (SUB:{ *:[i32] } ZERO:{ *:[i32] }, ?:{ *:[i32] }:$value)
/*    156*/  /*Scope*/ 9, // ->166
/*    157*/   OPC_RecordChild0, // #0 = $left
/*    158*/   OPC_RecordChild1, // #1 = $right
/*    159*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::SUB),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (SUB:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    166*/  0, // End of Scope
/*    167*/ /*SwitchOpcode*/ 41, TARGET_VAL(ISD::SHL), // ->211
/*    170*/  OPC_RecordChild0, // #0 = $value
/*    171*/  OPC_Scope /*2 children */, 10, // ->183
/*    173*/   OPC_CheckChild1Integer, 1,
/*    175*/   OPC_CheckPatternPredicate1, // (MF->getFunction().hasOptSize())
/*    176*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::ADD),
                   MVT::i32, 2/*#Ops*/, 0, 0,
              // Src: (shl:{ *:[i32] } GPR:{ *:[i32] }:$value, 1:{ *:[i32] }) - Complexity = 8
              // Dst: (ADD:{ *:[i32] } ?:{ *:[i32] }:$value, ?:{ *:[i32] }:$value)
/*    183*/  /*Scope*/ 26, // ->210
/*    184*/   OPC_RecordChild1, // #1 = $right
/*    185*/   OPC_Scope /*2 children */, 14, // ->201
/*    187*/    OPC_MoveChild1,
/*    188*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    191*/    OPC_CheckPredicate1, // Predicate_uimm5
/*    192*/    OPC_MoveParent,
/*    193*/    OPC_EmitConvertToTarget1, // #2
/*    194*/    OPC_MorphNodeTo1None, TARGET_VAL(Wren::SHLI),
                    MVT::i32, 2/*#Ops*/, 0, 2,
               // Src: (shl:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm5>>:$right) - Complexity = 7
               // Dst: (SHLI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
/*    201*/   /*Scope*/ 7, // ->209
/*    202*/    OPC_MorphNodeTo1None, TARGET_VAL(Wren::SHL),
                    MVT::i32, 2/*#Ops*/, 0, 1,
               // Src: (shl:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
               // Dst: (SHL:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    209*/   0, // End of Scope
/*    210*/  0, // End of Scope
/*    211*/ /*SwitchOpcode*/ 67, TARGET_VAL(ISD::ADD), // ->281
/*    214*/  OPC_Scope /*3 children */, 36, // ->252
/*    216*/   OPC_RecordChild0, // #0 = $left
/*    217*/   OPC_Scope /*2 children */, 15, // ->234
/*    219*/    OPC_RecordChild1, // #1 = $right
/*    220*/    OPC_MoveChild1,
/*    221*/    OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    224*/    OPC_CheckPredicate2, // Predicate_simm16
/*    225*/    OPC_MoveParent,
/*    226*/    OPC_EmitConvertToTarget1, // #2
/*    227*/    OPC_MorphNodeTo1None, TARGET_VAL(Wren::ADDI),
                    MVT::i32, 2/*#Ops*/, 0, 2,
               // Src: (add:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_simm16>>:$right) - Complexity = 7
               // Dst: (ADDI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
/*    234*/   /*Scope*/ 16, // ->251
/*    235*/    OPC_MoveChild1,
/*    236*/    OPC_CheckOpcode, TARGET_VAL(ISD::MUL),
/*    239*/    OPC_RecordChild0, // #1 = $left
/*    240*/    OPC_RecordChild1, // #2 = $right
/*    241*/    OPC_MoveParent,
/*    242*/    OPC_CheckPatternPredicate0, // (Subtarget->hasMultiply())
/*    243*/    OPC_MorphNodeTo1None, TARGET_VAL(Wren::MULADD),
                    MVT::i32, 3/*#Ops*/, 0, 1, 2,
               // Src: (add:{ *:[i32] } GPR:{ *:[i32] }:$sum, (mul:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)) - Complexity = 6
               // Dst: (MULADD:{ *:[i32] } GPR:{ *:[i32] }:$sum, GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    251*/   0, // End of Scope
/*    252*/  /*Scope*/ 17, // ->270
/*    253*/   OPC_MoveChild0,
/*    254*/   OPC_CheckOpcode, TARGET_VAL(ISD::MUL),
/*    257*/   OPC_RecordChild0, // #0 = $left
/*    258*/   OPC_RecordChild1, // #1 = $right
/*    259*/   OPC_MoveParent,
/*    260*/   OPC_RecordChild1, // #2 = $sum
/*    261*/   OPC_CheckPatternPredicate0, // (Subtarget->hasMultiply())
/*    262*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::MULADD),
                   MVT::i32, 3/*#Ops*/, 2, 0, 1,
              // Src: (add:{ *:[i32] } (mul:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right), GPR:{ *:[i32] }:$sum) - Complexity = 6
              // Dst: (MULADD:{ *:[i32] } GPR:{ *:[i32] }:$sum, GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    270*/  /*Scope*/ 9, // ->280
/*    271*/   OPC_RecordChild0, // #0 = $left
/*    272*/   OPC_RecordChild1, // #1 = $right
/*    273*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::ADD),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (add:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (ADD:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    280*/  0, // End of Scope
/*    281*/ /*SwitchOpcode*/ 27, TARGET_VAL(ISD::AND), // ->311
/*    284*/  OPC_RecordChild0, // #0 = $left
/*    285*/  OPC_RecordChild1, // #1 = $right
/*    286*/  OPC_Scope /*2 children */, 14, // ->302
/*    288*/   OPC_MoveChild1,
/*    289*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    292*/   OPC_CheckPredicate3, // Predicate_uimm16
/*    293*/   OPC_MoveParent,
/*    294*/   OPC_EmitConvertToTarget1, // #2
/*    295*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::ANDI),
                   MVT::i32, 2/*#Ops*/, 0, 2,
              // Src: (and:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm16>>:$right) - Complexity = 7
              // Dst: (ANDI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
/*    302*/  /*Scope*/ 7, // ->310
/*    303*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::AND),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (and:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (AND:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    310*/  0, // End of Scope
/*    311*/ /*SwitchOpcode*/ 27, TARGET_VAL(ISD::OR), // ->341
/*    314*/  OPC_RecordChild0, // #0 = $left
/*    315*/  OPC_RecordChild1, // #1 = $right
/*    316*/  OPC_Scope /*2 children */, 14, // ->332
/*    318*/   OPC_MoveChild1,
/*    319*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    322*/   OPC_CheckPredicate3, // Predicate_uimm16
/*    323*/   OPC_MoveParent,
/*    324*/   OPC_EmitConvertToTarget1, // #2
/*    325*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::ORI),
                   MVT::i32, 2/*#Ops*/, 0, 2,
              // Src: (or:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm16>>:$right) - Complexity = 7
              // Dst: (ORI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
/*    332*/  /*Scope*/ 7, // ->340
/*    333*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::OR),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (or:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (OR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    340*/  0, // End of Scope
/*    341*/ /*SwitchOpcode*/ 27, TARGET_VAL(ISD::XOR), // ->371
/*    344*/  OPC_RecordChild0, // #0 = $left
/*    345*/  OPC_RecordChild1, // #1 = $right
/*    346*/  OPC_Scope /*2 children */, 14, // ->362
/*    348*/   OPC_MoveChild1,
/*    349*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    352*/   OPC_CheckPredicate2, // Predicate_simm16
/*    353*/   OPC_MoveParent,
/*    354*/   OPC_EmitConvertToTarget1, // #2
/*    355*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::XORI),
                   MVT::i32, 2/*#Ops*/, 0, 2,
              // Src: (xor:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_simm16>>:$right) - Complexity = 7
              // Dst: (XORI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
/*    362*/  /*Scope*/ 7, // ->370
/*    363*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::XOR),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (xor:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (XOR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    370*/  0, // End of Scope
/*    371*/ /*SwitchOpcode*/ 27, TARGET_VAL(ISD::SRL), // ->401
/*    374*/  OPC_RecordChild0, // #0 = $left
/*    375*/  OPC_RecordChild1, // #1 = $right
/*    376*/  OPC_Scope /*2 children */, 14, // ->392
/*    378*/   OPC_MoveChild1,
/*    379*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    382*/   OPC_CheckPredicate1, // Predicate_uimm5
/*    383*/   OPC_MoveParent,
/*    384*/   OPC_EmitConvertToTarget1, // #2
/*    385*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::SHRI),
                   MVT::i32, 2/*#Ops*/, 0, 2,
              // Src: (srl:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm5>>:$right) - Complexity = 7
              // Dst: (SHRI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
/*    392*/  /*Scope*/ 7, // ->400
/*    393*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::SHR),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (srl:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (SHR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    400*/  0, // End of Scope
/*    401*/ /*SwitchOpcode*/ 27, TARGET_VAL(ISD::SRA), // ->431
/*    404*/  OPC_RecordChild0, // #0 = $left
/*    405*/  OPC_RecordChild1, // #1 = $right
/*    406*/  OPC_Scope /*2 children */, 14, // ->422
/*    408*/   OPC_MoveChild1,
/*    409*/   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
/*    412*/   OPC_CheckPredicate1, // Predicate_uimm5
/*    413*/   OPC_MoveParent,
/*    414*/   OPC_EmitConvertToTarget1, // #2
/*    415*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::SARI),
                   MVT::i32, 2/*#Ops*/, 0, 2,
              // Src: (sra:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm5>>:$right) - Complexity = 7
              // Dst: (SARI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
/*    422*/  /*Scope*/ 7, // ->430
/*    423*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::SAR),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (sra:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
              // Dst: (SAR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    430*/  0, // End of Scope
/*    431*/ /*SwitchOpcode*/ 48, TARGET_VAL(ISD::Constant), // ->482
/*    434*/  OPC_RecordNode, // #0 = $value
/*    435*/  OPC_Scope /*3 children */, 12, // ->449
/*    437*/   OPC_CheckPredicate, 11, // Predicate_upper16
/*    439*/   OPC_EmitConvertToTarget0, // #1
/*    440*/   OPC_EmitNodeXForm, 0, 1, // UpperHalf #2
/*    443*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::UPPER),
                   MVT::i32, 1/*#Ops*/, 2,
              // Src: (imm:{ *:[i32] })<<P:Predicate_upper16>><<X:UpperHalf>>:$value - Complexity = 4
              // Dst: (UPPER:{ *:[i32] } (UpperHalf:{ *:[i32] } (imm:{ *:[i32] }):$value))
/*    449*/  /*Scope*/ 11, // ->461
/*    450*/   OPC_CheckPredicate2, // Predicate_simm16
/*    451*/   OPC_EmitRegisterI32, Wren::ZERO, // #1
/*    453*/   OPC_EmitConvertToTarget0, // #2
/*    454*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::ADDI),
                   MVT::i32, 2/*#Ops*/, 1, 2,
              // Src: (imm:{ *:[i32] })<<P:Predicate_simm16>>:$value - Complexity = 4
              // Dst: (ADDI:{ *:[i32] } ZERO:{ *:[i32] }, (imm:{ *:[i32] })<<P:Predicate_simm16>>:$value)
/*    461*/  /*Scope*/ 19, // ->481
/*    462*/   OPC_EmitNodeXForm, 0, 0, // UpperHalf #1
/*    465*/   OPC_EmitNode1None, TARGET_VAL(Wren::UPPER),
                   MVT::i32, 1/*#Ops*/, 1, // Results = #2
/*    471*/   OPC_EmitNodeXForm, 1, 0, // LowerHalf #3
/*    474*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::ORI),
                   MVT::i32, 2/*#Ops*/, 2, 3,
              // Src: (imm:{ *:[i32] }):$value - Complexity = 3
              // Dst: (ORI:{ *:[i32] } (UPPER:{ *:[i32] } (UpperHalf:{ *:[i32] } ?:{ *:[i32] }:$value)), (LowerHalf:{ *:[i32] } ?:{ *:[i32] }:$value))
/*    481*/  0, // End of Scope
/*    482*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::MUL), // ->495
/*    485*/  OPC_RecordChild0, // #0 = $left
/*    486*/  OPC_RecordChild1, // #1 = $right
/*    487*/  OPC_CheckPatternPredicate0, // (Subtarget->hasMultiply())
/*    488*/  OPC_MorphNodeTo1None, TARGET_VAL(Wren::MUL),
                  MVT::i32, 2/*#Ops*/, 0, 1,
             // Src: (mul:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right) - Complexity = 3
             // Dst: (MUL:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
/*    495*/ /*SwitchOpcode*/ 10, TARGET_VAL(WrenISD::ADD_CARRY), // ->508
/*    498*/  OPC_RecordChild0, // #0 = $value
/*    499*/  OPC_RecordChild1, // #1 = physreg input FLAGS
/*    500*/  OPC_EmitCopyToReg1, Wren::FLAGS,
/*    502*/  OPC_MorphNodeTo1GlueInput, TARGET_VAL(Wren::CARRY),
                  MVT::i32, 1/*#Ops*/, 0,
             // Src: (WrenAddCarry:{ *:[i32] } GPR:{ *:[i32] }:$value, FLAGS:{ *:[i32] }) - Complexity = 3
             // Dst: (CARRY:{ *:[i32] } GPR:{ *:[i32] }:$value)
/*    508*/ /*SwitchOpcode*/ 13, TARGET_VAL(ISD::BR), // ->524
/*    511*/  OPC_RecordNode, // #0 = 'br' chained node
/*    512*/  OPC_RecordChild1, // #1 = $to
/*    513*/  OPC_MoveChild1,
/*    514*/  OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    517*/  OPC_MoveParent,
/*    518*/  OPC_EmitMergeInputChains1_0,
/*    519*/  OPC_MorphNodeTo0Chain, TARGET_VAL(Wren::JUMP),
                  1/*#Ops*/, 1,
             // Src: (br (bb:{ *:[Other] }):$to) - Complexity = 3
             // Dst: (JUMP (bb:{ *:[Other] }):$to)
/*    524*/ /*SwitchOpcode*/ 15, TARGET_VAL(ISD::BRCOND), // ->542
/*    527*/  OPC_RecordNode, // #0 = 'brcond' chained node
/*    528*/  OPC_RecordChild1, // #1 = $test
/*    529*/  OPC_RecordChild2, // #2 = $to
/*    530*/  OPC_MoveChild2,
/*    531*/  OPC_CheckOpcode, TARGET_VAL(ISD::BasicBlock),
/*    534*/  OPC_MoveParent,
/*    535*/  OPC_EmitMergeInputChains1_0,
/*    536*/  OPC_MorphNodeTo0Chain, TARGET_VAL(Wren::BNZ),
                  2/*#Ops*/, 1, 2,
             // Src: (brcond GPR:{ *:[i32] }:$test, (bb:{ *:[Other] }):$to) - Complexity = 3
             // Dst: (BNZ GPR:{ *:[i32] }:$test, (bb:{ *:[Other] }):$to)
/*    542*/ /*SwitchOpcode*/ 8, TARGET_VAL(WrenISD::RETURN), // ->553
/*    545*/  OPC_RecordNode, // #0 = 'WrenReturn' chained node
/*    546*/  OPC_CaptureGlueInput,
/*    547*/  OPC_EmitMergeInputChains1_0,
/*    548*/  OPC_MorphNodeTo0, TARGET_VAL(Wren::RET), 0|OPFL_Chain|OPFL_GlueInput|OPFL_Variadic0,
                  0/*#Ops*/,
             // Src: (WrenReturn) - Complexity = 3
             // Dst: (RET)
/*    553*/ /*SwitchOpcode*/ 12, TARGET_VAL(WrenISD::CALL), // ->568
/*    556*/  OPC_RecordNode, // #0 = 'WrenCall' chained node
/*    557*/  OPC_CaptureGlueInput,
/*    558*/  OPC_RecordChild1, // #1 = $to
/*    559*/  OPC_CheckChild1TypeI32,
/*    560*/  OPC_EmitMergeInputChains1_0,
/*    561*/  OPC_MorphNodeTo1, TARGET_VAL(Wren::CALL), 0|OPFL_Chain|OPFL_GlueInput|OPFL_GlueOutput|OPFL_Variadic1,
                  MVT::i32, 1/*#Ops*/, 1,
             // Src: (WrenCall GPR:{ *:[i32] }:$to) - Complexity = 3
             // Dst: (CALL:{ *:[i32] } GPR:{ *:[i32] }:$to)
/*    568*/ /*SwitchOpcode*/ 62, TARGET_VAL(ISD::SETCC), // ->633
/*    571*/  OPC_RecordChild0, // #0 = $left
/*    572*/  OPC_CheckChild0TypeI32,
/*    573*/  OPC_RecordChild1, // #1 = $right
/*    574*/  OPC_Scope /*3 children */, 9, // ->585
/*    576*/   OPC_CheckChild2CondCode, ISD::SETULT,
/*    578*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::LESS),
                   MVT::i32, 2/*#Ops*/, 0, 1,
              // Src: (setcc:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right, SETULT:{ *:[Other] }) - Complexity = 3
              // Dst: (LESS:{ *:[i32] } ?:{ *:[i32] }:$left, ?:{ *:[i32] }:$right)
/*    585*/  /*Scope*/ 18, // ->604
/*    586*/   OPC_CheckChild2CondCode, ISD::SETNE,
/*    588*/   OPC_EmitRegisterI32, Wren::ZERO, // #2
/*    590*/   OPC_EmitNode1None, TARGET_VAL(Wren::XOR),
                   MVT::i32, 2/*#Ops*/, 0, 1, // Results = #3
/*    597*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::LESS),
                   MVT::i32, 2/*#Ops*/, 2, 3,
              // Src: (setcc:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right, SETNE:{ *:[Other] }) - Complexity = 3
              // Dst: (LESS:{ *:[i32] } ZERO:{ *:[i32] }, (XOR:{ *:[i32] } ?:{ *:[i32] }:$left, ?:{ *:[i32] }:$right))
/*    604*/  /*Scope*/ 27, // ->632
/*    605*/   OPC_CheckChild2CondCode, ISD::SETEQ,
/*    607*/   OPC_EmitRegisterI32, Wren::ZERO, // #2
/*    609*/   OPC_EmitNode1None, TARGET_VAL(Wren::XOR),
                   MVT::i32, 2/*#Ops*/, 0, 1, // Results = #3
/*    616*/   OPC_EmitNode1None, TARGET_VAL(Wren::LESS),
                   MVT::i32, 2/*#Ops*/, 2, 3, // Results = #4
/*    623*/   OPC_EmitIntegerI32, 1, // #5 = 1
/*    625*/   OPC_MorphNodeTo1None, TARGET_VAL(Wren::XORI),
                   MVT::i32, 2/*#Ops*/, 4, 5,
              // Src: (setcc:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right, SETEQ:{ *:[Other] }) - Complexity = 3
              // Dst: (XORI:{ *:[i32] } (LESS:{ *:[i32] } ZERO:{ *:[i32] }, (XOR:{ *:[i32] } ?:{ *:[i32] }:$left, ?:{ *:[i32] }:$right)), 1:{ *:[i32] })
/*    632*/  0, // End of Scope
/*    633*/ /*SwitchOpcode*/ 23, TARGET_VAL(ISD::SIGN_EXTEND_INREG), // ->659
/*    636*/  OPC_RecordChild0, // #0 = $value
/*    637*/  OPC_MoveChild1,
/*    638*/  OPC_CheckValueType, MVT::i8,
/*    640*/  OPC_MoveParent,
/*    641*/  OPC_EmitIntegerI32, 24, // #1 = 24
/*    643*/  OPC_EmitNode1None, TARGET_VAL(Wren::SHLI),
                  MVT::i32, 2/*#Ops*/, 0, 1, // Results = #2
/*    650*/  OPC_EmitIntegerI32, 24, // #3 = 24
/*    652*/  OPC_MorphNodeTo1None, TARGET_VAL(Wren::SARI),
                  MVT::i32, 2/*#Ops*/, 2, 3,
             // Src: (sext_inreg:{ *:[i32] } GPR:{ *:[i32] }:$value, i8:{ *:[Other] }) - Complexity = 3
             // Dst: (SARI:{ *:[i32] } (SHLI:{ *:[i32] } ?:{ *:[i32] }:$value, 24:{ *:[i32] }), 24:{ *:[i32] })
/*    659*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 661 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 14
  // #OPC_RecordNode                           = 9
  // #OPC_RecordChild                          = 41
  // #OPC_RecordMemRef                         = 2
  // #OPC_CaptureGlueInput                     = 2
  // #OPC_MoveChild                            = 13
  // #OPC_MoveSibling                          = 0
  // #OPC_MoveParent                           = 13
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 4
  // #OPC_CheckPredicate                       = 19
  // #OPC_CheckOpcode                          = 12
  // #OPC_SwitchOpcode                         = 1
  // #OPC_CheckType                            = 1
  // #OPC_SwitchType                           = 0
  // #OPC_CheckChildType                       = 5
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 5
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 3
  // #OPC_CheckValueType                       = 1
  // #OPC_CheckComplexPat                      = 5
  // #OPC_CheckAndImm                          = 0
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 3
  // #OPC_EmitRegister                         = 4
  // #OPC_EmitConvertToTarget                  = 9
  // #OPC_EmitMergeInputChains                 = 11
  // #OPC_EmitCopyToReg                        = 1
  // #OPC_EmitNode                             = 5
  // #OPC_EmitNodeXForm                        = 3
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 40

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
  case 0: return (Subtarget->hasMultiply());
  case 1: return (MF->getFunction().hasOptSize());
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
    // Predicate_sextloadi8
    // Predicate_truncstorei8
    // Predicate_zextloadi8
    SDNode *N = Op.getNode();
    (void)N;
if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i8) return false;
return true;

  }
  case 1: {
    // Predicate_uimm5
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
return isUInt<5>(Imm);
  }
  case 2: {
    // Predicate_simm16
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
return isInt<16>(Imm);
  }
  case 3: {
    // Predicate_uimm16
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
return isUInt<16>(Imm);
  }
  case 4: {
    // Predicate_unindexedload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 5: {
    // Predicate_load
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::NON_EXTLOAD) return false;
return true;

  }
  case 6: {
    // Predicate_sextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::SEXTLOAD) return false;
return true;

  }
  case 7: {
    // Predicate_zextload
    SDNode *N = Op.getNode();
    (void)N;
if (cast<LoadSDNode>(N)->getExtensionType() != ISD::ZEXTLOAD) return false;
return true;

  }
  case 8: {
    // Predicate_unindexedstore
    SDNode *N = Op.getNode();
    (void)N;
if (cast<StoreSDNode>(N)->getAddressingMode() != ISD::UNINDEXED) return false;
return true;

  }
  case 9: {
    // Predicate_store
    SDNode *N = Op.getNode();
    (void)N;
 if (cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 10: {
    // Predicate_truncstore
    SDNode *N = Op.getNode();
    (void)N;
 if (!cast<StoreSDNode>(N)->isTruncatingStore()) return false;
return true;

  }
  case 11: {
    // Predicate_upper16
    int64_t Imm = cast<ConstantSDNode>(Op.getNode())->getSExtValue();
return isShiftedInt<16, 16>(Imm);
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
  return selectAddress(N, Result[NextRes+0].first, Result[NextRes+1].first);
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
  case 0: {  // UpperHalf
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
 return getConstant(N, N->getZExtValue() >> 16); 
  }
  case 1: {  // LowerHalf
    ConstantSDNode *N = cast<ConstantSDNode>(V.getNode());
 return getConstant(N, N->getZExtValue() & 0xffff); 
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
