"""The cache's limit, `tgbuild cache`, and one cache for several worktrees."""

import os
import shutil
import time

import pytest

from tgbuild.build.project.scaffold import DODO
from tgbuild.build.settings import size_in_bytes
from tgbuild.store.files import Store

SELECTOR = ["-gen-dag-isel", "Wren/Wren.td", "-IWren", "-Iinclude", "-o", "x.inc"]


def size(project):
    return sum(-(-path.stat().st_size // 4096) * 4096 for path in project.entries())


def cache(project, *words, **environment):
    result = project.run("tgbuild", "cache", *words, **environment)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize(
    ("text", "value"), [("0", 0), ("1.5k", 1536), ("2 MB", 2 << 20), ("3GiB", 3 << 30)]
)
def test_sizes(text, value):
    assert size_in_bytes(text) == value


@pytest.mark.parametrize("command", [["doit"], ["tgbuild", "build"], ["tgbuild-tblgen", *SELECTOR]])
def test_every_program_keeps_to_the_limit(wren, command):
    wren.write("dodo.py", DODO)
    wren.edit("tgbuild.toml", "[target.T]", 'cache_size = "100K"\n[target.T]')
    assert wren.run(*command).returncode == 0
    store = Store(str(wren.cache))
    for _ in range(600):  # On a slow disk, eviction outlasts the build.
        time.sleep(0.1 * (store.usage() > 100 * 1024))
    assert 0 < size(wren) <= 100 * 1024
    wren.edit("Wren/Wren.td", ": Target;", ": Target { int Unread = 1; }")
    wren.build()
    assert wren.is_golden()


def test_a_lost_count_is_made_again(wren):
    wren.build()
    store = Store(str(wren.cache))
    os.unlink(store.usage_path)
    wren.edit("Wren/Wren.td", ": Target;", ": Target; // A comment.")
    wren.build()
    assert store.usage() == size(wren)


def test_the_least_recently_used_goes_first(project):
    for name in "abc":
        project.write(f"{name}.td", f"def {name};\n")
        project.configure(f"{name}.td", {"x.inc": ["-print-records"]})
        project.build()
    project.configure("a.td", {"x.inc": ["-print-records"]})
    assert project.build()["outputs"] == {"x.inc": "restored"}
    cache(project, "prune", "--size=12K")  # The list of paths, the result, and its blob.
    shutil.rmtree(project.folder / "out")
    assert project.build()["outputs"] == {"x.inc": "restored"}
    project.configure("c.td", {"x.inc": ["-print-records"]})
    assert project.build()["outputs"] == {"x.inc": "ran"}


def test_stats_check_and_clear(wren):
    assert "0 entries, 0.0 MiB\nlimit    5.0 GiB" in cache(wren, "stats")
    assert cache(wren, "clear") == "deleted 0 entries, 0.0 MiB\n"
    assert not wren.cache.exists()
    wren.build()
    first, second, *rest = wren.entries()
    assert f"holds    {len(rest) + 2} entries" in cache(wren, "stats")
    assert cache(wren, "prune").startswith("deleted 0 entries")
    first.write_bytes(second.read_bytes())
    second.write_bytes(b"")
    assert ": 2 damaged\ndeleted 2 entries" in cache(wren, "check")
    assert wren.entries() == rest
    assert cache(wren, "clear").startswith(f"deleted {len(rest)} entries")
    assert wren.entries() == []


def test_only_own_files_are_touched_wherever_the_setting_points(wren):
    here = {"TGBUILD_CACHE_DIR": str(wren.folder)}
    wren.build(**here)
    name = "0" * 30
    for path in [f"00/{name}", "lock", "usage", "tgbuild-1/notes", "tgbuild-1/00/notes.tmp"]:
        wren.write(path, "mine")
    wren.write(f"tgbuild-1/00/{'1' * 30}/{name}", "mine")
    (wren.folder / "tgbuild-1/00" / name).symlink_to(wren.folder / "lock")
    shutil.rmtree(wren.folder / "tgbuild-1/01", ignore_errors=True)
    (wren.folder / "tgbuild-1/01").symlink_to(wren.folder / "00")
    (wren.folder / "tgbuild-1/usage").unlink()
    (wren.folder / "tgbuild-1/usage").symlink_to(wren.folder / "usage")

    def own():
        return {p for p in wren.folder.rglob("*") if p.is_file() and p.read_bytes() == b"mine"}

    before = own()
    for words in (["check"], ["prune", "--size=4K"], ["clear"]):
        cache(wren, *words, **here)
    assert own() == before
    assert "holds    0 entries" in cache(wren, "stats", **here)
    assert wren.is_golden()


def test_what_a_killed_writer_left_goes_once_it_is_old(wren):
    wren.build()
    old, young = [wren.entries()[0].with_suffix(f".7-0000000{n}.tmp") for n in (1, 2)]
    old.write_text("half")
    young.write_text("half")
    os.utime(old, (1, 1))
    assert cache(wren, "prune").startswith("deleted 1 entry")
    assert young.exists()


def test_without_a_configuration_it_is_the_users_cache(project):
    settings = {"TGBUILD_CACHE_DIR": None, "XDG_CACHE_HOME": str(project.folder / "home")}
    project.tblgen(stdin=b"def X;", **settings)
    said = cache(project, "stats", **settings)
    assert f"{project.folder}/home/tgbuild/" in said
    assert "holds    0 " not in said


@pytest.mark.parametrize("words", [["prune", "--size=5"], ["prune", "--size=-1G"], ["purge"]])
def test_wrong_arguments(wren, words):
    wren.build()
    entries = wren.entries()
    assert wren.run("tgbuild", "cache", *words).returncode == 1
    assert wren.entries() == entries


def test_a_second_worktree_builds_from_the_firsts_entries_and_edits_go_on_from_them(wren):
    cold = wren.build()
    other = wren.worktree("another name")
    other.cache = wren.cache
    root = other.folder / "Wren/Wren.td"
    other.configure(str(root), {"WrenGenDAGISel.inc": ["-gen-dag-isel"]})
    report = other.build()
    assert (report["outputs"], report["statements"]) == ({"WrenGenDAGISel.inc": "restored"}, 0)
    other.edit("Wren/Wren.td", ": Target;", ": Target { int Unread = 1; }")
    report = other.build()
    assert report["outputs"] == {"WrenGenDAGISel.inc": "current"}
    assert 0 < report["statements"] < cold["statements"] / 10
    assert other.is_golden()


def test_an_output_that_prints_paths_is_not_shared_between_worktrees(wren):
    other = wren.worktree("other")
    other.cache = wren.cache
    for each in (wren, other):
        words = ["-gen-dag-isel", "-instrument-coverage", f"-I{each.folder}/Wren", "Wren/Wren.td"]
        assert f'"{each.folder}/Wren/WrenPatterns.td:' in each.tblgen(*words).stdout


def test_macros_that_choose_between_equal_statements_give_other_lines(project):
    project.write("x.td", "#ifdef A\ndef X;\n#else\ndef X;\n#endif\n")
    assert '"x.td:2"' in project.tblgen("-dump-json", "-DA", "x.td").stdout
    assert '"x.td:4"' in project.tblgen("-dump-json", "x.td").stdout


@pytest.mark.parametrize("command", ["stats", "check", "clear", "prune"])
def test_a_cache_that_cannot_be_read_is_not_called_empty(project, command):
    project.write("cache/tgbuild-1", "A file, which not even root can list.")
    result = project.run("tgbuild", "cache", command)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == f"error: {project.cache}/tgbuild-1: Not a directory\n"
