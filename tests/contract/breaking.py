"""What a change to the OpenAPI document would break for the clients of an earlier one."""

import re

_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def breaks(old, new):
    """A sentence for each."""
    return sorted(set(_Comparison(old, new).documents()))


def _operations(document, section):
    return {
        f"{method.upper()} {path}": operation | {"parameters": _parameters(item, operation)}
        for path, item in document.get(section, {}).items()
        for method, operation in item.items()
        if method != "parameters"
    }


def _parameters(*holders):
    return {
        f"{each['name']} in {each['in']}": each for part in holders for each in part.get("parameters", ())
    }


def _statuses(operation):
    """By the problem's code."""
    errors = {status: each for status, each in operation["responses"].items() if status >= "400"}
    return {
        code: status for status in errors for code in re.findall(r"`(\w+)`:", errors[status]["description"])
    }


def _gone(where, old, new):
    return [f"{where} {name} is gone" for name in old if name not in new]


def _both(old, new):
    return [(name, old[name], new[name]) for name in old if name in new]


def _flatten(schema, document):
    """With its reference followed, its types as a set, and the name that it has in the SDKs."""
    if "anyOf" in schema:
        shape, *others = (_flatten(each, document) for each in schema["anyOf"])
        return shape | {"type": shape["type"].union(*(each["type"] for each in others))}
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _flatten(document["components"]["schemas"][name], document) | {"name": name}
    types = schema.get("type", [])
    return schema | {"type": {types} if isinstance(types, str) else set(types)}


class _Comparison:
    """What a client sends may be accepted more widely than before. What it gets may only be narrower."""

    def __init__(self, old, new):
        self.old, self.new = old, new

    def documents(self):
        old, new = (each["components"] for each in (self.old, self.new))
        yield from _gone("the shape", old["schemas"], new["schemas"])
        for name, was, now in _both(old["schemas"], new["schemas"]):
            yield from _gone(f"{name}: the value", was.get("enum", ()), now.get("enum", ()))
        if any(new["securitySchemes"].get(name) != was for name, was in old["securitySchemes"].items()):
            yield "the token is sent in another way"
        # In a webhook's call, it is the client that gets the request.
        for section, sends in (("paths", True), ("webhooks", False)):
            old, new = _operations(self.old, section), _operations(self.new, section)
            yield from _gone("the operation", old, new)
            for where, was, now in _both(old, new):
                yield from self.requests(where, was, now, sends)
                yield from self.responses(where, was, now, not sends)

    def requests(self, where, old, new, sends):
        if (old["operationId"], old["tags"]) != (new["operationId"], new["tags"]):
            yield f"{where} has another name in the SDKs"
        if any(way not in (new["security"] or [way]) for way in old["security"] or [{}]):
            yield f"{where} asks for other credentials"
        was, now = (each["parameters"] | {"the body": each.get("requestBody")} for each in (old, new))
        was, now = ({name: part for name, part in each.items() if part} for each in (was, now))
        yield from _gone(f"{where}:", was, now)
        required = ({name for name, part in each.items() if part.get("required")} for each in (was, now))
        yield from self.requirements(f"{where}: ", *required, sends)
        for name, before, after in _both(was, now):
            yield from self.carriers(f"{where}: {name}", before, after, sends)

    def responses(self, where, old, new, sends):
        was, now = ({status for status in each["responses"] if status < "300"} for each in (old, new))
        if was != now:
            yield f"{where} succeeds with other statuses"
        for code, before, after in _both(_statuses(old), _statuses(new)):
            if before != after:
                yield f"{where}: {code} has another status"
        for status, before, after in _both(old["responses"], new["responses"]):
            yield from self.carriers(f"{where}: {status}", before, after, sends)

    def carriers(self, where, old, new, sends):
        """Of a schema: a parameter, a body, an answer, a media type or a header."""
        if "schema" in old:
            yield from self.schemas(where, old["schema"], new.get("schema", {}), sends)
        for part in ("content", "headers"):
            yield from _gone(f"{where}:", old.get(part, {}), new.get(part, {}))
            for name, was, now in _both(old.get(part, {}), new.get(part, {})):
                yield from self.carriers(f"{where}: {name}", was, now, sends)

    def requirements(self, prefix, old, new, sends):
        for name in new - old if sends else old - new:
            yield f"{prefix}{name} {'is now required' if sends else 'may now be missing'}"

    def schemas(self, where, old, new, sends):
        old, new = _flatten(old, self.old), _flatten(new, self.new)
        narrow, wide = (old, new) if sends else (new, old)
        if old.get("name") != new.get("name"):
            yield f"{where} has another shape"
            return
        if not narrow["type"] <= wide["type"] or old.get("format") != new.get("format"):
            yield f"{where} has another type"
        if old.get("default") != new.get("default"):
            yield f"{where} has another default"
        if not _fits(narrow, wide):
            yield f"{where} {'takes fewer' if sends else 'may have more'} values"
        where = old.get("name", where)
        was, now = old.get("properties", {}), new.get("properties", {})
        yield from _gone(f"{where}: the field", was, now)
        required = set(old.get("required", ())) & now.keys(), set(new.get("required", ()))
        yield from self.requirements(f"{where}.", *required, sends)
        for name, before, after in _both(was, now):
            yield from self.schemas(f"{where}.{name}", before, after, sends)
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict):
                yield from self.schemas(f"{where}[]", old[part], new.get(part) or {}, sends)


def _fits(narrow, wide):
    return (
        all(key in narrow and narrow[key] >= wide[key] for key in _LOWER_BOUNDS if key in wide)
        and all(key in narrow and narrow[key] <= wide[key] for key in _UPPER_BOUNDS if key in wide)
        and ("enum" not in wide or ("enum" in narrow and set(narrow["enum"]) <= set(wide["enum"])))
        and wide.get("pattern") in (None, narrow.get("pattern"))
    )
