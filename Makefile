# `make run` starts a server and `make test` runs the tests. Both first install what they lack.
# ARGS goes to the program: make run ARGS="--port 9000", make test ARGS="-k crow".

VENV := .venv
BIN := $(VENV)/bin
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
# uv brings its own list of certificate authorities, and would not trust a mirror that pip does.
LOCK := $(BIN)/uv pip compile --quiet --system-certs --universal --python-version 3.11 --generate-hashes \
	--custom-compile-command "make lock"
# In the order of the folders, which ends with quick files. xdist's own would leave the few long tests for last.
IN_PARALLEL := -n 3 --dist loadfile --no-loadscope-reorder

# Or each of the tests' processes would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-browsers test-lowest lint lock openapi released-contract released-dump bench soak \
	master-compiled postgres tools dev

run: $(VENV)/run.installed postgres
	@exec $(BIN)/piepmatz serve $(ARGS)

test: dev tools
	$(BIN)/pytest $(IN_PARALLEL) $(ARGS)

# The same tests, with each library at the oldest version that pyproject.toml allows.
test-lowest: dev tools
	scripts/install-lowest $(BIN)/uv .tools/lowest
	.tools/lowest/bin/pytest $(or $(ARGS),$(IN_PARALLEL))

# A whole game in WebKit and in Firefox. geckodriver must be on the PATH.
test-browsers: dev postgres
	@scripts/install-test-tools WebKitWebDriver firefox-esr xvfb-run
	xvfb-run --auto-servernum $(BIN)/pytest tests/web/browser/check_other_browsers.py $(ARGS)

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: dev
	$(LOCK) pyproject.toml --output-file requirements/run.txt $(ARGS)
	$(LOCK) pyproject.toml --output-file requirements/dev.txt --extra dev --constraint requirements/run.txt $(ARGS)
	$(LOCK) requirements/generators.in --output-file requirements/generators.txt $(ARGS)

openapi: dev
	$(BIN)/python scripts/write_openapi.py

# At a release, once pyproject.toml has its version. Neither replaces a file, and the tests read all of them.
released-contract: openapi
	set -C; sed '1s/.*/# The contract as released. It never changes./' openapi.yaml >tests/contract/released-$(VERSION).yaml

released-dump: dev postgres
	$(BIN)/python -m tests.stored.make_dump

bench: dev tools
	$(BIN)/python -m benchmarks.moves $(ARGS)

soak: dev tools
	$(BIN)/python -m benchmarks.soak $(ARGS)

# Or each test process that needs `master` at the start would compile it for itself.
master-compiled: $(VENV)/run.installed
	$(BIN)/piepmatz arena master random --games 2 --seconds 0.001 --jobs 1 >/dev/null

dev: $(VENV)/dev.installed

postgres: $(VENV)/run.installed
	@scripts/install-postgres $(VENV)

tools: dev postgres
	@scripts/install-test-tools

$(VENV)/run.installed: requirements/run.txt pyproject.toml
	@scripts/install-python $(VENV) requirements/run.txt
	@touch $@

$(VENV)/dev.installed: requirements/dev.txt $(VENV)/run.installed
	@scripts/install-python $(VENV) requirements/dev.txt
	@touch $@

include clients/clients.mk
