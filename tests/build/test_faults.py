"""Signals, full disks, saves during a build, and upgrades."""

import os
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

import tgbuild
from tgbuild.build.outputs.files import backdate
from tgbuild.build.project.scaffold import DODO
from tgbuild.syntax.limits import FILE_BYTES

REGISTERS = ["-gen-register-info", "Wren/Wren.td", "-IWren", "-o", "out/WrenGenRegisterInfo.inc"]
BUILDS = pytest.mark.parametrize("command", [["doit", "-n", "2"], ["tgbuild", "build", "-j2"]])


@pytest.fixture
def real(project):
    return {"TGBUILD_LLVM_TBLGEN": project.install("bin/tblgen", "22.1"), "TGBUILD_VERIFY": "never"}


def wait_for_calls(project, count):
    log = project.folder / "calls"
    for _ in range(6000):
        if log.exists() and len(log.read_text().split()) >= count:
            return
        time.sleep(0.01)
    pytest.fail("llvm-tblgen was not called")


def start_stalled(project, real, command):
    """A build with two workers, each of which waits for its llvm-tblgen."""
    project.write("x.td", "def stall;\n")
    project.write("dodo.py", DODO)
    project.configure("x.td", {"a.inc": ["-gen-vt"], "b.inc": ["-gen-attrs"]})
    (project.folder / "tmp").mkdir()
    build = project.start(*command, TMPDIR=str(project.folder / "tmp"), **real)
    wait_for_calls(project, 2)
    return build


def finish(project, real, build):
    """Reading stderr to its end waits for every worker."""
    try:
        said = build.communicate(timeout=60)[1]
    finally:
        project.write("go", "")
    assert "Traceback" not in said
    assert not (project.folder / "out").exists()
    assert set(project.build(**real)["outputs"].values()) == {"delegated"}
    return said


@BUILDS
def test_a_killed_worker_ends_the_build(project, real, command):
    build = start_stalled(project, real, command)
    workers = subprocess.check_output(["pgrep", "-P", str(build.pid)]).split()
    os.kill(int(workers[0]), signal.SIGKILL)
    assert "error: a worker process was killed" in finish(project, real, build)
    assert build.returncode == 1


@BUILDS
def test_workers_end_with_a_killed_build_and_write_nothing(project, real, command):
    build = start_stalled(project, real, command)
    build.kill()
    finish(project, real, build)


@BUILDS
@pytest.mark.parametrize("send", [os.killpg, os.kill])
def test_ctrl_c(project, real, command, send):
    build = start_stalled(project, real, command)
    send(build.pid, signal.SIGINT)
    assert finish(project, real, build).strip() == ""
    assert build.returncode == -signal.SIGINT
    assert os.listdir(project.folder / "tmp") == []


def files_end_at(size):
    """As on a full disk, a write fails halfway."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_full_disk_leaves_all_of_a_backends_old_files(wren):
    wren.build()
    wren.edit("Wren/WrenRegisters.td", "def GPR ", 'def More : Register<"more">;\ndef GPR ')
    sizes = sorted(path.stat().st_size for path in wren.folder.glob("out/*RegisterInfo*"))
    result = wren.tblgen(*REGISTERS, before=files_end_at(sizes[-1] - 1))
    assert result.returncode == 1
    assert "error: cannot write out/WrenGenRegisterInfo" in result.stderr
    assert wren.is_golden()
    wren.build()
    assert "More" in wren.read("out/WrenGenRegisterInfoEnums.inc")


def test_a_full_cache_does_not_fail_the_build(wren):
    words = ["-gen-dag-isel", "Wren/Wren.td", "-IWren"]
    for limit in (0, 300, 3000, 1 << 30):
        printed = wren.tblgen(*words, before=files_end_at(limit)).stdout
        assert printed == wren.golden("Wren", "WrenGenDAGISel.inc")
    assert not list(wren.cache.rglob("*.tmp"))


def test_a_full_standard_output(project):
    def redirect():
        os.dup2(os.open("/dev/full", os.O_WRONLY), 1)

    result = project.tblgen(stdin=b"def X;", before=redirect)
    assert (result.returncode, result.stderr.count("No space left on device")) == (1, 1)


def test_half_a_hard_linked_output_stops_the_compiler_and_looks_old(wren):
    wren.write("x.inc", "old")
    os.link(wren.folder / "x.inc", wren.folder / "link.inc")
    words = ["-gen-dag-isel", "Wren/Wren.td", "-IWren", "-o", "x.inc"]
    assert wren.tblgen(*words, before=files_end_at(1000)).returncode == 1
    assert wren.read("link.inc").startswith("#error ")
    assert (wren.folder / "x.inc").stat().st_mtime < (wren.folder / "Wren/Wren.td").stat().st_mtime
    wren.tblgen(*words)
    assert wren.read("link.inc") == wren.golden("Wren", "WrenGenDAGISel.inc")


def test_the_main_file_is_replaced_last(wren):
    """Make takes it for all five."""
    (wren.folder / "out/WrenGenRegisterInfoEnums.inc").mkdir(parents=True)
    assert wren.tblgen(*REGISTERS).returncode == 1
    assert not (wren.folder / "out/WrenGenRegisterInfo.inc").exists()


def test_the_next_build_removes_a_killed_ones_half_written_file(wren):
    with subprocess.Popen(["true"]) as dead:
        pass
    wren.write(f"out/WrenGenDAGISel.inc.{dead.pid}-0123abcd.tmp", "half")
    wren.write(f"out/WrenGenDAGISel.inc.{os.getpid()}-0123abcd.tmp", "being written")
    wren.build()
    assert [path.read_text() for path in wren.folder.glob("out/*.tmp")] == ["being written"]


def test_an_input_that_is_saved_during_a_call_is_built_again(project, real):
    project.write("x.td", "def stall;\n")
    call = project.start("tgbuild-tblgen", "-gen-vt", "x.td", "-o", "x.inc", **real)
    wait_for_calls(project, 1)
    project.write("x.td", "def warn;\n")
    project.write("go", "")
    assert call.communicate(timeout=60)[1] == "warning: take care\n"
    assert call.returncode == 0
    assert (project.folder / "x.inc").stat().st_mtime >= (project.folder / "x.td").stat().st_mtime


def test_a_backdated_output_is_written_again_although_its_bytes_are_right(project):
    """Or Make would find the objects that include it newer."""
    project.write("x.td", "def X;\n")
    project.tblgen("x.td", "-o", "x.inc")
    backdate(str(project.folder / "x.inc"))
    project.tblgen("x.td", "-o", "x.inc", "--write-if-changed")
    assert (project.folder / "x.inc").stat().st_mtime >= (project.folder / "x.td").stat().st_mtime


def test_a_backends_module_that_is_saved_during_its_run(project):
    project.write("x.td", "def X;\n")
    project.write("words.py", "TEXT = 'old'\n")
    save = "if words.TEXT == 'old': open('words.py', 'w').write('TEXT = \"new\"')"
    project.write("b.py", f"import words\ndef b(db, request):\n {save}\n return words.TEXT\n")
    project.write("tgbuild.toml", '[target.T]\ntd = "x.td"\noutputs.x = { backend = "b.py:b" }\n')
    assert "words.py was saved during the build" in project.run("tgbuild", "build").stderr
    project.build()
    assert project.read("x") == "new"


def test_an_include_past_the_limit_is_refused_for_a_delegated_backend_too(project, real):
    project.write("x.td", 'include "big.td"\n')
    project.write("big.td", "")
    os.truncate(project.folder / "big.td", FILE_BYTES + 1)
    result = project.tblgen("-gen-vt", "x.td", **real)
    assert (result.returncode, project.calls()) == (1, [])
    assert result.stderr.startswith("x.td:1:9: error: ")


def test_a_terminated_call_takes_its_llvm_tblgen_and_scratch_folder_along(project, real):
    project.write("x.td", "def stall;\n")
    (project.folder / "tmp").mkdir()
    call = project.start("tgbuild-tblgen", "-gen-vt", "x.td", TMPDIR="tmp", **real)
    wait_for_calls(project, 1)
    child = int(subprocess.check_output(["pgrep", "-P", str(call.pid)]))
    call.terminate()
    assert (call.communicate(timeout=60)[1], call.returncode) == ("", -signal.SIGTERM)
    assert os.listdir(project.folder / "tmp") == []
    state = subprocess.run(["ps", "-o", "state=", "-p", str(child)], capture_output=True).stdout
    assert state.strip() in (b"", b"Z")


def test_another_version_of_tgbuild_uses_no_entry_and_spoils_none(wren):
    package = Path(tgbuild.__file__).parent
    copy = shutil.copytree(package, wren.folder / "next/tgbuild", copy_function=os.symlink)
    (copy / "store/new.py").write_text('"""A change."""\n')
    first = wren.build()
    upgraded = wren.build(PYTHONPATH=str(copy.parent))
    assert (upgraded["statements"], upgraded["ran"]) == (first["statements"], first["ran"])
    assert set(wren.build()["outputs"].values()) == {"current"}


def delegate(project, **settings):
    project.write("x.td", "def X;\n")
    result = project.tblgen("-gen-vt", "x.td", TGBUILD_VERIFY="never", **settings)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("start", ["{}", '$(dirname "$0")', "$PWD"])
def test_an_upgrade_behind_a_wrapper_script(project, start):
    project.install("bin/llvm-tblgen-inner", "22.1")
    inner = f"{start.format(project.folder)}/bin/llvm-tblgen-inner"
    project.write("wrapper", f'#!/bin/sh\nexec "{inner}" "$@"\n')
    os.chmod(project.folder / "wrapper", 0o755)
    assert delegate(project, TGBUILD_LLVM_TBLGEN="./wrapper") == "by 22.1\n"
    project.edit("bin/llvm-tblgen-inner", "by 22.1", "upgraded")
    assert delegate(project, TGBUILD_LLVM_TBLGEN="./wrapper") == "upgraded\n"


def test_a_new_binary_earlier_on_path(project):
    project.install("second/llvm-tblgen-22", "22.1")
    path = f"{project.folder}/first:{project.folder}/second"
    assert delegate(project, TGBUILD_LLVM_TBLGEN=None, PATH=path) == "by 22.1\n"
    project.install("first/llvm-tblgen-22", "22.1")
    project.edit("first/llvm-tblgen-22", "by 22.1", "upgraded")
    assert delegate(project, TGBUILD_LLVM_TBLGEN=None, PATH=path) == "upgraded\n"


def test_an_upgrade_of_one_of_llvms_shared_libraries(project, tool):
    def build_library(word, folder="."):
        project.write("lib.c", f'const char *say(void) {{ return "LLVM version 22.1 {word}"; }}')
        command = [tool("cc"), "-shared", "-fPIC", "lib.c", "-o", f"{folder}/libLLVMTableGen.so"]
        subprocess.run(command, cwd=project.folder, check=True)

    build_library("old")
    project.write("m.c", "#include <stdio.h>\nconst char *say(void); int main() { puts(say()); }")
    link = ["cc", "m.c", "-L.", "-lLLVMTableGen", "-Wl,-rpath,$ORIGIN", "-o", "tblgen"]
    subprocess.run(link, cwd=project.folder, check=True)
    assert delegate(project, TGBUILD_LLVM_TBLGEN="./tblgen").endswith("old\n")
    build_library("new")
    assert delegate(project, TGBUILD_LLVM_TBLGEN="./tblgen").endswith("new\n")
    (project.folder / "other").mkdir()
    build_library("other", "other")
    settings = {"TGBUILD_LLVM_TBLGEN": "./tblgen", "LD_LIBRARY_PATH": "other"}
    assert delegate(project, **settings).endswith("other\n")


def test_doits_state_file_is_left_to_other_tasks(wren):
    own = 'def task_own():\n    return {"actions": ["echo ran"], "file_dep": ["dodo.py"]}\n'
    wren.write("dodo.py", DODO + own)
    assert ".  own" in wren.run("doit").stdout
    state = {path: path.read_bytes() for path in wren.folder.glob(".doit.db*")}
    shutil.rmtree(wren.folder / "out")
    assert "-- own" in wren.run("doit").stdout
    assert wren.is_golden()
    assert state == {path: path.read_bytes() for path in wren.folder.glob(".doit.db*")}
    assert not any(b"WrenGen" in content for content in state.values())


def test_doit_in_threads(wren):
    wren.write("dodo.py", DODO)
    wren.write("other.td", "def X;")
    config = wren.read("tgbuild.toml")
    wren.write("tgbuild.toml", config + '"../x" = { args = ["-print-records"], td = "other.td" }')
    assert wren.run("doit", "-n", "3", "-P", "thread").returncode == 0
    assert wren.is_golden()
    assert "def X" in wren.read("x")


def test_ctrl_c_while_doit_exits(wren):
    interrupt = "import atexit, signal\natexit.register(signal.raise_signal, signal.SIGINT)\n"
    wren.write("dodo.py", interrupt + DODO)
    build = wren.start("doit")
    assert (build.communicate(timeout=60)[1], build.returncode) == ("", -signal.SIGINT)
    assert wren.is_golden()


def test_a_task_that_needs_a_deleted_side_file_gets_it_back(wren):
    side = "out/WrenGenRegisterInfoEnums.inc"
    task = (
        f'def task_own():\n    return {{"actions": ["cp {side} copy"], "file_dep": ["{side}"]}}\n'
    )
    wren.write("dodo.py", DODO + task)
    wren.build()
    (wren.folder / side).unlink()
    assert wren.run("doit", "own").returncode == 0
    assert wren.read("copy") == wren.golden("Wren", "WrenGenRegisterInfoEnums.inc")


def test_a_release_without_side_files_is_up_to_date_without_them(project):
    old = {"TGBUILD_LLVM_TBLGEN": project.install("bin/tblgen", "21.1")}
    project.write("x.td", "def X;\n")
    project.write("dodo.py", DODO)
    project.configure("x.td", {"x.inc": ["-gen-register-info"]})
    assert [project.run("doit", **old).stdout for _ in "12"] == [".  T:x.inc\n", "-- T:x.inc\n"]


@pytest.mark.parametrize(
    ("descriptor", "words", "status", "message"),
    [
        (0, [], 1, "error: Could not open input file '-': Bad file descriptor\n"),
        (0, ["x.td"], 0, ""),
        (1, ["x.td"], 1, "error: cannot print: Bad file descriptor\n"),
        (1, ["x.td", "-o", "x.inc"], 0, ""),
        (2, ["x.td"], 0, ""),
    ],
)
def test_a_closed_stream_is_an_error_if_it_is_needed(project, descriptor, words, status, message):
    project.write("x.td", "def X;\n")
    result = project.tblgen(*words, before=lambda: os.close(descriptor))
    assert (result.returncode, result.stderr) == (status, message)


def test_a_build_needs_no_standard_output(wren):
    assert wren.run("tgbuild", "build", before=lambda: os.close(1)).returncode == 0
    assert wren.is_golden()
