"""`tgbuild coverage`: which instruction selectors take each pattern, and why the others do not."""
