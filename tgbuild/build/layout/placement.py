"""Turns a result into the files of the split layout.

A slot, keyed on the exact files, holds the digest of each split one. Their text is not stored:
it is made again from the exact files when one has to be written.
"""

import copy
import os
from functools import cache, partial

from tgbuild.build.jobs import Job, Pieces, Result, section_suffix
from tgbuild.emit.request import PRINTED
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest, digest_of, digest_of_pieces
from tgbuild.store.timeline import TIMELINE


def split_result(store: Store, job: Job, exact: Result, folder: str) -> Result:
    """A section file that is not needed is empty, if the build declares it or if it exists."""
    result = copy.copy(exact)
    texts = cache(partial(_texts, store, job, exact))
    result.pieces_of = lambda suffix: texts().get(suffix, [])
    name = os.path.basename(job.output)
    slot = digest_of(
        "split", code_digest("build"), name, job.section_count, job.writes_cxx, exact.files
    )
    stored = store.read(slot)
    if stored is None:
        stored = pack({suffix: digest_of_pieces(pieces) for suffix, pieces in texts().items()})
        store.write(slot, stored)
    result.files = unpack(stored)
    for suffix in job.section_suffixes():
        if job.declares_sections or os.path.exists(os.path.join(folder, job.path(suffix))):
            result.files.setdefault(suffix, digest(b""))
    return result


def _texts(store: Store, job: Job, exact: Result) -> dict[str, Pieces]:
    from tgbuild.build.layout.splitting import split

    def name_of(number: int) -> bytes:
        return os.fsencode(os.path.basename(job.path(section_suffix(number))))

    start = TIMELINE.now()
    can_be_included = not any(each in name_of(0) for each in b'"\\\r\n')
    texts = {suffix: exact.pieces(suffix, store) for suffix in exact.files}
    for suffix in [each for each in exact.files if each != PRINTED and job.writes_cxx]:
        count = job.section_count if can_be_included and not suffix else 0
        texts[suffix], sections = split(b"".join(texts[suffix]), count, name_of)
        texts |= {section_suffix(number): pieces for number, pieces in sections.items()}
    TIMELINE.add(f"split {job.output}", start, {})
    return texts
