"""How models and emitters memoise their work.

A `@query` is a function of the database and of positional arguments that `store.codec` can
encode. Its result is stored, and it runs again only if a field that it read has changed, or if a
query that it called now gives another result. Results are shared, so never change one.

A `@shared` function is memoised in this process only, and takes any hashable arguments. What it
read counts as read by every query that uses it. A memo of any other kind hides reads from the
engine, and gives stale output.
"""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast, final

from tgbuild.engine.memo import FUNCTIONS, current_engine
from tgbuild.engine.sharing import work_through
from tgbuild.records.database import Database
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import Reads
from tgbuild.store.codec import register

P = ParamSpec("P")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@final
class Ref(Generic[T_co]):
    """A stored value by its digest. It is cheap to pass on, compare and store."""

    def __init__(self, digest: bytes) -> None:
        self.digest = digest

    @staticmethod
    def of(db: Database, value: T) -> "Ref[T]":
        return Ref(current_engine().save(value))

    def load(self) -> T_co:
        return cast(T_co, current_engine().load(self.digest))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ref) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)


register(Ref, "R", lambda ref: ref.digest, Ref)


@final
class Query(Generic[P, T]):
    def __init__(self, function: Callable[Concatenate[Database, P], T]) -> None:
        self.name = f"{function.__module__}:{function.__name__}"
        FUNCTIONS[self.name] = function

    def __call__(self, db: Database, *args: P.args, **kwargs: P.kwargs) -> T:
        engine = current_engine()
        result = self.ref(db, *args, **kwargs).digest
        if result not in engine.values:
            engine.values[result] = engine.load(result)
        return cast(T, engine.values[result])

    def ref(self, db: Database, *args: P.args, **kwargs: P.kwargs) -> Ref[T]:
        """The result, without loading it."""
        assert not kwargs, "a query takes positional arguments only"
        engine = current_engine()
        return Ref(engine.result(engine.call(self.name, args)))

    def map(self, db: Database, arguments: Sequence[tuple[Any, ...]]) -> list[Ref[T]]:
        """`ref` for each tuple of arguments. Other processes may do part of the work."""
        engine = current_engine()
        calls = [engine.call(self.name, each) for each in arguments]
        work_through(engine, calls)
        return [Ref(engine.result(call)) for call in calls]


@final
class Shared(Generic[P, T]):
    def __init__(self, function: Callable[Concatenate[Database, P], T]) -> None:
        self._function = function
        self._db: Database | None = None
        self._results: dict[Any, tuple[object, Reads]] = {}

    def __call__(self, db: Database, *args: P.args, **kwargs: P.kwargs) -> T:
        if db is not self._db:
            self._db, self._results = db, current_engine().memos.setdefault(self, {})
        key = (args, *kwargs.items()) if kwargs else args
        entry = self._results.get(key)
        caller = ACTIVE.state.reads
        if entry is not None:
            known, its_reads = entry
            caller.use(its_reads)
            return cast(T, known)
        reads = ACTIVE.state.reads = Reads()
        try:
            result = self._function(db, *args, **kwargs)
        finally:
            ACTIVE.state.reads = caller
            caller.use(reads)
        self._results[key] = (result, reads)
        return result


def query(function: Callable[Concatenate[Database, P], T]) -> Query[P, T]:
    return Query(function)


def shared(function: Callable[Concatenate[Database, P], T]) -> Shared[P, T]:
    return Shared(function)
