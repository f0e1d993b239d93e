/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* X86 Mnemonic tables                                                        *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {
namespace X86 {

#ifdef GET_X86_MNEMONIC_TABLES_H
#undef GET_X86_MNEMONIC_TABLES_H

bool isSTEP9(unsigned Opcode);
bool isSTEP18(unsigned Opcode);
bool isTWO WORDS(unsigned Opcode);
bool isSTEP0(unsigned Opcode);
bool isSTEP25(unsigned Opcode);
bool isSTEP22(unsigned Opcode);
bool isHOPCCX(unsigned Opcode);
bool isSTEP7(unsigned Opcode);
bool isSTEP23(unsigned Opcode);
bool isSTEP15(unsigned Opcode);
bool isSTEP14(unsigned Opcode);
bool isSTEP19(unsigned Opcode);
bool isSTEP4(unsigned Opcode);
bool isSTEP20(unsigned Opcode);
bool isSTEP5(unsigned Opcode);
bool isSTEP16(unsigned Opcode);
bool isSTEP24(unsigned Opcode);
bool isSTEP8(unsigned Opcode);
bool isSTEP6(unsigned Opcode);
bool isSTEP10(unsigned Opcode);
bool isSTEP13(unsigned Opcode);
bool isSTEP17(unsigned Opcode);
bool isSTEP21(unsigned Opcode);
bool isSTEP3(unsigned Opcode);
bool isSTEP1(unsigned Opcode);
bool isSTEP11(unsigned Opcode);
bool isSTEP12(unsigned Opcode);
bool isPUSH(unsigned Opcode);
bool isSTEP2(unsigned Opcode);
#endif // GET_X86_MNEMONIC_TABLES_H

#ifdef GET_X86_MNEMONIC_TABLES_CPP
#undef GET_X86_MNEMONIC_TABLES_CPP

bool isSTEP9(unsigned Opcode) {
	return Opcode == STEP9;
}

bool isSTEP18(unsigned Opcode) {
	return Opcode == STEP18;
}

bool isTWO WORDS(unsigned Opcode) {
	return Opcode == FORCED;
}

bool isSTEP0(unsigned Opcode) {
	return Opcode == STEP0;
}

bool isSTEP25(unsigned Opcode) {
	return Opcode == STEP25;
}

bool isSTEP22(unsigned Opcode) {
	return Opcode == STEP22;
}

bool isHOPCCX(unsigned Opcode) {
	return Opcode == HOP;
}

bool isSTEP7(unsigned Opcode) {
	return Opcode == STEP7;
}

bool isSTEP23(unsigned Opcode) {
	return Opcode == STEP23;
}

bool isSTEP15(unsigned Opcode) {
	return Opcode == STEP15;
}

bool isSTEP14(unsigned Opcode) {
	return Opcode == STEP14;
}

bool isSTEP19(unsigned Opcode) {
	return Opcode == STEP19;
}

bool isSTEP4(unsigned Opcode) {
	return Opcode == STEP4;
}

bool isSTEP20(unsigned Opcode) {
	return Opcode == STEP20;
}

bool isSTEP5(unsigned Opcode) {
	return Opcode == STEP5;
}

bool isSTEP16(unsigned Opcode) {
	return Opcode == STEP16;
}

bool isSTEP24(unsigned Opcode) {
	return Opcode == STEP24;
}

bool isSTEP8(unsigned Opcode) {
	return Opcode == STEP8;
}

bool isSTEP6(unsigned Opcode) {
	return Opcode == STEP6;
}

bool isSTEP10(unsigned Opcode) {
	return Opcode == STEP10;
}

bool isSTEP13(unsigned Opcode) {
	return Opcode == STEP13;
}

bool isSTEP17(unsigned Opcode) {
	return Opcode == STEP17;
}

bool isSTEP21(unsigned Opcode) {
	return Opcode == STEP21;
}

bool isSTEP3(unsigned Opcode) {
	return Opcode == STEP3;
}

bool isSTEP1(unsigned Opcode) {
	return Opcode == STEP1;
}

bool isSTEP11(unsigned Opcode) {
	return Opcode == STEP11;
}

bool isSTEP12(unsigned Opcode) {
	return Opcode == STEP12;
}

bool isPUSH(unsigned Opcode) {
	switch (Opcode) {
	case PUSH_FIRST:
	case PUSH16:
	case PUSH8:
		return true;
	}
	return false;
}

bool isSTEP2(unsigned Opcode) {
	return Opcode == STEP2;
}

#endif // GET_X86_MNEMONIC_TABLES_CPP

} // end namespace X86
} // end namespace llvm