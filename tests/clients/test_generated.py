"""The generated code is whole, and still takes what was written for a released SDK."""

import inspect
import re

import pytest

from piepmatz_client.generated import models
from tests.clients.apps import ROOT
from tests.support.contract import RELEASES, document, released

SOURCES = {
    "python": "python/piepmatz_client/generated/**/*.py",
    "typescript": "typescript/src/generated/*.ts",
    "java": "java/generated/src/main/**/*.java",
    "kotlin": "kotlin/generated/src/main/**/*.kt",
    "swift": "swift/generated/Sources/**/*.swift",
    "dart": "dart/generated/lib/**/*.dart",
}


@pytest.mark.parametrize("language", SOURCES)
def test_an_sdk_has_every_operation_and_shape(language):
    """A generator passes over one that it cannot read."""
    methods = [
        each for item in document()["paths"].values() for name, each in item.items() if name != "parameters"
    ]
    wanted = [*(operation["operationId"] for operation in methods), *document()["components"]["schemas"]]
    files = (ROOT / "clients").glob(SOURCES[language])
    code = " ".join(f"{path.stem} {path.read_text(encoding='utf-8')}" for path in files)
    words = set(re.findall(r"\w+", code.lower().replace("_", "")))

    assert [name for name in wanted if name.lower() not in words] == []


def constructor(language, model):
    """Each parameter's name, and whether it must be given."""
    if language == "python":
        parameters = inspect.signature(getattr(models, model)).parameters.values()
        return [(each.name, each.default is each.empty) for each in parameters]
    [path] = (ROOT / "clients").glob(SOURCES[language].replace("/*.", f"/{model}."))
    code = path.read_text(encoding="utf-8")
    if language == "kotlin":
        parameters = re.findall(r'@SerializedName\("(\w+)"\)\s+val (.*)', code)
        return [(name, "=" not in declaration) for name, declaration in parameters]
    parameters = re.split(r", (?=\w+:)", re.search(r"public init\((.*)\) {", code)[1])
    return [(each.partition(":")[0], "=" not in each) for each in parameters]


def plain(name):
    return re.sub("[_`]", "", name.lower())


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
@pytest.mark.parametrize("language", ["python", "kotlin", "swift"])
def test_a_constructor_still_takes_a_releases_fields_and_needs_no_more(language, release):
    for model, shape in released(release)["components"]["schemas"].items():
        if fields := {plain(name) for name in shape.get("properties", ())}:
            parameters = constructor(language, model)
            assert {plain(name) for name, _ in parameters[: len(fields)]} == fields, model
            assert [name for name, needed in parameters[len(fields) :] if needed] == [], model
