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
 OPC_SwitchOpcode , 85, TARGET_VAL(ISD::ADD),
  OPC_Scope, 15,
   OPC_MoveChild0,
   OPC_CheckOpcode, TARGET_VAL(ISD::CTPOP),
   OPC_RecordChild0,
   OPC_MoveParent,
   OPC_CheckChild1Integer, 7,
   OPC_CheckTypeI32,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  32,
   OPC_RecordChild0,
   OPC_MoveChild1,
   OPC_SwitchOpcode , 10, TARGET_VAL(ISD::CTPOP),
    OPC_RecordChild0,
    OPC_MoveParent,
    OPC_CheckTypeI32,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                    MVT::i32, 2, 0, 1,
   12, TARGET_VAL(ISD::SUB),
    OPC_RecordChild0,
    OPC_RecordChild1,
    OPC_MoveParent,
    OPC_CheckTypeI32,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::i32, 3, 0, 1, 2,
   0,
  33,
   OPC_MoveChild0,
   OPC_SwitchOpcode , 11, TARGET_VAL(ISD::CTPOP),
    OPC_RecordChild0,
    OPC_MoveParent,
    OPC_RecordChild1,
    OPC_CheckTypeI32,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                    MVT::i32, 2, 1, 0,
   13, TARGET_VAL(ISD::SUB),
    OPC_RecordChild0,
    OPC_RecordChild1,
    OPC_MoveParent,
    OPC_RecordChild1,
    OPC_CheckTypeI32,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::i32, 3, 2, 0, 1,
   0,
  0,
 107, TARGET_VAL(ISD::UDIV),
  OPC_RecordChild0,
  OPC_CheckTypeI32,
  OPC_Scope, 9,
   OPC_CheckChild1Integer, 0,
   OPC_CheckPatternPredicate3,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  9,
   OPC_CheckChild1Integer, 1,
   OPC_CheckPatternPredicate4,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  9,
   OPC_CheckChild1Integer, 2,
   OPC_CheckPatternPredicate5,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  9,
   OPC_CheckChild1Integer, 3,
   OPC_CheckPatternPredicate6,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  9,
   OPC_CheckChild1Integer, 4,
   OPC_CheckPatternPredicate7,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  10,
   OPC_CheckChild1Integer, 5,
   OPC_CheckPatternPredicate, 8,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  10,
   OPC_CheckChild1Integer, 6,
   OPC_CheckPatternPredicate, 9,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  10,
   OPC_CheckChild1Integer, 7,
   OPC_CheckPatternPredicate, 10,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  9,
   OPC_CheckChild1Integer, 8,
   OPC_CheckPatternPredicate2,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  9,
   OPC_CheckChild1Integer, 9,
   OPC_CheckPatternPredicate2,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  0,
 86|128,1, TARGET_VAL(ISD::SHL),
  OPC_RecordChild0,
  OPC_RecordChild1,
  OPC_Scope, 56,
   OPC_MoveChild1,
   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
   OPC_CheckTypeI32,
   OPC_MoveParent,
   OPC_SwitchType , 22, MVT::i32,
    OPC_Scope, 9,
     OPC_CheckPatternPredicate0,
     OPC_EmitConvertToTarget1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::i32, 2, 0, 2,
    9,
     OPC_CheckPatternPredicate1,
     OPC_EmitConvertToTarget1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::i32, 2, 0, 2,
    0,
   22, MVT::i64,
    OPC_Scope, 9,
     OPC_CheckPatternPredicate0,
     OPC_EmitConvertToTarget1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::i64, 2, 0, 2,
    9,
     OPC_CheckPatternPredicate1,
     OPC_EmitConvertToTarget1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::i64, 2, 0, 2,
    0,
   0,
  47,
   OPC_CheckChild1TypeI32,
   OPC_SwitchType , 20, MVT::i32,
    OPC_Scope, 8,
     OPC_CheckPatternPredicate0,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::i32, 2, 0, 1,
    8,
     OPC_CheckPatternPredicate1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::i32, 2, 0, 1,
    0,
   20, MVT::i64,
    OPC_Scope, 8,
     OPC_CheckPatternPredicate0,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::i64, 2, 0, 1,
    8,
     OPC_CheckPatternPredicate1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::i64, 2, 0, 1,
    0,
   0,
  56,
   OPC_MoveChild1,
   OPC_CheckOpcode, TARGET_VAL(ISD::Constant),
   OPC_CheckTypeI32,
   OPC_MoveParent,
   OPC_SwitchType , 22, MVT::v4i32,
    OPC_Scope, 9,
     OPC_CheckPatternPredicate0,
     OPC_EmitConvertToTarget1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::v4i32, 2, 0, 2,
    9,
     OPC_CheckPatternPredicate1,
     OPC_EmitConvertToTarget1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::v4i32, 2, 0, 2,
    0,
   22, MVT::v2i64,
    OPC_Scope, 9,
     OPC_CheckPatternPredicate0,
     OPC_EmitConvertToTarget1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::v2i64, 2, 0, 2,
    9,
     OPC_CheckPatternPredicate1,
     OPC_EmitConvertToTarget1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::v2i64, 2, 0, 2,
    0,
   0,
  47,
   OPC_CheckChild1TypeI32,
   OPC_SwitchType , 20, MVT::v4i32,
    OPC_Scope, 8,
     OPC_CheckPatternPredicate0,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::v4i32, 2, 0, 1,
    8,
     OPC_CheckPatternPredicate1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::v4i32, 2, 0, 1,
    0,
   20, MVT::v2i64,
    OPC_Scope, 8,
     OPC_CheckPatternPredicate0,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::v2i64, 2, 0, 1,
    8,
     OPC_CheckPatternPredicate1,
     OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                     MVT::v2i64, 2, 0, 1,
    0,
   0,
  0,
 97, TARGET_VAL(ISD::SDIV),
  OPC_MoveChild0,
  OPC_CheckOpcode, TARGET_VAL(ISD::CTPOP),
  OPC_RecordChild0,
  OPC_MoveParent,
  OPC_RecordChild1,
  OPC_SwitchType , 20, MVT::i32,
   OPC_Scope, 8,
    OPC_CheckPatternPredicate0,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::i32, 2, 0, 1,
   8,
    OPC_CheckPatternPredicate1,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::i32, 2, 0, 1,
   0,
  20, MVT::i64,
   OPC_Scope, 8,
    OPC_CheckPatternPredicate0,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::i64, 2, 0, 1,
   8,
    OPC_CheckPatternPredicate1,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::i64, 2, 0, 1,
   0,
  20, MVT::v4i32,
   OPC_Scope, 8,
    OPC_CheckPatternPredicate0,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::v4i32, 2, 0, 1,
   8,
    OPC_CheckPatternPredicate1,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::v4i32, 2, 0, 1,
   0,
  20, MVT::v2i64,
   OPC_Scope, 8,
    OPC_CheckPatternPredicate0,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::v2i64, 2, 0, 1,
   8,
    OPC_CheckPatternPredicate1,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                    MVT::v2i64, 2, 0, 1,
   0,
  0,
 95, TARGET_VAL(ISD::SUB),
  OPC_RecordChild0,
  OPC_Scope, 28,
   OPC_RecordChild1,
   OPC_CheckTypeI32,
   OPC_Scope, 7,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                    MVT::i32, 2, 0, 1,
   7,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                    MVT::i32, 2, 1, 0,
   7,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                    MVT::i32, 2, 0, 1,
   0,
  9,
   OPC_CheckChild1Integer, 1,
   OPC_CheckTypeI32,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                   MVT::i32, 1, 0,
  34,
   OPC_RecordChild1,
   OPC_CheckTypeI32,
   OPC_Scope, 7,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::LONG),
                    MVT::i32, 2, 0, 1,
   13,
    OPC_EmitNode1None, TARGET_VAL(Finch::TWO),
                    MVT::i32, 2, 0, 1,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                    MVT::i32, 1, 2,
   7,
    OPC_MorphNodeTo1None, TARGET_VAL(Finch::DEAR),
                    MVT::i32, 2, 0, 1,
   0,
  17,
   OPC_MoveChild1,
   OPC_CheckOpcode, TARGET_VAL(ISD::SUB),
   OPC_RecordChild0,
   OPC_RecordChild1,
   OPC_MoveParent,
   OPC_CheckType, MVT::v4i32,
   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                   MVT::v4i32, 3, 0, 1, 2,
  0,
 0,
    0
  }; // Total Array size is 617 bytes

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
  case 0: return (fast());
  case 1: return (small());
  case 2: return (level(8));
  case 3: return (level(0));
  case 4: return (level(1));
  case 5: return (level(2));
  case 6: return (level(3));
  case 7: return (level(4));
  case 8: return (level(5));
  case 9: return (level(6));
  case 10: return (level(7));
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
