"""llvm-tblgen's command line."""

import os
import subprocess

import pytest

from tgbuild.build.arguments import parse_arguments

RECORDS = (
    "------------- Classes -----------------\n------------- Defs -----------------\ndef a {\n}\n"
)
WREN = ["-gen-register-info", "-I", "Wren", "Wren/Wren.td"]
SUFFIXES = ["", "Enums", "Header", "MCDesc", "TargetDesc"]


@pytest.fixture
def small(project):
    project.write("x.td", '#ifdef X\ninclude "a.td"\n#endif\n')
    project.write("sub dir/a.td", "def a;")
    return project


@pytest.mark.parametrize(
    "words",
    [
        ["x.td", "-DX", "-Isub dir"],
        ["--D", "X", "-I=sub dir", "-I", "nowhere", "-o", "-", "x.td"],
        ["-dump-json", "-D=X", "--I", "sub dir", "x.td", "--print-records", "-omit-comments=0"],
        ["@flags"],
    ],
)
def test_accepted_forms(small, words):
    small.write("flags", "-DX\r\n@more")
    small.write("more", '-I "sub dir" x.td')
    assert small.tblgen(*words).stdout == RECORDS


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["x.td", "-ofile"], "Unknown command line argument '-ofile'"),
        (["x.td", "-gen-dag-isle"], "Did you mean '-gen-dag-isel'?"),
        (["x.td", "-DX=1"], "invalid macro name `X=1`"),
        (["x.td", "y.td"], "Too many positional arguments"),
        (["x.td", "-d", "x.d"], "the option -d must be used together with -o"),
        (["x.td", "-omit-comments=maybe"], "invalid value for boolean argument"),
        (["gone.td"], "Could not open input file 'gone.td': No such file or directory"),
        (["x.td", "-o", "gone/x.inc"], "cannot write gone/x.inc"),
    ],
)
def test_refused_forms(small, words, message):
    result = small.tblgen(*words)
    assert result.returncode == 1
    assert message in result.stderr


def test_standard_input(project):
    assert project.tblgen(stdin=b"def a;").stdout == RECORDS
    assert project.tblgen("-", stdin=b"def a").stderr.startswith("<stdin>:1:6: error")


def test_register_info_writes_five_files_and_leaves_right_ones_alone(wren):
    words = [*WREN, "--write-if-changed", "-o", "WrenGenRegisterInfo.inc"]
    wren.tblgen(*words)
    names = [f"WrenGenRegisterInfo{suffix}.inc" for suffix in SUFFIXES]
    for name in names:
        assert wren.read(name) == wren.golden("Wren", name)
        os.utime(wren.folder / name, ns=(1, 1))
    wren.edit("Wren/WrenRegisters.td", "13, 9))", "13, 10))")
    wren.tblgen(*words)
    touched = [name for name in names if (wren.folder / name).stat().st_mtime_ns != 1]
    assert touched == ["WrenGenRegisterInfoTargetDesc.inc"]


def test_dev_null_discards_all_files(wren):
    assert wren.tblgen(*WREN, "-o", "/dev/null").returncode == 0
    assert not os.path.exists("/dev/nullEnums.inc")


def test_an_error_leaves_the_old_output(small):
    small.write("x.inc", "old")
    assert small.tblgen("x.td", "-DX", "-o", "x.inc").returncode == 1
    assert small.read("x.inc") == "old"


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_a_link_is_written_through(small, link):
    small.write("real", "old")
    link(small.folder / "real", small.folder / "x.inc")
    small.tblgen("x.td", "-DX", "-Isub dir", "-o", "x.inc")
    assert small.read("real") == RECORDS


def test_the_depfile_is_escaped_and_written_on_a_hit(small):
    for _ in range(2):
        small.tblgen("x.td", "-DX", "-Isub dir", "-o", "$x #1.inc", "-d", "x.d")
        assert small.read("x.d") == "$$x\\ \\#1.inc: sub\\ dir/a.td x.td\n"
        (small.folder / "x.d").unlink()


def test_a_new_file_that_shadows_an_include(small):
    small.tblgen("x.td", "-DX", "-Isub dir")
    small.write("a.td", "def b;")
    assert "def b" in small.tblgen("x.td", "-DX", "-Isub dir").stdout


def test_an_edit_that_keeps_size_and_time(project):
    for name in "ab":
        project.write("x.td", f"def {name};")
        os.utime(project.folder / "x.td", ns=(5, 5))
        assert f"def {name}" in project.tblgen("x.td").stdout


def test_an_unwritable_cache_does_not_fail_the_build(wren):
    words = ["-gen-dag-isel", "-I", "Wren", "Wren/Wren.td"]
    result = wren.tblgen(*words, TGBUILD_CACHE_DIR=str(wren.folder / "tgbuild.toml" / "cache"))
    assert (result.stdout, result.stderr) == (wren.golden("Wren", "WrenGenDAGISel.inc"), "")


def test_settings_come_from_the_nearest_config(project):
    project.write("tgbuild.toml", 'cache_dir = "kept"')
    project.tblgen(stdin=b"def a;", TGBUILD_CACHE_DIR=None)
    assert (project.folder / "kept" / "tgbuild-1").is_dir()


def test_a_hit_imports_no_evaluator(wren):
    wren.tblgen(*WREN)
    imports = wren.tblgen(*WREN, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "tgbuild.build.workspace" in imports
    for module in ("lark", "doit", "click", "rich", "tgbuild.records", "tgbuild.engine"):
        assert f" {module}" not in imports


def test_many_processes_on_one_input(wren):
    command = [
        *wren.command("tgbuild-tblgen"),
        "-gen-dag-isel",
        "-IWren",
        "-Iinclude",
        "Wren/Wren.td",
    ]
    options = {"cwd": wren.folder, "env": wren.environment(), "stdout": subprocess.PIPE}
    processes = [subprocess.Popen(command, **options) for _ in range(8)]
    outputs = {process.communicate()[0].decode() for process in processes}
    assert outputs == {wren.golden("Wren", "WrenGenDAGISel.inc")}


def test_each_use_of_a_list_option_adds_to_it():
    words = ["-combiners=A,B", "-class=X", "-combiners", "C", "-class=Y"]
    assert parse_arguments(words, "").options == {"combiners": "A,B,C", "class": "Y"}


def test_settings_in_a_file_with_windows_line_ends(project):
    project.write("tgbuild.toml", 'cache_dir = "kept"\r\n\r\n[target.T]\r\ntd = "x.td"\r\n')
    assert project.tblgen(stdin=b"def a;", TGBUILD_CACHE_DIR=None).stdout == RECORDS
    assert (project.folder / "kept" / "tgbuild-1").is_dir()
