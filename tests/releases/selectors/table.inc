unsigned char MatcherTable[] = {
/*     0*/ OPC_SwitchOpcode /*9 cases */, 11, TARGET_VAL(ISD::SUB),// ->15
/*     4*/  OPC_RecordChild0, // #0 = $a
/*     5*/  OPC_CheckChild1Integer, 3|128,1/*131*/, 
/*     8*/  OPC_CheckTypeI32,
/*     9*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                /*MVT::i32*/7, 1/*#Ops*/, 0, 
            // Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, -65:{ *:[i32] }) - Complexity = 8
            // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    15*/ /*SwitchOpcode*/ 11, TARGET_VAL(ISD::AND),// ->29
/*    18*/  OPC_CheckAndImm, 127|128,31/*4095*/, 
/*    21*/  OPC_RecordChild0, // #0 = $a
/*    22*/  OPC_CheckTypeI32,
/*    23*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                /*MVT::i32*/7, 1/*#Ops*/, 0, 
            // Src: (and:{ *:[i32] } GPR:{ *:[i32] }:$a, 4095:{ *:[i32] }) - Complexity = 8
            // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*    29*/ /*SwitchOpcode*/ 30, TARGET_VAL(ISD::STORE),// ->62
/*    32*/  OPC_RecordMemRef,
/*    33*/  OPC_RecordNode, // #0 = 'st' chained node
/*    34*/  OPC_MoveChild1,
/*    35*/  OPC_CheckOpcode, TARGET_VAL(ISD::LOAD),
/*    38*/  OPC_RecordMemRef,
/*    39*/  OPC_RecordNode, // #1 = 'ld' chained node
/*    40*/  OPC_CheckFoldableChainNode,
/*    41*/  OPC_RecordChild1, // #2 = $a
/*    42*/  OPC_CheckChild1TypeI32,
/*    43*/  OPC_CheckPredicate0,  // Predicate_unindexedload
/*    44*/  OPC_CheckPredicate1,  // Predicate_load
/*    45*/  OPC_CheckTypeI32,
/*    46*/  OPC_MoveParent,
/*    47*/  OPC_RecordChild2, // #3 = $b
/*    48*/  OPC_CheckChild2TypeI32,
/*    49*/  OPC_CheckPredicate2,  // Predicate_unindexedstore
/*    50*/  OPC_CheckPredicate3,  // Predicate_store
/*    51*/  OPC_EmitMergeInputChains, 2, 0, 1, 
/*    55*/  OPC_MorphNodeTo0, TARGET_VAL(Finch::COPY_WORD), 0|OPFL_Chain|OPFL_MemRefs,
                2/*#Ops*/, 2, 3, 
            // Src: (st (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>>, GPR:{ *:[i32] }:$b)<<P:Predicate_unindexedstore>><<P:Predicate_store>> - Complexity = 8
            // Dst: (COPY_WORD GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
/*    62*/ /*SwitchOpcode*/ 31, TARGET_VAL(ISD::SDIV),// ->96
/*    65*/  OPC_RecordChild0, // #0 = $a
/*    66*/  OPC_CheckChild1Integer, 2, 
/*    68*/  OPC_CheckTypeI32,
/*    69*/  OPC_EmitInteger32, 8|128,2/*264*/,  // 132 #1
/*    72*/  OPC_Scope, 7, /*->81*/ // 2 children in Scope
/*    74*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                 /*MVT::i32*/7, 2/*#Ops*/, 1, 0, 
             // Src: (sdiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] }) - Complexity = 8
             // Dst: (ANY:{ *:[i32] } Only229:{ *:[i32] }, ?:{ *:[i32] }:$a)
/*    81*/  /*Scope*/ 13, /*->95*/
/*    82*/   OPC_EmitNode1None, TARGET_VAL(Finch::ONE),
                 /*MVT::i32*/7, 1/*#Ops*/, 0,  // Results = #2
/*    88*/   OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                 /*MVT::i32*/7, 2/*#Ops*/, 1, 2, 
             // Src: (sdiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] }) - Complexity = 8
             // Dst: (ANY:{ *:[i32] } 132:{ *:[i32] }, (ONE:{ *:[i32] } ?:{ *:[i32] }:$a))
/*    95*/  0, /*End of Scope*/
/*    96*/ /*SwitchOpcode*/ 43, TARGET_VAL(ISD::CTPOP),// ->142
/*    99*/  OPC_RecordChild0, // #0 = $a
/*   100*/  OPC_CheckTypeI32,
/*   101*/  OPC_EmitInteger8, 3,  // -1 #1
/*   103*/  OPC_EmitInteger32, 0|128,1/*128*/,  // 64 #2
/*   106*/  OPC_EmitInteger64, 1,  // -9223372036854775808 #3
/*   108*/  OPC_EmitInteger, /*MVT::i1*/2, 3,  // -1 #4
/*   111*/  OPC_EmitRegisterI32, Finch::R0, // #5
/*   113*/  OPC_EmitRegister, /*MVT::f32*/12, Finch::F0, // #6
/*   116*/  OPC_EmitRegister, /*MVT::f32*/12, 0 /*zero_reg*/, // #7
/*   119*/  OPC_EmitStringInteger32, Finch::low, // #8
/*   121*/  OPC_EmitStringInteger32, Finch::Only200RegClassID, // #9
/*   123*/  OPC_EmitInteger32, 8|128,2/*264*/,  // 132 #10
/*   126*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                /*MVT::i32*/7, 11/*#Ops*/, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 
            // Src: (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
            // Dst: (ANY:{ *:[i32] } ?:{ *:[i32] }:$a, 255:{ *:[i8] }, 64:{ *:[i32] }, -9223372036854775808:{ *:[i64] }, 1:{ *:[i1] }, R0:{ *:[i32] }, F0:{ *:[f32] }, zero_reg:{ *:[f32] }, low:{ *:[i32] }, Only200:{ *:[i32] }, Only229:{ *:[i32] })
/*   142*/ /*SwitchOpcode*/ 12, TARGET_VAL(ISD::SIGN_EXTEND_INREG),// ->157
/*   145*/  OPC_RecordChild0, // #0 = $a
/*   146*/  OPC_MoveChild1,
/*   147*/  OPC_CheckValueType, /*MVT::i8*/5, 
/*   149*/  OPC_MoveParent,
/*   150*/  OPC_CheckTypeI32,
/*   151*/  OPC_MorphNodeTo1None, TARGET_VAL(Finch::ONE),
                /*MVT::i32*/7, 1/*#Ops*/, 0, 
            // Src: (sext_inreg:{ *:[i32] } GPR:{ *:[i32] }:$a, i8:{ *:[Other] }) - Complexity = 3
            // Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
/*   157*/ /*SwitchOpcode*/ 33, TARGET_VAL(ISD::BITCAST),// ->193
/*   160*/  OPC_RecordChild0, // #0 = $a
/*   161*/  OPC_SwitchType /*2 cases */, 21, /*MVT::i32*/7, // ->185
/*   164*/   OPC_Scope, 8, /*->174*/ // 2 children in Scope
/*   166*/    OPC_CheckChild0Type, /*MVT::f32*/12, 
/*   168*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  /*MVT::i32*/7, 1/*#Ops*/, 0, 
              // Src: (bitconvert:{ *:[i32] } FPR:{ *:[f32] }:$a) - Complexity = 3
              // Dst: (ANY:{ *:[i32] } ?:{ *:[f32] }:$a)
/*   174*/   /*Scope*/ 9, /*->184*/
/*   175*/    OPC_CheckChild0Type, /*MVT::nxv4i32*/37|128,1/*165*/, 
/*   178*/    OPC_MorphNodeTo1None, TARGET_VAL(Finch::ANY),
                  /*MVT::i32*/7, 1/*#Ops*/, 0, 
              // Src: (bitconvert:{ *:[i32] } Scalable:{ *:[nxv4i32] }:$a) - Complexity = 3
              // Dst: (ANY:{ *:[i32] } ?:{ *:[nxv4i32] }:$a)
/*   184*/   0, /*End of Scope*/
/*   185*/  /*SwitchType*/ 5, /*MVT::v4i32*/62, // ->192
/*   187*/   OPC_CheckChild0Type, /*MVT::v2i64*/81, 
/*   189*/   OPC_CompleteMatch, 1, 0, 
              // Src: (bitconvert:{ *:[v4i32] } VPR:{ *:[v2i64] }:$a) - Complexity = 3
              // Dst: VPR:{ *:[v4i32] }:$a
/*   192*/  0, // EndSwitchType
/*   193*/ /*SwitchOpcode*/ 19, TARGET_VAL(FinchISD::TRIPLE),// ->215
/*   196*/  OPC_RecordChild0, // #0 = $a
/*   197*/  OPC_CheckChild0TypeI32,
/*   198*/  OPC_CheckTypeI32,
/*   199*/  OPC_CheckTypeRes, 1, /*MVT::f32*/12, 
/*   202*/  OPC_CheckTypeRes, 2, /*MVT::i64*/8, 
/*   205*/  OPC_MorphNodeTo, TARGET_VAL(Finch::TRIPLE), 0,
                3/*#VTs*/, /*MVT::i32*/7, /*MVT::f32*/12, /*MVT::i64*/8, 1/*#Ops*/, 0, 
            // Src: (Triple:{ *:[i32] }:{ *:[f32] }:{ *:[i64] } GPR:{ *:[i32] }:$a) - Complexity = 3
            // Dst: (TRIPLE:{ *:[i32] }:{ *:[f32] }:{ *:[i64] } GPR:{ *:[i32] }:$a)
/*   215*/ /*SwitchOpcode*/ 6, TARGET_VAL(FinchISD::MARK),// ->224
/*   218*/  OPC_RecordChild0, // #0 = $a
/*   219*/  OPC_MorphNodeTo0None, TARGET_VAL(Finch::MARK),
                1/*#Ops*/, 0, 
            // Src: (Mark GPR:{ *:[i32] }:$a) - Complexity = 3
            // Dst: (MARK GPR:{ *:[i32] }:$a)
/*   224*/ 0, // EndSwitchOpcode
    0
  }; // Total Array size is 226 bytes

  // Opcode Histogram:
  // #OPC_Scope                                = 2
  // #OPC_RecordNode                           = 2
  // #OPC_RecordChild                          = 10
  // #OPC_RecordMemRef                         = 2
  // #OPC_CaptureGlueInput                     = 0
  // #OPC_MoveChild                            = 2
  // #OPC_MoveSibling                          = 0
  // #OPC_MoveParent                           = 2
  // #OPC_CheckSame                            = 0
  // #OPC_CheckChildSame                       = 0
  // #OPC_CheckPatternPredicate                = 0
  // #OPC_CheckPredicate                       = 4
  // #OPC_CheckOpcode                          = 1
  // #OPC_SwitchOpcode                         = 1
  // #OPC_CheckType                            = 9
  // #OPC_SwitchType                           = 1
  // #OPC_CheckChildType                       = 6
  // #OPC_CheckInteger                         = 0
  // #OPC_CheckChildInteger                    = 2
  // #OPC_CheckCondCode                        = 0
  // #OPC_CheckChild2CondCode                  = 0
  // #OPC_CheckValueType                       = 1
  // #OPC_CheckComplexPat                      = 0
  // #OPC_CheckAndImm                          = 1
  // #OPC_CheckOrImm                           = 0
  // #OPC_CheckImmAllOnesV                     = 0
  // #OPC_CheckImmAllZerosV                    = 0
  // #OPC_CheckFoldableChainNode               = 1
  // #OPC_EmitInteger                          = 6
  // #OPC_EmitStringInteger                    = 2
  // #OPC_EmitRegister                         = 3
  // #OPC_EmitConvertToTarget                  = 0
  // #OPC_EmitMergeInputChains                 = 1
  // #OPC_EmitCopyToReg                        = 0
  // #OPC_EmitNode                             = 1
  // #OPC_EmitNodeXForm                        = 0
  // #OPC_CompleteMatch                        = 1
  // #OPC_MorphNodeTo                          = 11

