"""`tgbuild init`."""

import subprocess
import tomllib

LISTS = """\
add_llvm_component_group(Toy)  # tablegen(LLVM Commented.inc -gen-vt)
#[[ tablegen(LLVM Bracketed.inc -gen-vt) ]]
set(NAME Toy)
SET (LLVM_TARGET_DEFINITIONS ${NAME}.td)
set(FLAGS -omit-comments)
list(APPEND FLAGS -DLARGE)
if(A AND (B OR C))
  TableGen(LLVM ${NAME}GenDAGISel.inc
           -gen-dag-isel ${FLAGS})
else()
  tablegen(LLVM ToyGenDAGISel.inc -gen-dag-isel)
endif()
function(unused)
  tablegen(LLVM Never.inc -gen-vt)
endfunction()
set(LLVM_TARGET_DEFINITIONS "${CMAKE_CURRENT_SOURCE_DIR}/More Toy.td")
foreach(stage Pre Post)
  tablegen(LLVM ToyGen${stage}.inc -gen-global-isel-combiner -combiners="Toy${stage}"
           DEPENDS other EXTRA_INCLUDES ${LLVM_MAIN_SRC_DIR}/extra)
endforeach()
"""


def test_every_target_of_a_tree(project):
    project.write("llvm/include/llvm/Target/Target.td", "")
    project.write("llvm/lib/Target/Toy/CMakeLists.txt", "\ufeff" + LISTS.replace("\n", "\r\n"))
    project.write("llvm/lib/Target/Empty/CMakeLists.txt", "add_library(x)")
    assert project.run("tgbuild", "init").returncode == 0
    toy = "llvm/lib/Target/Toy"

    def combiner(stage):
        arguments = ["-gen-global-isel-combiner", f"-combiners=Toy{stage}"]
        return {"args": arguments, "td": f"{toy}/More Toy.td"}

    assert tomllib.loads(project.read("tgbuild.toml"))["target"] == {
        "Toy": {
            "td": f"{toy}/Toy.td",
            "include": [toy, "llvm/extra", "llvm/include", "llvm/lib/Target"],
            "out": "build/Toy",
            "outputs": {
                "ToyGenDAGISel.inc": {"args": ["-gen-dag-isel", "-omit-comments", "-DLARGE"]},
                "ToyGenPre.inc": combiner("Pre"),
                "ToyGenPost.inc": combiner("Post"),
            },
        }
    }


def test_init_then_doit_in_a_targets_folder(project):
    project.add_sample("Wren")
    assert project.run("tgbuild", "init", "Wren", "-I", "include").returncode == 0
    assert project.run("doit", "-f", "Wren/dodo.py").returncode == 0
    name = "WrenGenDAGISel.inc"
    assert project.read(f"Wren/build/{name}") == project.golden("Wren", name)


def test_nothing_is_overwritten(project):
    project.write("CMakeLists.txt", LISTS)
    project.write("dodo.py", "mine")
    assert "Add this to it" in project.run("tgbuild", "init").stdout
    project.write("tgbuild.toml", "mine")
    assert project.run("tgbuild", "init").returncode == 1
    assert (project.read("dodo.py"), project.read("tgbuild.toml")) == ("mine", "mine")


def test_a_call_without_its_input_has_a_place(project):
    project.write("CMakeLists.txt", "\ntablegen(LLVM X.inc -gen-vt)")
    result = project.run("tgbuild", "init")
    assert result.returncode == 1
    assert "CMakeLists.txt:2:1: error: " in result.stderr


def test_macros_shared_flags_and_unknown_variables(project):
    project.write(
        "CMakeLists.txt",
        "set(LLVM_TARGET_DEFINITIONS X.td)\nlist(APPEND LLVM_TABLEGEN_FLAGS -DEXT)\n"
        "macro(generate name)\n  tablegen(LLVM ${PREFIX}${name}.inc ${ARGN})\nendmacro()\n"
        "generate(Info -gen-instr-info)",
    )
    assert "4:17: warning: ${PREFIX} is set elsewhere" in project.run("tgbuild", "init").stderr
    assert '"Info.inc" = { args = ["-gen-instr-info", "-DEXT"] }' in project.read("tgbuild.toml")


def test_the_cache_stays_where_it_was_and_git_sees_two_files(project, tool):
    project.add_sample("Wren")
    home = {"TGBUILD_CACHE_DIR": None, "XDG_CACHE_HOME": str(project.folder / "home")}

    def status():
        command = [tool("git"), "status", "--porcelain", "--untracked-files=all", "Wren"]
        return set(subprocess.check_output(command, cwd=project.folder, text=True).splitlines())

    subprocess.run([tool("git"), "init", "--quiet"], cwd=project.folder, check=True)
    before = status()
    project.run("tgbuild", "init", "Wren", "-I", "include")
    assert project.run("doit", "-f", "Wren/dodo.py", **home).returncode == 0
    assert status() - before == {"?? Wren/tgbuild.toml", "?? Wren/dodo.py"}
    assert (project.folder / "home/tgbuild/tgbuild-1").is_dir()


def test_a_folder_that_is_no_build(project):
    result = project.run("tgbuild", "init", "--from-build", "include")
    assert (result.returncode, "has no CMakeCache.txt" in result.stderr) == (1, True)
