"""A user's project: its tgbuild.toml and its CMake files."""
