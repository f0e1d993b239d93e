"""What goes to a shared cache and comes from it: finished results, and verdicts.

There, a result's slot holds `[files, messages, sizes]`: the digest and the size of each file's
blob by its suffix. A suffix has to be one of the job's own, so an entry cannot name a path. An
empty slot says that the server has results for an input. So an edit that no one has built costs
one request, and not one for each output.
"""

from typing import Final, final

from tgbuild.build.console import say
from tgbuild.build.jobs import AGREES, DIFFERS, Job, Result
from tgbuild.build.settings import TOKEN_VARIABLE, Settings, variable
from tgbuild.emit.request import PRINTED
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import digest
from tgbuild.store.remote import Remote, Server
from tgbuild.store.timeline import TIMELINE
from tgbuild.syntax.sources import as_text

_LARGEST_SLOT: Final = 32 * 1024 * 1024
_LARGEST_FILE: Final = 1024 * 1024 * 1024  # Seven times the largest output of LLVM's targets.


@final
class SharedCache:
    def __init__(self, settings: Settings, url: str, store: Store) -> None:
        server = Server(url, settings.token, settings.writes_remote, settings.remote_timeout)
        self._remote = Remote(server, settings.cache, _warn)
        self._store = store
        self._subjects: dict[bytes, bool] = {}  # Whether the server has results for each.
        self._announced: set[bytes] = set()  # Subjects that this process has sent.
        self._present: set[bytes] = set()  # Results and blobs that the server is known to have.
        self._incomplete: set[bytes] = set()  # Results that it is known not to have whole.

    def download(self, subject: bytes, keys: list[bytes], job: Job) -> Result | None:
        """The first result under one of the keys. Its blobs go into the local cache."""
        if not self._has_subject(subject):
            return None
        start = TIMELINE.now()
        for key in [key for key in keys if key not in self._incomplete]:
            result = self._fetch(key, job)
            (self._incomplete if result is None else self._present).add(key)
            if result is not None:
                TIMELINE.add(f"download {job.output}", start, {})
                return result
        return None

    def upload(self, subject: bytes, key: bytes, job: Job, result: Result) -> None:
        """Blobs go first, so that a reader finds all that a slot names."""
        remote = self._remote
        if not remote.takes_writes() or not _is_of(job, result.files):
            return
        start = TIMELINE.now()
        may_be_there = key not in self._incomplete and self._has_subject(subject)
        is_listed = key in self._present or (may_be_there and self._listing(key, job) is not None)
        for suffix, blob in result.files.items():
            # A server expires each entry by itself, so a slot can outlive its blobs.
            if not is_listed or not (blob in self._present or remote.has(blob)):
                remote.put(blob, result.content(suffix, self._store))
        self._present.update([key, *result.files.values()])
        if not is_listed:
            sizes = {each: len(result.content(each, self._store)) for each in result.files}
            if max(sizes.values()) <= _LARGEST_FILE:
                remote.put(key, pack([result.files, result.messages, sizes]))
            # Also if it is there, so that it does not expire before the result.
            if subject not in self._announced:
                self._announced.add(subject)
                remote.put(subject, b"")
        TIMELINE.add(f"upload {job.output}", start, {})

    def verdict(self, slot: bytes, own: bytes | None) -> bytes | None:
        """Take the server's verdict if there is none here. A writer pools the two: DIFFERS wins."""
        if own is not None and not self._remote.takes_writes():
            return own
        theirs = self._remote.get(slot, len(DIFFERS))
        verdict = next((each for each in (DIFFERS, AGREES) if each in (own, theirs)), None)
        if verdict is not None and verdict != theirs:
            self._remote.put(slot, verdict)
        return verdict

    def _has_subject(self, subject: bytes) -> bool:
        if subject not in self._subjects:
            self._subjects[subject] = self._remote.get(subject, 0) is not None
        return self._subjects[subject]

    def _fetch(self, key: bytes, job: Job) -> Result | None:
        listing = self._listing(key, job)
        if listing is None:
            return None
        result, sizes = listing
        for suffix, blob in result.files.items():
            if not self._store.touch(blob):
                content = self._remote.get(blob, sizes[suffix])
                if content is None:
                    return None
                if self._store.put(content) != blob:
                    self._remote.reject()
                    return None
                result.contents[blob] = content
                self._present.add(blob)
        return result

    def _listing(self, key: bytes, job: Job) -> tuple[Result, dict[str, int]] | None:
        stored = self._remote.get(key, _LARGEST_SLOT)
        listing = None if stored is None else _parsed(stored, job)
        if stored is not None and listing is None:
            self._remote.reject()
        return listing


def _parsed(stored: bytes, job: Job) -> tuple[Result, dict[str, int]] | None:
    try:
        entry = unpack(stored)
    except (ValueError, TypeError):
        return None
    match entry:
        case [dict(files), list(messages), dict(sizes)] if (
            _is_of(job, files)
            and sizes.keys() == files.keys()
            and all(
                isinstance(each, bytes) and len(each) == len(digest(b"")) for each in files.values()
            )
            and all(isinstance(size, int) and 0 <= size <= _LARGEST_FILE for size in sizes.values())
            and all(isinstance(message, str) for message in messages)
        ):
            return Result(files, messages), sizes
    return None


def _is_of(job: Job, files: dict[str, bytes]) -> bool:
    return "" in files and files.keys() <= {"", PRINTED, *job.suffixes}


def _warn(problem: str, concerns_token: bool) -> None:
    chosen = f"a server that {variable('remote_cache')} names"
    hint = f". Check {TOKEN_VARIABLE}, which goes only to {chosen}"
    say(as_text(f"warning: {problem}; the build goes on{hint if concerns_token else ''}\n"))
