"""How releases differ in the language and the front end's reports."""

from enum import auto

from tgbuild.releases.capabilities import Capability


class Language(Capability):
    # There are `!getdagopname` and `!setdagopname`, and `!con` keeps the name of an operator.
    # Otherwise `!con` drops it.
    DAG_OPERATOR_NAMES = auto()
    # `!getop` and `!setop` are unknown. Otherwise they stand for `!getdagop` and `!setdagop`.
    DROPS_SHORT_DAG_OPERATORS = auto()
    # A shift by less than 0 or more than 63 is an error. Otherwise the count wraps at 64.
    CHECKS_SHIFTS = auto()
    # A string field that is unset is reported as such. Otherwise it is said to be missing.
    REPORTS_UNSET_STRINGS = auto()
