"""Prints openapi.yaml as JSON, with what has been added since each release set apart.

The generators read this, so that a program written for a released SDK still compiles and runs.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

ROOT = Path(__file__).parents[1]
Json = dict[str, Any]


def operations(document: Json) -> Iterator[tuple[str, Json, dict[str, Json]]]:
    """Each operation by its id, with its parameters by name, in the order of the generated method."""
    for item in document["paths"].values():
        shared = item.pop("parameters", [])
        for operation in item.values():
            operation["parameters"] = [*map(dict, shared), *operation.get("parameters", ())]
            body = [operation["requestBody"]] if "requestBody" in operation else []
            ordered = sorted([*operation["parameters"], *body], key=lambda each: not each.get("required"))
            yield operation["operationId"], operation, {each.get("name", "body"): each for each in ordered}


def mark_parameters(current: Json, releases: list[Json]) -> None:
    """In Java and Kotlin a new parameter changes a signature. released.mustache reads these marks."""
    released = [{name: frozenset(its) for name, _, its in operations(release)} for release in releases]
    for name, operation, parameters in operations(current):
        older = {release[name] for release in released if name in release} - {frozenset(parameters)}
        if len(older) > 1:
            sys.exit(f"{name} has {len(older)} older signatures, and released.mustache writes only one.")
        for signature in older:
            operation["x-has-added"] = True
            for each in parameters.keys() - signature:
                parameters[each]["x-added"] = True
            if kept := [parameter for each, parameter in parameters.items() if each in signature]:
                operation["x-has-kept"] = kept[-1]["x-last-kept"] = True


def append_fields(current: Json, releases: list[Json]) -> None:
    """A constructor takes the fields in order. So a field that it gains is last, and optional."""
    released = [release["components"]["schemas"] for release in releases]
    for name, shape in current["components"]["schemas"].items():
        if "properties" in shape and (older := [release[name] for release in released if name in release]):
            order = [field for each in (*older, shape) for field in each["properties"]]
            shape["properties"] = {field: shape["properties"][field] for field in order}
            if "required" in shape:
                shape["required"] = older[0].get("required", [])


load = YAML(typ="safe").load
document = load(ROOT / "openapi.yaml")
contracts = sorted(
    map(load, ROOT.glob("tests/contract/released*.yaml")),
    key=lambda each: [int(part) for part in each["info"]["version"].split(".")],
)
mark_parameters(document, contracts)
append_fields(document, contracts)
json.dump(document, sys.stdout)
