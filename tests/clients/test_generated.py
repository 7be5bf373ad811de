"""No generator passes over an operation or a shape, as they do with one that they cannot read."""

import re

import pytest

from tests.clients.apps import ROOT
from tests.support.contract import document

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
    methods = [
        each for item in document()["paths"].values() for name, each in item.items() if name != "parameters"
    ]
    wanted = [*(operation["operationId"] for operation in methods), *document()["components"]["schemas"]]
    files = (ROOT / "clients").glob(SOURCES[language])
    code = " ".join(f"{path.stem} {path.read_text(encoding='utf-8')}" for path in files)
    words = set(re.findall(r"\w+", code.lower().replace("_", "")))

    assert [name for name in wanted if name.lower() not in words] == []
