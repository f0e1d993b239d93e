"""`tgbuild coverage`, on the input that has a pattern for each way of being left out."""

import json
import re
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def skips(project):
    for name in ("Pipit.td", "skips.td"):
        shutil.copy(HERE / name, project.folder)
    project.configure("skips.td", {"G.inc": ["-gen-global-isel"]})
    return project


def coverage(project, *arguments):
    result = project.run("tgbuild", "coverage", *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def patterns(project):
    return json.loads(coverage(project, "--json"))["patterns"]


def test_summary_counts_and_groups(skips):
    text = coverage(skips)
    assert text.startswith(
        "Pipit: 21 patterns\n"
        "  DAG selector  takes 20 (95%)\n"
        "  FastISel      takes 5 (23%)\n"
        "  GlobalISel    takes 2 (9%)\n"
    )
    assert (
        "Left out of GlobalISel:\n"
        "      2  unsupported type for Src operand (<tree>)\n"
        "           skips.td:31\n"
        "           skips.td:32\n"
        "      1  "
    ) in text
    assert "not mapped to GlobalISel\n           skips.td:24, from skips.td:27\n" in text


def test_summary_shows_the_busiest_places_only(skips):
    lines = [f"def : Pat<(i32 (alien (i32 {n}))), (CONST {n})>;\n" for n in range(6)]
    loop = "foreach n = 10...12 in def : Pat<(i32 (alien (i32 n))), (CONST n)>;\n"
    skips.write("skips.td", skips.read("skips.td") + "".join(lines) + loop)
    group = coverage(skips).partition("Left out of GlobalISel:\n")[2].splitlines()
    assert group[0].startswith("     10  Pattern operator lacks an equivalent Instruction")
    assert group[1].strip() == "skips.td:59 (3 patterns)"
    assert group[6].strip() == "and 3 more places"


def test_reasons_are_those_that_llvm_tblgen_warns_of(skips):
    warned = re.findall(
        r":(\d+):\d+: warning: Skipped pattern: (.*)", (HERE / "skips.err").read_text()
    )
    silent = {9: "GISelShouldIgnore", 12: "bf16", 50: "null_frag"}
    reasons = {
        entry["line"]: entry["global_isel"]["reason"]
        for entry in patterns(skips)
        if not entry["global_isel"]["taken"]
    }
    for line, word in silent.items():
        assert word in reasons.pop(line)
    assert reasons == {int(line): reason for line, reason in warned}


def test_json_entry(skips):
    entry = next(entry for entry in patterns(skips) if entry["line"] == 25)
    assert re.fullmatch(r"(anonymous_\d+)+", entry.pop("name"))
    assert entry.pop("global_isel")["taken"] is False
    assert entry == {
        "file": "skips.td",
        "line": 25,
        "instantiated_at": [{"file": "skips.td", "line": 27}],
        "source": "(ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_odd>>",
        "result": "(ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)",
        "condition": "",
        "is_variant": False,
        "dag_isel": {"taken": True, "reason": None},
        "fast_isel": {"taken": False, "reason": "the node has a predicate"},
    }


def test_variants_have_verdicts_of_their_own(skips):
    added = "def : Pat<(add GPR:$a, (i32 (alien GPR:$b))), (TWO GPR:$a, GPR:$b)>;\n"
    skips.edit("skips.td", "// No selector", added + "// No selector")
    forms = [entry for entry in patterns(skips) if entry["line"] == 49]
    assert [entry["is_variant"] for entry in forms] == [False, True]
    assert all("ALIEN" in entry["global_isel"]["reason"] for entry in forms)


def test_rule_that_stops_the_selector_is_not_taken(skips):
    added = "def : Pat<(sub GPR:$a, timm:$b), (WITH GPR:$a, (Negated timm:$b))>;\n"
    skips.edit("skips.td", "// No selector", added + "// No selector")
    verdict = next(entry for entry in patterns(skips) if entry["line"] == 49)["global_isel"]
    assert verdict == {"taken": False, "reason": "error: Instruction b was not declared in matcher"}


def test_lines_follow_an_edit(skips):
    before = [entry["line"] for entry in patterns(skips)]
    skips.write("skips.td", "\n" + skips.read("skips.td"))
    assert [entry["line"] for entry in patterns(skips)] == [line + 1 for line in before]


def test_json_is_valid_whatever_the_input_holds(skips):
    skips.write("Pipit.td", skips.read("Pipit.td").encode().replace(b"isSmall", b"\xff\xc3\xa9"))
    (skips.folder / "skips.td").rename(skips.folder / "пропуски.td")
    skips.configure("пропуски.td", {"G.inc": ["-gen-global-isel"]})
    entry = next(entry for entry in patterns(skips) if entry["condition"])
    assert (entry["file"], entry["condition"]) == ("пропуски.td", "(\ufffdé(MF))")
