"""The `tgbuild` and `tgbuild-tblgen` programs."""
