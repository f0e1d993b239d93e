"""One call of a backend, and what it gives."""

import os
import re
from typing import Final, final

from tgbuild.build.arguments import STANDARD_STREAM, ArgumentError, Arguments
from tgbuild.emit.backends import OTHER_ACTIONS, backend_of
from tgbuild.emit.request import Request
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import as_text

STANDARD_INPUT: Final = "<stdin>"


@final
class Job:
    def __init__(self, arguments: Arguments) -> None:
        self.action = arguments.action
        if self.action in OTHER_ACTIONS:
            message = f"tgbuild has no -{self.action} backend; use llvm-tblgen for this output"
            raise ArgumentError(self.action, message)
        for macro in arguments.macros:
            if not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", macro):
                message = f"error: invalid macro name `{macro}` specified on command line"
                raise ArgumentError(macro, message)
        self.backend = backend_of(self.action)
        root = arguments.input or STANDARD_STREAM
        self.source = Input(
            STANDARD_INPUT if root == STANDARD_STREAM else root,
            arguments.folders,
            arguments.macros,
            not arguments.option("no-warn-on-unused-template-args"),
        )
        self.output = STANDARD_STREAM if arguments.output is None else arguments.output
        stem = self._stem = os.path.splitext(self.output)[0]
        self.request = Request(
            {name: arguments.option(name) for name in self.backend.options},
            as_text(os.path.basename(root)),
            as_text(os.path.basename(stem)) if self.backend.suffixes else "",
        )

    def path(self, suffix: str) -> str:
        """Where one of the backend's files goes."""
        if not suffix or self.output in (STANDARD_STREAM, os.devnull):
            return self.output
        return f"{self._stem}{suffix}.inc"

    def paths(self) -> list[str]:
        return [self.path(suffix) for suffix in ("", *self.backend.suffixes)]


@final
class Result:
    def __init__(self, files: dict[str, bytes], messages: list[str], inputs: list[str]) -> None:
        self.files = files  # By suffix, the digest of the blob that holds each.
        self.messages = messages  # For stderr: from evaluation, and from the backend.
        self.inputs = inputs  # The files that were read.
        self.contents: dict[bytes, bytes] = {}  # Those blobs that are at hand.
        self.ran: dict[str, int] = {}  # The queries that had to run, and how often.
