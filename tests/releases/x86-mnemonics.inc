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

bool isSET(unsigned Opcode);
bool isJUMP(unsigned Opcode);
#endif // GET_X86_MNEMONIC_TABLES_H

#ifdef GET_X86_MNEMONIC_TABLES_CPP
#undef GET_X86_MNEMONIC_TABLES_CPP

bool isSET(unsigned Opcode) {
	switch (Opcode) {
	case SETZUCCm:
	case SETlong:
	case SETshort:
		return true;
	}
	return false;
}

bool isJUMP(unsigned Opcode) {
	switch (Opcode) {
	case TAILJMPm:
	case TAILJMPr:
		return true;
	}
	return false;
}

#endif // GET_X86_MNEMONIC_TABLES_CPP

} // end namespace X86
} // end namespace llvm