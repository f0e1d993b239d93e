"""The cases of a `switch`, where labels with the same body share it."""

Cases = dict[str, list[str]]
"""The labels of each body."""


def add_case(cases: Cases, body: str, label: str) -> None:
    labels = cases.get(body)
    if labels is None:
        cases[body] = [label]
    else:
        labels.append(label)


def merged_cases(parts: list[Cases]) -> Cases:
    merged: Cases = {}
    for part in parts:
        for body, labels in part.items():
            merged.setdefault(body, []).extend(labels)
    return merged


def render_cases(cases: Cases) -> str:
    """Bodies are sorted by their text."""
    blocks: list[str] = []
    for body in sorted(cases):
        labels = ":\n    case ".join(cases[body])
        blocks.append(f"    case {labels}: {{\n{body}      break;\n    }}\n")
    return "".join(blocks)
