# `make clients` generates every SDK from openapi.yaml, and `make client-python` and its like one each.

TOOLS := .tools
GENERATORS := $(TOOLS)/generators
OPENAPI_GENERATOR := $(GENERATORS)/lib/python*/site-packages/openapi_generator_cli/openapi-generator.jar
# These runs are over before the optimising compiler would pay.
BRIEF_JVM := -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
NPM := npm --loglevel=error --no-audit --no-fund --ignore-scripts
LANGUAGES := python typescript java kotlin swift dart

.PHONY: clients $(LANGUAGES:%=client-%) lint-clients

clients: $(LANGUAGES:%=client-%)

$(LANGUAGES:%=client-%): client-%: $(TOOLS)/%.generated

$(GENERATORS)/installed: requirements/generators.txt | $(VENV)/run.installed
	$(BIN)/python -m venv --clear --without-pip $(GENERATORS)
	$(PIP) --python $(GENERATORS)/bin/python install --no-compile --require-hashes --no-deps -r $<
	@touch $@

$(TOOLS)/python.generated: openapi.yaml clients/python/generator.yaml $(GENERATORS)/installed
	rm -rf clients/python/piepmatz_client/generated
	PATH="$(CURDIR)/$(GENERATORS)/bin:$$PATH" openapi-python-client generate --path $< --fail-on-warning \
		--config clients/python/generator.yaml --meta none --output-path clients/python/piepmatz_client/generated
	@touch $@

clients/typescript/node_modules/.package-lock.json: clients/typescript/package-lock.json
	@scripts/install-test-tools node npm
	cd clients/typescript && $(NPM) ci --include=dev

$(TOOLS)/typescript.generated: openapi.yaml clients/typescript/node_modules/.package-lock.json \
		$(wildcard clients/typescript/*.json clients/typescript/src/*.ts)
	rm -rf clients/typescript/dist
	cd clients/typescript && $(NPM) run build
	@mkdir -p $(TOOLS) && touch $@

$(TOOLS)/%.generated: openapi.yaml clients/%/generator.yaml $(GENERATORS)/installed
	@scripts/install-test-tools javac
	rm -rf clients/$*/generated
	java $(BRIEF_JVM) -Dlog.level=error -jar $(OPENAPI_GENERATOR) generate --input-spec $< \
		--config clients/$*/generator.yaml --output clients/$*/generated >/dev/null
	@touch $@

lint: lint-clients

lint-clients: dev client-python client-typescript
	$(BIN)/mypy --config-file clients/python/pyproject.toml clients/python/example.py clients/python/piepmatz_client/*.py
	cd clients/typescript && $(NPM) run lint

include tests/clients/apps.mk
