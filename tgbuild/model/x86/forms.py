"""The values of `FormBits`. A form says which part of an instruction holds which operand.

Most forms have a ModRM byte after the opcode. Its field `reg` holds a register or three more bits
of the opcode. Its field `r/m` holds a register if the top two bits are set, and else an address.
"""

from typing import Final

PSEUDO: Final = 0

# Without a ModRM byte.
RAW: Final = 1
ADDED_REGISTER: Final = 2  # A register's number is added to the opcode.
RAW_OFFSET: Final = 3
RAW_SOURCE: Final = 4
RAW_DESTINATION: Final = 5
RAW_DESTINATION_SOURCE: Final = 6
RAW_IMMEDIATE_8: Final = 7
RAW_IMMEDIATE_16: Final = 8
ADDED_CONDITION: Final = 9  # A condition code is added to the opcode, as in all forms with `CC`.
PREFIX_BYTE: Final = 10

# With an address in `r/m`. In `ONLY_*`, `reg` is ignored.
TO_MEMORY_CC: Final = 19
TO_MEMORY_VVVV_LAST_CC: Final = 20
FROM_MEMORY_SIB: Final = 22
TO_MEMORY_SIB: Final = 23
TO_MEMORY: Final = 24
FROM_MEMORY: Final = 25
FROM_MEMORY_VVVV_LAST: Final = 26
FROM_MEMORY_FOURTH: Final = 27
FROM_MEMORY_CC: Final = 28
ONLY_MEMORY_CC: Final = 30
ONLY_MEMORY: Final = 31
EXTENDED_MEMORY: Final = 32  # Plus the value of `reg`.

# With a register in `r/m`.
TO_REGISTER_CC: Final = 18
TO_REGISTER: Final = 40
FROM_REGISTER: Final = 41
FROM_REGISTER_VVVV_LAST: Final = 42
FROM_REGISTER_FOURTH: Final = 43
FROM_REGISTER_CC: Final = 44
ONLY_REGISTER_CC: Final = 46
ONLY_REGISTER: Final = 47
EXTENDED_REGISTER: Final = 48  # Plus the value of `reg`.

# With the top two bits set, and no operand in `r/m`.
ONLY_REG_FIELD: Final = 21  # `r/m` is 0.
EXTENDED_BARE: Final = 56  # Plus the value of `reg`.
FIXED_MODRM: Final = 64  # Plus the low six bits of the byte.

# For each form with a register in `r/m`, the one that has an address there instead.
MEMORY_TWINS: Final = {
    TO_REGISTER: TO_MEMORY,
    FROM_REGISTER: FROM_MEMORY,
    FROM_REGISTER_VVVV_LAST: FROM_MEMORY_VVVV_LAST,
    FROM_REGISTER_FOURTH: FROM_MEMORY_FOURTH,
    FROM_REGISTER_CC: FROM_MEMORY_CC,
    ONLY_REGISTER_CC: ONLY_MEMORY_CC,
    ONLY_REGISTER: ONLY_MEMORY,
    **{EXTENDED_REGISTER + reg: EXTENDED_MEMORY + reg for reg in range(8)},
}
