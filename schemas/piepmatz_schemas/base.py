"""The two kinds of schema: what comes in, and what goes out."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import cached_property, partial
from inspect import isroutine
from itertools import repeat
from typing import Any, ClassVar, Self

from marshmallow import Schema, fields, missing, pre_load

Convert = Callable[[Any], Any]


class _Shared(Schema):
    def __deepcopy__(self, memo: object) -> Self:
        """Schemas do not change. flask-smorest would copy each one for every decorator on a route."""
        return self


class Input(_Shared):
    """Refuses unknown fields, and takes `null` for an optional field as if it were left out."""

    error_messages: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        "unknown": "is not a known field; check its spelling",
        "type": "must be a JSON object",
    }

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.error_messages.update(required="is required", null="must not be null")

    @pre_load
    def _drop_nulls(self, data: object, **_: object) -> object:
        if isinstance(data, dict) and None in data.values():
            return {key: value for key, value in data.items() if value is not None or key not in self.fields}
        return data


class Output(_Shared):
    """Dumps the declared fields and no others.

    marshmallow's own `dump` is the most expensive part of a move, so a schema of plain fields takes a
    shortcut that converts only times and nested objects. One that uses any other feature (`data_key`,
    `attribute`, a default, a `Method`, a hook) is dumped by marshmallow. `tests/schemas/test_dump.py` holds
    the two to the same JSON.
    """

    #: For a schema that is an `Input` too: whether all its methods serve loading, and so allow the shortcut.
    methods_only_load: ClassVar[bool] = False

    def dump(self, obj: Any, *, many: bool | None = None) -> Any:
        if not self.takes_shortcut:
            return super().dump(obj, many=many)
        return (
            [self._dump(each) for each in obj] if (self.many if many is None else many) else self._dump(obj)
        )

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        """marshmallow would take a dict's method for a missing key, such as an event's `values`."""
        if isinstance(obj, Mapping) and "." not in attr:
            return obj.get(attr, default)
        return super().get_attribute(obj, attr, default)

    @cached_property
    def takes_shortcut(self) -> bool:
        # Hooks such as `post_dump` are methods, so a schema with a method of its own takes none.
        own_classes = (each for each in type(self).__mro__ if each not in Output.__mro__)
        has_methods = any(isroutine(value) for each in own_classes for value in vars(each).values())
        return (self.methods_only_load or not has_methods) and all(map(_is_plain, self.dump_fields.values()))

    def _dump(self, obj: Any) -> dict[str, Any]:
        names = self._attributes.get(type(obj))
        if names is None and isinstance(obj, (dict, Mapping)):
            declared = self.dump_fields
            data = {name: value for name, value in obj.items() if name in declared}
        else:
            names = names or self._learn(obj)
            data = dict(zip(names, map(getattr, repeat(obj), names)))  # noqa: B905
        for name, convert in self._converters.items():
            if (value := data.get(name)) is not None:
                data[name] = convert(value)
        return data

    @cached_property
    def _attributes(self) -> dict[type, tuple[str, ...]]:
        return {}

    def _learn(self, obj: object) -> tuple[str, ...]:
        """Which fields this class has. A required one counts even if it is missing, and so fails loudly."""
        names = tuple(
            name for name, field in self.dump_fields.items() if field.required or hasattr(obj, name)
        )
        self._attributes[type(obj)] = names
        return names

    @cached_property
    def _converters(self) -> Mapping[str, Convert]:
        return {name: convert for name, field in self.dump_fields.items() if (convert := _converter(field))}


def rfc3339(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Time(fields.DateTime):
    def _serialize(self, value: datetime | None, attr: str | None, obj: Any, **kwargs: Any) -> str | None:
        return None if value is None else rfc3339(value)


def _is_plain(field: fields.Field[Any] | None) -> bool:
    if field is None:
        return True
    if field.data_key or field.attribute or field.dump_default is not missing:
        return False
    if isinstance(field, fields.List) and _dumps_like(field, fields.List):
        return _is_plain(field.inner)
    if type(field) is fields.Dict:
        return all(
            _is_plain(each) and not (each and _converter(each))
            for each in (field.key_field, field.value_field)
        )
    return any(_dumps_like(field, kind) for kind in _PLAIN_FIELDS) and not getattr(field, "as_string", False)


def _dumps_like(field: fields.Field[Any], kind: type[fields.Field[Any]]) -> bool:
    """Whether it is of that class, or of a subclass that overrides none of the methods for dumping."""
    methods = ("serialize", "_serialize", "get_value")
    return isinstance(field, kind) and all(
        getattr(type(field), each) is getattr(kind, each) for each in methods
    )


def _converter(field: fields.Field[Any]) -> Convert | None:
    if isinstance(field, Time):
        return rfc3339
    if isinstance(field, fields.Float):
        return float
    if isinstance(field, fields.Nested):
        schema, many = field.schema, field.schema.many or field.many
        if isinstance(schema, Output) and schema.takes_shortcut and not many:
            return schema._dump
        return partial(schema.dump, many=many)
    if isinstance(field, fields.List) and (convert := _converter(field.inner)):
        return lambda items: [None if each is None else convert(each) for each in items]
    return None


_PLAIN_FIELDS = (
    fields.String,
    fields.UUID,
    fields.Integer,
    fields.Float,
    fields.Boolean,
    fields.Nested,
    Time,
)
