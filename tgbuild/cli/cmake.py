"""`tgbuild cmake`."""

import os

import click

from tgbuild.store.hashing import package_file


@click.command()
def cmake() -> int:
    """Print the path of the CMake module.

    Configure with -DCMAKE_PROJECT_INCLUDE=$(tgbuild cmake), and build as usual.
    """
    click.echo(os.fsencode(os.path.abspath(package_file("build/project/tgbuild.cmake"))))
    return 0
