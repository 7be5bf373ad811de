# `make clients` generates every SDK from openapi.yaml, and `make client-python` and its like one each.

TOOLS := .tools
GENERATORS := $(TOOLS)/generators
OPENAPI_GENERATOR := $(GENERATORS)/lib/python*/site-packages/openapi_generator_cli/openapi-generator.jar
# These runs are over before the optimising compiler would pay.
BRIEF_JVM := -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
NPM := npm --loglevel=error --no-audit --no-fund --ignore-scripts
MARKED := $(TOOLS)/marked.json
UNKEYED := <$(MARKED) $(GENERATORS)/bin/python clients/write_unkeyed.py
LANGUAGES := python typescript java kotlin swift dart

.PHONY: clients $(LANGUAGES:%=client-%) terminal-app lint-clients

clients: $(LANGUAGES:%=client-%)

$(LANGUAGES:%=client-%): client-%: $(TOOLS)/%.generated

$(GENERATORS)/installed: requirements/generators.txt | $(VENV)/run.installed
	$(BIN)/python -m venv --clear --without-pip $(GENERATORS)
	$(PIP) --python $(GENERATORS)/bin/python install --no-compile --require-hashes --no-deps -r $<
	@touch $@

$(TOOLS)/python.generated: $(MARKED) clients/python/generator.yaml clients/write_unkeyed.py
	rm -rf clients/python/piepmatz_client/generated
	PATH="$(CURDIR)/$(GENERATORS)/bin:$$PATH" openapi-python-client generate --path $< --fail-on-warning \
		--config clients/python/generator.yaml --meta none --output-path clients/python/piepmatz_client/generated
	$(UNKEYED) python >clients/python/piepmatz_client/generated/unkeyed.py
	@touch $@

clients/typescript/node_modules/.package-lock.json: clients/typescript/package-lock.json
	@scripts/install-test-tools node npm
	cd clients/typescript && $(NPM) ci --include=dev

$(TOOLS)/typescript.generated: openapi.yaml clients/typescript/node_modules/.package-lock.json \
		$(wildcard clients/typescript/*.json clients/typescript/generate.mjs clients/typescript/src/*.ts)
	rm -rf clients/typescript/dist
	cd clients/typescript && $(NPM) run build
	@mkdir -p $(TOOLS) && touch $@

$(TOOLS)/%.generated: $(MARKED) clients/%/generator.yaml
	@scripts/install-test-tools javac
	rm -rf clients/$*/generated
	java $(BRIEF_JVM) -Dlog.level=error -jar $(OPENAPI_GENERATOR) generate --input-spec $< \
		--config clients/$*/generator.yaml --output clients/$*/generated >/dev/null
	$(ADD_LAYER_$*)
	@touch $@

# Kotlin's and Dart's hand-written layers go into the generated packages, so that an app has one dependency.
KOTLIN_PACKAGE := clients/kotlin/generated/src/main/kotlin/piepmatz/client
ADD_LAYER_kotlin = cp clients/kotlin/layer/*.kt $(KOTLIN_PACKAGE) && $(UNKEYED) kotlin >$(KOTLIN_PACKAGE)/Unkeyed.kt
ADD_LAYER_dart = cp -R clients/dart/layer/. clients/dart/generated/lib && \
	$(UNKEYED) dart >clients/dart/generated/lib/src/unkeyed.dart

$(TOOLS)/kotlin.generated: clients/write_unkeyed.py $(wildcard clients/kotlin/layer/*)
$(TOOLS)/dart.generated: clients/write_unkeyed.py $(shell find clients/dart/layer -type f) $(TOOLS)/templates/dart/made

$(TOOLS)/java.generated: $(TOOLS)/templates/java/made
$(TOOLS)/kotlin.generated: $(TOOLS)/templates/kotlin/made

# From this, the SDKs keep their released signatures and constructors.
$(MARKED): openapi.yaml $(wildcard tests/contract/released*.yaml) clients/mark_added.py $(GENERATORS)/installed
	$(GENERATORS)/bin/python clients/mark_added.py >$@.new && mv $@.new $@

# The generator's own templates, changed by a language's templates.sed and joined by its own.
TEMPLATES_java := Java/libraries/native/api.mustache
TEMPLATES_kotlin := kotlin-client/libraries/jvm-okhttp/api.mustache
TEMPLATES_dart := dart2/pubspec.mustache dart2/serialization/native/native_class.mustache

$(TOOLS)/templates/%/made: clients/%/templates.sed $(wildcard clients/*/*.mustache) $(GENERATORS)/installed
	@scripts/install-test-tools javac
	rm -rf $(@D) && mkdir -p $(@D) && cd $(@D) && jar xf $(CURDIR)/$(OPENAPI_GENERATOR) $(TEMPLATES_$*) && \
		sed -i.original -f $(CURDIR)/$< $(TEMPLATES_$*)
	$(foreach own,$(wildcard clients/$*/*.mustache),cp $(own) $(@D)/*/;)
	@touch $@

# The reference app, on the SDK as npm would publish it.
terminal-app: clients/terminal/dist/main.js

clients/terminal/dist/main.js: $(TOOLS)/typescript.generated $(wildcard clients/terminal/*.json clients/terminal/src/*)
	cd clients/terminal && rm -rf dist node_modules && mkdir dist && \
		$(NPM) install --no-save --prefer-offline ./dist/$$($(NPM) pack --pack-destination dist ../typescript) && \
		../typescript/node_modules/.bin/tsc --noEmitOnError

lint: lint-clients

lint-clients: dev client-python client-typescript
	$(BIN)/mypy --config-file clients/python/pyproject.toml clients/python/example.py clients/python/piepmatz_client/*.py
	cd clients/typescript && $(NPM) run lint

include tests/clients/apps.mk
