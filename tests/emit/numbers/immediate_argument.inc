     /* 1557 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/3, GIMT_Encode8(5),
