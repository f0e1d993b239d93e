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
/*      0*/ OPC_SwitchOpcode /*6 cases */, 14, TARGET_VAL(ISD::ADD), // ->18
/*      4*/  OPC_RecordNode, // #0 = $sum
/*      5*/  OPC_CheckTypeI32,
/*      6*/  OPC_CheckComplexPat0, /*#*/0, // selectSum:$sum #1 #2
/*      8*/  OPC_Coverage, COVERAGE_IDX_VAL(0),
             OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 2/*#Ops*/, 1, 2,
             // Src: Sum:{ *:[i32] }:$sum - Complexity = 9
             // Dst: (ANY:{ *:[i32] } Sum:{ *:[i32] }:$sum)
/*     18*/ /*SwitchOpcode*/ 14, TARGET_VAL(ISD::OR), // ->35
/*     21*/  OPC_RecordNode, // #0 = $sum
/*     22*/  OPC_CheckTypeI32,
/*     23*/  OPC_CheckComplexPat0, /*#*/0, // selectSum:$sum #1 #2
/*     25*/  OPC_Coverage, COVERAGE_IDX_VAL(0),
             OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  MVT::i32, 2/*#Ops*/, 1, 2,
             // Src: Sum:{ *:[i32] }:$sum - Complexity = 9
             // Dst: (ANY:{ *:[i32] } Sum:{ *:[i32] }:$sum)
/*     35*/ /*SwitchOpcode*/ 12, TARGET_VAL(ISD::CTPOP), // ->50
/*     38*/  OPC_RecordChild0, // #0 = $a
/*     39*/  OPC_CheckTypeI32,
/*     40*/  OPC_Coverage, COVERAGE_IDX_VAL(1),
             OPC_CaptureDeactivationSymbol,
             OPC_MorphNodeTo1None, TARGET_VAL(Finch::COUNT),
                  MVT::i32, 1/*#Ops*/, 0,
             // Src: (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
             // Dst: (COUNT:{ *:[i32] } GPR:{ *:[i32] }:$a)
/*     50*/ /*SwitchOpcode*/ 19, TARGET_VAL(ISD::SDIV), // ->72
/*     53*/  OPC_RecordChild0, // #0 = $a
/*     54*/  OPC_RecordChild1, // #1 = $b
/*     55*/  OPC_CheckTypeI32,
/*     56*/  OPC_EmitNode1None, TARGET_VAL(Finch::ONE),
                  MVT::i32, 1/*#Ops*/, 1, // Results = #2
/*     62*/  OPC_Coverage, COVERAGE_IDX_VAL(2),
             OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                  MVT::i32, 2/*#Ops*/, 0, 2,
             // Src: (sdiv:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b) - Complexity = 3
             // Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, (ONE:{ *:[i32] } ?:{ *:[i32] }:$b))
/*     72*/ /*SwitchOpcode*/ 19, TARGET_VAL(ISD::UDIV), // ->94
/*     75*/  OPC_RecordChild0, // #0 = $a
/*     76*/  OPC_RecordChild1, // #1 = $b
/*     77*/  OPC_CheckTypeI32,
/*     78*/  OPC_EmitNode1None, TARGET_VAL(Finch::ONE),
                  MVT::i32, 1/*#Ops*/, 1, // Results = #2
/*     84*/  OPC_Coverage, COVERAGE_IDX_VAL(3),
             OPC_MorphNodeTo1None, TARGET_VAL(Finch::TWO),
                  MVT::i32, 2/*#Ops*/, 0, 2,
             // Src: (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b) - Complexity = 3
             // Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, (ONE:{ *:[i32] } ?:{ *:[i32] }:$b))
/*     94*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::BITCAST), // ->108
/*     97*/  OPC_RecordChild0, // #0 = $a
/*     98*/  OPC_CheckChild0Type, MVT::v2i64,
/*    100*/  OPC_CheckType, MVT::v4i32,
/*    102*/  OPC_Coverage, COVERAGE_IDX_VAL(4),
             OPC_CompleteMatch, 1, 0,
              // Src: (bitconvert:{ *:[v4i32] } VPR:{ *:[v2i64] }:$a) - Complexity = 3
              // Dst: VPR:{ *:[v4i32] }:$a
/*    108*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 110 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 0
  // #OPC_RecordNode                           = 2
  // #OPC_RecordChild                          = 6
  // #OPC_RecordMemRef                         = 0
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 0
  // #OPC_MoveSibling                          = 0
  // #OPC_MoveParent                           = 0
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 0
  // #OPC_CheckPredicate                       = 0
  // #OPC_CheckOpcode                          = 0
  // #OPC_SwitchOpcode                         = 1
  // #OPC_CheckType                            = 6
  // #OPC_SwitchType                           = 0
  // #OPC_CheckChildType                       = 1
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 0
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 0
  // #OPC_CheckValueType                       = 0
  // #OPC_CheckComplexPat                      = 2
  // #OPC_CheckAndImm                          = 0
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 0
  // #OPC_EmitRegister                         = 0
  // #OPC_EmitConvertToTarget                  = 0
  // #OPC_EmitMergeInputChains                 = 0
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 2
  // #OPC_EmitNodeXForm                        = 0
  // #OPC_CompleteMatch                        = 1
  // #OPC_MorphNodeTo                          = 5

  #undef COVERAGE_IDX_VAL
  #undef TARGET_VAL
  SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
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
  {
    Result.resize(NextRes+2);
    bool Succeeded = selectSum(N, Result[NextRes+0].first, Result[NextRes+1].first);
    if (Succeeded)
       dbgs() << "\nCOMPLEX_PATTERN: selectSum\n" ;
    return Succeeded;
    }
  }
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
StringRef getPatternForIndex(unsigned Index) override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
StringRef DAGISEL_CLASS_COLONCOLON getPatternForIndex(unsigned Index)
#if DAGISEL_INLINE
  override
#endif
{
static const char *PATTERN_MATCH_TABLE[] = {
"Sum:{ *:[i32] }:$sum -> (ANY:{ *:[i32] } Sum:{ *:[i32] }:$sum)",
"(ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a) -> (COUNT:{ *:[i32] } GPR:{ *:[i32] }:$a)",
"(sdiv:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b) -> (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, (ONE:{ *:[i32] } ?:{ *:[i32] }:$b))",
"(udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b) -> (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, (ONE:{ *:[i32] } ?:{ *:[i32] }:$b))",
"(bitconvert:{ *:[v4i32] } VPR:{ *:[v2i64] }:$a) -> VPR:{ *:[v4i32] }:$a",

};
return StringRef(PATTERN_MATCH_TABLE[Index]);
}
#endif // GET_DAGISEL_BODY

#ifdef GET_DAGISEL_DECL
StringRef getIncludePathForIndex(unsigned Index) override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
StringRef DAGISEL_CLASS_COLONCOLON getIncludePathForIndex(unsigned Index)
#if DAGISEL_INLINE
  override
#endif
{
static const char *INCLUDE_PATH_TABLE[] = {
"coverage.td:6",
"coverage.td:10",
"coverage.td:16",
"coverage.td:17",
"coverage.td:7",

};
return StringRef(INCLUDE_PATH_TABLE[Index]);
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
