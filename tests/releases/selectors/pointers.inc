unsigned char MatcherTable[] = {
/*     0*/ OPC_SwitchOpcode /*3 cases */, 28, TARGET_VAL(ISD::LOAD),// ->32
/*     4*/  OPC_RecordMemRef,
/*     5*/  OPC_RecordNode, // #0 = 'ld' chained node
/*     6*/  OPC_RecordChild1, // #1 = $p
/*     7*/  OPC_CheckPredicate0,  // Predicate_unindexedload
/*     8*/  OPC_CheckTypeI32,
/*     9*/  OPC_Scope, 9, /*->20*/ // 2 children in Scope
/*    11*/   OPC_CheckPredicate1,  // Predicate_load
/*    12*/   OPC_EmitMergeInputChains1_0,
/*    13*/   OPC_MorphNodeTo1, TARGET_VAL(Plover::LOAD), 0|OPFL_Chain|OPFL_MemRefs,
                 /*MVT::i32*/7, 1/*#Ops*/, 1, 
             // Src: (ld:{ *:[i32] } pointer:{ *:[iPTR] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 4
             // Dst: (LOAD:{ *:[i32] } pointer:{ *:[iPTR] }:$p)
/*    20*/  /*Scope*/ 10, /*->31*/
/*    21*/   OPC_CheckPredicate2,  // Predicate_sextload
/*    22*/   OPC_CheckPredicate3,  // Predicate_sextloadi8
/*    23*/   OPC_EmitMergeInputChains1_0,
/*    24*/   OPC_MorphNodeTo1, TARGET_VAL(Plover::BYTE), 0|OPFL_Chain|OPFL_MemRefs,
                 /*MVT::i32*/7, 1/*#Ops*/, 1, 
             // Src: (ld:{ *:[i32] } narrow_pointer:{ *:[iPTR] }:$p)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>> - Complexity = 4
             // Dst: (BYTE:{ *:[i32] } ?:{ *:[i32] }:$p)
/*    31*/  0, /*End of Scope*/
/*    32*/ /*SwitchOpcode*/ 8, TARGET_VAL(ISD::CTPOP),// ->43
/*    35*/  OPC_RecordChild0, // #0 = $p
/*    36*/  OPC_MorphNodeTo1None, TARGET_VAL(Plover::NEXT),
                /*MVT::iPTR*/126|128,3/*510*/, 1/*#Ops*/, 0, 
            // Src: (ctpop:{ *:[iPTR] } pointer:{ *:[iPTR] }:$p) - Complexity = 3
            // Dst: (NEXT:{ *:[iPTR] } pointer:{ *:[iPTR] }:$p)
/*    43*/ /*SwitchOpcode*/ 10, TARGET_VAL(ISD::SUB),// ->56
/*    46*/  OPC_RecordChild0, // #0 = $a
/*    47*/  OPC_RecordChild1, // #1 = $b
/*    48*/  OPC_CheckTypeI32,
/*    49*/  OPC_MorphNodeTo1None, TARGET_VAL(Plover::TWO),
                /*MVT::i32*/7, 2/*#Ops*/, 0, 1, 
            // Src: (sub:{ *:[i32] } R:{ *:[i32] }:$a, R:{ *:[i32] }:$b) - Complexity = 3
            // Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
/*    56*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 58 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 1
  // #OPC_RecordNode                           = 1
  // #OPC_RecordChild                          = 4
  // #OPC_RecordMemRef                         = 1
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 0
  // #OPC_MoveSibling                          = 0
  // #OPC_MoveParent                           = 0
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 0
  // #OPC_CheckPredicate                       = 4
  // #OPC_CheckOpcode                          = 0
  // #OPC_SwitchOpcode                         = 1
  // #OPC_CheckType                            = 2
  // #OPC_SwitchType                           = 0
  // #OPC_CheckChildType                       = 0
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 0
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 0
  // #OPC_CheckValueType                       = 0
  // #OPC_CheckComplexPat                      = 0
  // #OPC_CheckAndImm                          = 0
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 0
  // #OPC_EmitInteger                          = 0
  // #OPC_EmitStringInteger                    = 0
  // #OPC_EmitRegister                         = 0
  // #OPC_EmitConvertToTarget                  = 0
  // #OPC_EmitMergeInputChains                 = 2
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 0
  // #OPC_EmitNodeXForm                        = 0
  // #OPC_CompleteMatch                        = 0
  // #OPC_MorphNodeTo                          = 4

