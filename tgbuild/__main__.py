"""`python -m tgbuild`."""

from tgbuild.cli.main import main

main()
