"""`python -m tgbuild`."""

from tgbuild.cli.process import tgbuild

tgbuild()
