"""For each job: its tree, whether tgbuild's own emitter may do it, and its real llvm-tblgen."""

import os
from typing import final

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import Job
from tgbuild.build.llvm_tblgen.binary import Binary, binary_on_path, is_built_from, named_binary
from tgbuild.build.llvm_tblgen.release_detection import Tree, survey_of
from tgbuild.build.settings import Settings, setting_names
from tgbuild.releases.release import Release
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import as_text


@final
class Choices:
    def __init__(self, settings: Settings, reader: Reader) -> None:
        self.pretended: str | None = None  # A release that every tree is to count as, for a report.
        self._settings = settings
        self._reader = reader
        self._binaries: dict[str, Binary] = {}
        self._trees: dict[tuple[bytes, str | None], Tree] = {}
        self._releases: dict[bytes, Release] = {}

    def tree(self, job: Job) -> Tree:
        key = (job.source.key, job.llvm_tblgen)
        if key not in self._trees:
            self._trees[key] = self._tree(job)
        self._releases[job.source.key] = self._trees[key].release
        return self._trees[key]

    def _tree(self, job: Job) -> Tree:
        """The named binary is looked at only if it may be another tree's. It may not exist yet."""
        survey = survey_of(self._reader, job.source, self._settings.release, None)
        named = None if self._is_own_build(job, Tree(survey)) else self._named(job)
        if named is not None and named.release and named.release != survey.name:
            survey = survey_of(self._reader, job.source, self._settings.release, named.release)
            if named.release != survey.name:
                clash = (
                    f"{named.path} is of LLVM {named.release}, but this tree is of {survey.name}"
                )
                advice = f"change {setting_names('llvm_tblgen')}, or the build's LLVM_TABLEGEN"
                raise RefusalError(as_text(f"error: {clash}; {advice}\n"))
        return Tree(survey, self.pretended)

    def is_suspect(self, job: Job) -> bool:
        """Whether the binary may have code that tgbuild has not seen. One on PATH is stock."""
        return job.names_binary and not self._is_own_build(job, self.tree(job))

    def _is_own_build(self, job: Job, tree: Tree) -> bool:
        if not job.names_binary or tree.headers is None:
            return False
        return is_built_from(
            str(job.llvm_tblgen), os.path.join(self._reader.sources.folder, tree.headers)
        )

    def release_of(self, source: Input) -> Release:
        """That of the job on this input whose tree was last asked for."""
        return self._releases[source.key]

    def is_known(self, job: Job) -> bool:
        """Whether tgbuild knows what the tree's llvm-tblgen reads for this very call."""
        tree = self.tree(job)
        is_accepted = job.action in tree.release.actions and not job.complaint
        is_accepted = is_accepted and tree.release.rejected_options.isdisjoint(job.option_names)
        return is_accepted and not tree.objection(job.action)

    def obstacle(self, job: Job) -> str:
        """Why the job is delegated, if it is."""
        tree = self.tree(job)
        if not job.has_original:
            return ""
        if not self.is_known(job):
            return tree.objection(job.action) or f"LLVM {tree.name} has no such action or option"
        is_native = job.action in tree.release.native_actions
        return "" if is_native else f"tgbuild has no -{job.action} of its own for LLVM {tree.name}"

    def binary(self, job: Job, reason: str = "") -> Binary:
        """The llvm-tblgen that can do the job. It is an error if there is none.

        `reason` is why a native backend has given the job up.
        """
        tree = self.tree(job)
        is_stock = tree.is_stock(job.action)
        binary = self.any_binary(job) if is_stock else self._named(job)
        if binary is None:
            raise self._missing(
                job, f"an LLVM {tree.name}" if is_stock else "this tree's own", reason
            )
        problem = self._misfit(job, binary)
        if problem:
            cause = f"{binary.path} was not built from this tree: {problem}"
            advice = (
                f"Set {setting_names('llvm_tblgen')} to this tree's own, up-to-date llvm-tblgen"
            )
            raise RefusalError(as_text(f"error: {cause}. {advice}\n"))
        return binary

    def no_stub_runner(self, job: Job) -> RefusalError:
        """A native backend's C++ is the release's, so any of its binaries has the same routines."""
        return self._missing(job, f"an LLVM {self.tree(job).name}")

    def checker(self, job: Job) -> Binary | None:
        """The llvm-tblgen that a native backend can be compared with, if there is one."""
        binary = self.any_binary(job) if self.tree(job).is_stock(job.action) else self._named(job)
        return None if binary is None or self._misfit(job, binary) else binary

    def consulted(self, job: Job) -> list[str]:
        """The paths that all these answers follow from."""
        tree = self.tree(job)
        if not self._needs_probe(job):
            return tree.consulted(job.action)
        from tgbuild.build.llvm_tblgen.fitness import compared_paths

        return list(dict.fromkeys(tree.consulted(job.action) + compared_paths(str(tree.headers))))

    def _needs_probe(self, job: Job) -> bool:
        tree = self.tree(job)
        is_plain = tree.is_stock(job.action) and not tree.objection(job.action)
        return tree.headers is not None and not is_plain

    def _misfit(self, job: Job, binary: Binary) -> str:
        if not self._needs_probe(job):
            return ""
        from tgbuild.build.llvm_tblgen.fitness import misfit

        return misfit(self._reader, binary, str(self.tree(job).headers))

    def _missing(self, job: Job, wanted: str, reason: str = "") -> RefusalError:
        tree = self.tree(job)
        changed = [f"{change.path} is not {tree.name}'s" for change in tree.changes(job.action)]
        causes = filter(None, [reason, tree.objection(job.action), *changed])
        cause = ", so ".join(
            [*list(causes)[:1], f"tgbuild needs the real llvm-tblgen for -{job.action}"]
        )
        advice = f"Set {setting_names('llvm_tblgen')} to {wanted} llvm-tblgen"
        return RefusalError(as_text(f"error: {cause}. {advice}\n"))

    def any_binary(self, job: Job) -> Binary | None:
        """The named one, or else one of the tree's release on PATH."""
        if job.llvm_tblgen is not None:
            return self._named(job)
        return binary_on_path(self._reader.store, self.tree(job).name)

    def _named(self, job: Job) -> Binary | None:
        name = job.llvm_tblgen
        if name is None or not job.names_binary:
            return None
        if name not in self._binaries:
            self._binaries[name] = named_binary(self._reader.store, name)
        return self._binaries[name]
