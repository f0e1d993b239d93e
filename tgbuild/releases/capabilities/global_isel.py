"""How releases differ in GlobalISel's selector and combiners."""

from enum import auto

from tgbuild.releases.capabilities import Capability


class GlobalISel(Capability):
    # A number in the table is cut to the width of its field, and has no sign. Without it, the
    # number is printed as it is, and a cast or the encoding macros cut it.
    UNSIGNED_TABLE_NUMBERS = auto()
    # C++ code stays in a rule that captures operands for it. Without it, the code may be hoisted
    # like any other condition, and so run before they are captured.
    CODE_WAITS_FOR_CAPTURES = auto()
