"""`tgbuild cache`: looks after the local cache."""

import os
import time

import click

from tgbuild.build.settings import (
    Settings,
    problem_with,
    size_in_bytes,
)
from tgbuild.cli.selection import config_option, has_config, load_config
from tgbuild.store import upkeep
from tgbuild.store.files import Store
from tgbuild.store.upkeep import CacheFile


@click.group()
def cache() -> None:
    """Measure, prune, clear or check the local cache.

    These are safe while builds run, and touch only tgbuild's own files.
    """


@cache.command()
@config_option
def stats(path: str | None) -> int:
    """Show where the cache is, and how full."""
    settings = _settings(path)
    store = Store(settings.cache)
    files = upkeep.cache_files(store)
    click.echo(os.fsencode(f"folder   {store.folder}"))
    click.echo(f"holds    {_amount(files)}")
    click.echo(f"limit    {_size(settings.cache_size)}")
    if files:
        click.echo(f"oldest   last used {time.strftime('%F %R', time.localtime(files[0].used))}")
    if settings.remote is not None:
        mode = "read-write" if settings.writes_remote else "read-only"
        click.echo(os.fsencode(f"shared   {settings.remote} ({mode})"))
    return 0


@cache.command()
@config_option
@click.option("--size", metavar="SIZE", help="Such as 500M. Default: the cache's limit.")
def prune(path: str | None, size: str | None) -> int:
    """Delete the least recently used entries, down to a size."""
    if size is not None and problem_with("cache_size", size):
        raise click.UsageError(f"--size {problem_with('cache_size', size)}")
    settings = _settings(path)
    return _prune(settings, settings.cache_size if size is None else size_in_bytes(size))


@cache.command()
@config_option
def clear(path: str | None) -> int:
    """Delete every entry."""
    return _prune(_settings(path), 0)


@cache.command()
@config_option
def check(path: str | None) -> int:
    """Read every entry, and delete those that are damaged."""
    store = Store(_settings(path).cache)
    upkeep.recount(store)
    files = upkeep.cache_files(store)
    damaged = upkeep.damaged(files)
    click.echo(f"checked {_amount(files)}: {len(damaged)} damaged")
    return _report(*upkeep.delete(damaged)) if damaged else 0


def _prune(settings: Settings, size: int) -> int:
    return _report(*upkeep.prune(Store(settings.cache), size))


def _report(deleted: list[CacheFile], stuck: list[CacheFile]) -> int:
    click.echo(f"deleted {_amount(deleted)}")
    if stuck:
        raise click.ClickException(f"could not delete {_amount(stuck)}, such as {stuck[0].path}")
    return 0


def _settings(path: str | None) -> Settings:
    """Without a configuration, those of `tgbuild-tblgen`."""
    return load_config(path).settings if has_config(path) else Settings({}, None)


def _amount(files: list[CacheFile]) -> str:
    count = f"{len(files):,} {'entry' if len(files) == 1 else 'entries'}"
    return f"{count}, {_size(sum(file.size for file in files))}"


def _size(size: int) -> str:
    return f"{size / 2**30:.1f} GiB" if size >= 2**30 else f"{size / 2**20:.1f} MiB"
