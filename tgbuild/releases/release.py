"""What belongs to one release of LLVM, or to one fork of it.

Every cache hit imports this, so the long lists are loaded only when one is first asked for.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, final

from tgbuild.releases.capabilities import Capability
from tgbuild.store.hashing import code_digest, digest_of

if TYPE_CHECKING:
    from tgbuild.releases.constants import Constants, Required, TypeEntry


@final
class Release:
    """Plain data, which is never changed. `replaced` gives a fork's."""

    def __init__(
        self,
        name: str,
        actions: Iterable[str],
        native_actions: Iterable[str],
        capabilities: Iterable[Capability],
        load_constants: "Callable[[], Constants]",
        fork_digest: bytes = b"",
        rejected_options: Iterable[str] = (),
    ) -> None:
        self.name = name
        self.actions = frozenset(actions)  # All that its llvm-tblgen has.
        self.native_actions = frozenset(native_actions)  # Those that our emitters may serve.
        self.capabilities = frozenset(capabilities)
        self.rejected_options = frozenset(rejected_options)  # Of those that any release has.
        self._load_constants = load_constants
        self._fork_digest = fork_digest  # Of the constants, unless they are the release's own.

    @cached_property
    def key(self) -> bytes:
        """A digest of all this. A release's own constants count through their source code."""
        return digest_of(
            self.name,
            sorted(self.actions),
            sorted(self.native_actions),
            sorted([str(capability) for capability in self.capabilities]),
            self._fork_digest or code_digest("releases"),
        )

    @cached_property
    def _constants(self) -> "Constants":
        return self._load_constants()

    @property
    def value_types(self) -> "list[TypeEntry]":
        return self._constants.value_types

    @property
    def generic_opcodes(self) -> list[str]:
        return self._constants.generic_opcodes

    @property
    def feature_words(self) -> int:
        return self._constants.feature_words

    @property
    def required_fields(self) -> "dict[str, list[Required]]":
        return self._constants.required_fields

    def has(self, capability: Capability) -> bool:
        return capability in self.capabilities

    def replaced(
        self,
        *,
        value_types: "Iterable[TypeEntry] | None" = None,
        generic_opcodes: Iterable[str] | None = None,
        feature_words: int | None = None,
        native_actions: Iterable[str] | None = None,
    ) -> "Release":
        """A fork. If nothing differs, it has the same key, and so shares all cached work."""
        own = self._constants
        forked = own._replace(
            value_types=own.value_types if value_types is None else list(value_types),
            generic_opcodes=(
                own.generic_opcodes if generic_opcodes is None else list(generic_opcodes)
            ),
            feature_words=own.feature_words if feature_words is None else feature_words,
        )
        return Release(
            self.name,
            self.actions,
            self.native_actions if native_actions is None else native_actions,
            self.capabilities,
            lambda: forked,
            self._fork_digest if forked == own else digest_of(forked),
            self.rejected_options,
        )
