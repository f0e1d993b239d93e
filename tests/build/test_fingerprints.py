"""The digests by which tgbuild knows a release's tree. `--regenerate` rewrites them.

Those of the .td files and the headers come from the installed LLVM. Those of TableGen's other C++
files are kept, unless `--llvm` names the `llvm/` folder of a checkout of the release.
"""

import json
import re
import subprocess
from pathlib import Path

from tgbuild.build.llvm_tblgen.record_fingerprints import TARGET, record_fingerprints
from tgbuild.store.files import Store
from tgbuild.syntax.includes import read_outline
from tgbuild.syntax.sources import Sources

STORED = Path(__file__).parents[2] / "tgbuild/releases/llvm22_1/fingerprints.json"
OWN_FOLDERS = ["include/llvm/TableGen", "lib/TableGen", "utils/TableGen"]
# Like the C++ library, LLVM's general-purpose one is taken to do what it says.
GENERAL = re.compile(
    r"llvm/(ADT|Config)/|llvm/Support/(?!X86|RISCV|DXIL|CodeGen|Target|ModRef|Option)"
)


def code_files(llvm):
    """TableGen's own files, and the headers from elsewhere that they compile in."""
    own = [
        path
        for folder in OWN_FOLDERS
        for path in (llvm / folder).rglob("*")
        if path.suffix in (".cpp", ".h", ".def")
    ]
    included = {
        name for path in own for name in re.findall(r'#include "(llvm/.*)"', path.read_text())
    }
    headers = [llvm / "include" / name for name in included if not GENERAL.match(name)]
    return sorted({str(path.relative_to(llvm)) for path in own + headers if path.exists()})


def test_the_stored_fingerprints_are_the_installed_llvms(golden, tool, request):
    headers = subprocess.check_output([tool("llvm-config-22"), "--includedir"], text=True).strip()
    checkout = request.config.getoption("--llvm")
    stored = json.loads(STORED.read_text())
    store, sources = Store(str(golden.project.cache)), Sources("")
    outline = read_outline(store, sources, sources.file(f"{headers}/{TARGET}"), [headers], [])
    found = {
        "records": {each.aspect.name: each.digest for each in record_fingerprints(store, outline)},
        "code": {},
    }
    for name in code_files(Path(checkout)) if checkout else stored["code"]:
        file = sources.file(str(Path(checkout or Path(headers).parent, name)))
        found["code"][name] = file.portable_digest().hex() if file else stored["code"][name]
    if golden.regenerates:
        STORED.write_text(json.dumps(found, indent=1) + "\n")
    assert json.loads(STORED.read_text()) == found
