"""`tgbuild watch`."""

import select
import shutil
import subprocess

import pytest


@pytest.fixture
def wait_for(wren):
    """Starts watching, and gives a function that waits for a build that prints some word."""
    command = [*wren.command("tgbuild"), "watch", "WrenGenRegisterInfo.inc"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "bufsize": 0}
    with subprocess.Popen(command, cwd=wren.folder, env=wren.environment(), **options) as process:

        def wait_for(word):
            said = b""
            while word not in said or not said.endswith(b"watching for changes\n"):
                assert select.select([process.stdout], [], [], 60)[0], said
                said += process.stdout.readline()

        try:
            wait_for(b"1 ran")
            yield wait_for
        finally:
            process.terminate()


def add_register(wren, name):
    text = wren.read("Wren/WrenRegisters.td").replace("LINK", "LR")
    wren.write("Wren/WrenRegisters.td", f'{text}def {name} : WrenRegister<"{name}", 17>;')


def test_a_broken_edit(wren, wait_for):
    wren.edit("Wren/WrenRegisters.td", "def LR", "def LINK")
    wait_for(b"Variable not defined: 'LR'")
    add_register(wren, "PC")
    wait_for(b"1 ran")
    assert "  PC = " in wren.read("out/WrenGenRegisterInfoEnums.inc")


def test_a_file_that_decides_the_release(wren, wait_for):
    wren.write("CMakeLists.txt", "set(LLVM_VERSION_MAJOR 19)\nset(LLVM_VERSION_MINOR 1)\n")
    wait_for(b"this tree is of LLVM 19.1")


def test_a_folder_that_is_deleted_and_made_again(wren, wait_for):
    shutil.rmtree(wren.folder / "Wren")
    wait_for(b"Could not open input file")
    wren.add_sample("Wren")
    wait_for(b"1 current")
    add_register(wren, "PC")
    wait_for(b"1 ran")
    assert "  PC = " in wren.read("out/WrenGenRegisterInfoEnums.inc")
