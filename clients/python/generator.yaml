# The generator's own last step, kept from reading the server's ruff settings.
post_hooks:
  - ruff check --isolated --no-cache --no-respect-gitignore --select F,I --fix-only .
  - ruff format --isolated --no-cache --no-respect-gitignore --line-length 120 .
