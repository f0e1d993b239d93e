"""The wrappers around the sections of a generated file."""


def guarded(macro: str, body: str) -> str:
    """A section that an including file asks for by defining `macro`."""
    return f"#ifdef {macro}\n#undef {macro}\n\n{body}\n#endif // {macro}\n\n"


def in_namespace(name: str, body: str) -> str:
    return f"namespace {name} {{\n\n{body}\n}} // namespace {name}\n"


def in_tight_namespace(name: str, body: str) -> str:
    return f"namespace {name} {{\n{body}}} // end namespace {name}\n"


def with_long_literals(definition: str) -> str:
    """Keeps compilers from warning of the length of a string literal."""
    return f"""
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
{definition}
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

"""
