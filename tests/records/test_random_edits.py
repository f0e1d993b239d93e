"""After any edit, updating a snapshot gives what evaluating from nothing gives."""

import random
import re
from pathlib import Path

import pytest

LANGUAGE = (Path(__file__).parent / "language.td").read_text()


def replace_one(rng, text, pattern, replacement):
    matches = list(re.finditer(pattern, text))
    if not matches:
        return text
    match = rng.choice(matches)
    return text[: match.start()] + replacement(match[0]) + text[match.end() :]


def edit(rng, text):
    lines = text.splitlines(keepends=True)
    line, other = rng.randrange(len(lines)), rng.randrange(len(lines) + 1)
    kind = rng.randrange(9)
    if kind == 0:
        del lines[line]
    elif kind == 1:
        lines.insert(other, lines.pop(line))
    elif kind == 2:
        lines.insert(
            other, re.sub(r"\b(defm? \w+)", rf"\1_{rng.randrange(9)}", lines[line], count=1)
        )
    elif kind == 3:
        lines.insert(other, "// A comment.\n")
    elif kind == 4:
        names = re.findall(r"\bdef (\w+) ", text) or ["none"]
        pattern = rf"\b({'|'.join(names)})\b"
        return replace_one(rng, text, pattern, lambda _: rng.choice(names))
    elif kind == 5:
        return replace_one(
            rng, text, r", Marker|(?<=: Node)\b", lambda old: "" if old else ", Marker"
        )
    elif kind == 6:
        return replace_one(rng, text, r" \}", lambda _: f" int Extra{rng.randrange(3)} = 1; }}")
    else:
        return replace_one(rng, text, r"\b\d+\b", lambda _: str(rng.randrange(12)))
    return "".join(lines)


def wander(rng, project, names, steps):
    """Yields after each edit, and is told whether the input is still valid."""
    history = [{name: project.read(name) for name in names}]
    for _ in range(steps):
        state = dict(history[-1] if rng.random() < 0.9 else rng.choice(history))
        for name in rng.choices(names, k=rng.choice([1, 1, 2])):
            state[name] = edit(rng, state[name])
        for name, text in state.items():
            project.write(name, text)
        yield lambda state=state: history.append(state)


@pytest.mark.parametrize("seed", range(6))
def test_records_and_messages_match_a_full_evaluation(project, evaluations, seed):
    project.write("x.td", LANGUAGE)
    valid = partial = 0
    for go_on_from_here in wander(random.Random(seed), project, ["x.td"], 150):
        updated = evaluations.incremental("x.td")
        assert updated == evaluations.from_nothing("x.td"), project.read("x.td")
        if updated.defs is not None:
            go_on_from_here()
            valid += 1
            partial += 0 < evaluations.statements < 20
    assert valid > 30
    assert partial > 15


def class_statement(rng, serial):
    """A statement that declares or defines one of four classes, or depends on their parents."""
    first, second, third = rng.sample("ABCD", 3)
    one, other = f"h.{first}s", f"h.{third}s"
    test = rng.choice(
        [
            f"!isa<list<{second}>>({one})",
            f"!isa<list<list<{second}>>>([{one}, {other}])",
            f"!isa<list<{second}>>(!if(1, {one}, {other}))",
            f'!exists<{second}>("{first.lower()}")',
            f"!size(!instances<{second}>())",
        ]
    )
    user = rng.randrange(2)
    return rng.choice(
        [
            f"class {first};",
            f"class {first} : {second};",
            f"class {first} : {second};",
            f"class {first} : {second}, {third};",
            f"class {first} {{ int F = {serial}; }}",
            f"def {first.lower()} : {first};",
            f"def u{serial} {{ int X = {test}; }}",
            f"if {test} then def yes{serial}; else def no{serial};",
            f"class User{user} {{ int X = {test}; }}",
            f"def u{serial} : User{user};",
            f"def u{serial} {{ list<{second}> X = {one}; }}",
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_edits_to_classes_that_are_declared_early(project, evaluations, seed):
    rng = random.Random(seed)
    lines = [f"class {name};" for name in "ABCD"]
    lines.append("def h { list<A> As = []; list<B> Bs = []; list<C> Cs = []; list<D> Ds = []; }")
    valid = partial = 0
    for serial in range(250):
        edited = lines.copy()
        kind = rng.choice(["add", "add", "delete", "move", "replace"])
        line = class_statement(rng, serial)
        if kind != "add" or len(edited) > 20:
            removed = edited.pop(rng.randrange(len(edited)))
            line = removed if kind == "move" else line
        if kind != "delete":
            edited.insert(rng.randint(min(3, len(edited)), len(edited)), line)
        if not any(each.startswith("def h") for each in edited):
            continue
        project.write("x.td", "\n".join(edited))
        updated = evaluations.incremental("x.td")
        assert updated == evaluations.from_nothing("x.td"), (lines, edited)
        if updated.defs is not None:
            lines = edited
            valid += 1
            partial += 0 < evaluations.statements < len(lines)
    assert valid > 60
    assert partial > 5


@pytest.mark.parametrize(("target", "seed"), [("Wren", 1), ("Heron", 2)])
def test_outputs_of_the_samples_match_a_cold_build(project, target, seed):
    project.add_sample(target)
    actions = ["register-info", "dag-isel", "fast-isel", "global-isel", "compress-inst-emitter"]
    project.configure(f"{target}/{target}.td", {f"{a}.inc": [f"-gen-{a}"] for a in actions})
    names = sorted(f"{target}/{path.name}" for path in (project.folder / target).glob("*.td"))

    def build(cache):
        result = project.run(
            "tgbuild", "build", "-j1", TGBUILD_CACHE_DIR=str(project.folder / cache)
        )
        files = {path.name: path.read_bytes() for path in project.folder.glob("out/*")}
        return result.returncode, result.stderr, files

    valid = 0
    for step, go_on_from_here in enumerate(wander(random.Random(seed), project, names, 25)):
        updated = build("cache")
        if updated[0] == 0:
            for path in project.folder.glob("out/*"):
                path.unlink()
            go_on_from_here()
            valid += 1
        assert updated == build(f"cold{step}")
    assert valid > 5
