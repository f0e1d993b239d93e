"""The digests by which tgbuild knows a release's tree. `--regenerate` rewrites them.

`--llvm` names the `llvm/` folder of a release's checkout, and may be given several times. Without
it, only the headers of the installed LLVM are compared.
"""

import json
import re
import subprocess
from pathlib import Path

from tgbuild.build.llvm_tblgen.tree_files import (
    BUILD_LISTS,
    TARGET,
    VALUE_TYPES,
    declared_names,
    token_digest,
)
from tgbuild.releases.fingerprints import EVERYTHING, fingerprints_name
from tgbuild.syntax.sources import Sources

PACKAGE = Path(__file__).parents[2] / "tgbuild"
OWN_FOLDERS = ["include/llvm/TableGen", "lib/TableGen", "utils/TableGen"]
# Like the C++ library, LLVM's general-purpose one is taken to do what it says.
GENERAL = re.compile(
    r"llvm/(ADT|Config)/|llvm/Support/(?!X86|RISCV|DXIL|CodeGen|Target|ModRef|Option)"
)


def links(llvm):
    """For each file, those whose code it can run: what it includes, and what defines that."""
    own = [
        path
        for folder in OWN_FOLDERS
        for path in sorted((llvm / folder).rglob("*"))
        if path.suffix in (".cpp", ".h", ".def")
    ]
    texts = {path: path.read_text() for path in own}
    found = {}
    for path, text in texts.items():
        names = [each for each in re.findall(r'#include "(.*)"', text) if not GENERAL.match(each)]
        folders = [path.parent, *[llvm / each for each in ("utils/TableGen", "include")]]
        folders += [llvm / "utils/TableGen" / each for each in ("Common", "Basic")]
        places = [[(folder / name).resolve() for folder in folders] for name in names]
        found[path] = {next(filter(Path.exists, each), None) for each in places} - {None}
    for header in {each for targets in list(found.values()) for each in targets}:
        library = Path(str(header).replace("/include/llvm/", "/lib/")).with_suffix(".cpp")
        is_linked = header in texts or library.parent.name in ("Support", "CodeGenTypes")
        found.setdefault(header, set()).update([library] if is_linked and library.exists() else [])
    included = {each for targets in found.values() for each in targets}
    # A file with no header of its own is reached by the files that call its functions.
    for path in [each for each in own if each not in included and each.suffix == ".cpp"]:
        for name in re.findall(r"(?m)^\S.*[ *]llvm::(\w+)\(", texts[path]):
            for caller in [each for each in own if each.suffix == ".cpp"]:
                found[caller].update([path] if f"{name}(" in texts[caller] else [])
    value_types = llvm / "include/llvm/CodeGenTypes/MachineValueType.h"
    found[value_types] |= {llvm / VALUE_TYPES, llvm / "utils/TableGen/Basic/VTEmitter.cpp"}
    return found, texts


def reach_of(llvm):
    """For each file that llvm-tblgen compiles in, the actions whose output it can change."""
    found, texts = links(llvm)

    def closure(start):
        reached, pending = set(), [start]
        while pending:
            path = pending.pop()
            pending += found.get(path, set()) - reached if path not in reached else []
            reached.add(path)
        return reached

    reach = {path: set() for path in texts}
    for path, text in texts.items():
        for action in re.findall(r'[XY]\("(gen-[a-z0-9-]+)",', text):
            for each in closure(path):
                reach.setdefault(each, set()).add(action)
    always = closure(llvm / "utils/TableGen/llvm-tblgen.cpp")
    always |= {llvm / name for name in BUILD_LISTS}
    reach |= {llvm / name: set() for name in BUILD_LISTS}
    return {
        str(path.relative_to(llvm)): EVERYTHING if path in always else " ".join(sorted(actions))
        for path, actions in sorted(reach.items())
        # A header that nothing includes is for other programs.
        if path in always
        or actions
        or not (path.suffix == ".h" or "Skeleton" in path.name or "llvm-min" in path.name)
    }


def fingerprints(llvm, reach):
    sources = Sources(str(llvm))
    names = " ".join(sorted(declared_names(sources.file(TARGET).text)))
    files = {name: sources.file(name) for name in reach}
    return names, {
        name: [file.digest.hex(), token_digest(name, file.text), reach[name] or EVERYTHING]
        for name, file in files.items()
        if file is not None
    }


def test_the_stored_fingerprints_are_current(golden, tool, checkouts):
    for release, llvm in checkouts.items():
        names, files = fingerprints(llvm, reach_of(llvm))
        rows = ",\n".join(f"{json.dumps(name)}: {json.dumps(row)}" for name, row in files.items())
        text = f'{{"names": "{names}",\n"files": {{\n{rows}\n}}}}\n'
        if golden.regenerates:
            (PACKAGE / fingerprints_name(release)).write_text(text)
        assert (PACKAGE / fingerprints_name(release)).read_text() == text
    installed = subprocess.check_output([tool("llvm-config-22"), "--prefix"], text=True).strip()
    stored = json.loads((PACKAGE / fingerprints_name("22.1")).read_text())
    names, headers = fingerprints(
        installed, {name: row[2] for name, row in stored["files"].items()}
    )
    assert (names, len(headers) > 20) == (stored["names"], True)
    assert headers == {name: stored["files"][name] for name in headers}
