"""Changes of case that leave all but ASCII letters alone, as LLVM's do."""


def upper_case(text: str) -> str:
    return text.upper() if text.isascii() else text.encode().upper().decode()


def lower_case(text: str) -> str:
    return text.lower() if text.isascii() else text.encode().lower().decode()
