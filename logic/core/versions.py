"""Comparing today's states with recorded ones, although states have since gained fields."""

from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct, inspect, structs

from tilecade.logic.core import codec

# The stored names of the fields of each struct in a state, by its path, such as `.board.player`.
Schema = dict[str, tuple[str, ...]]


_schemas: dict[type, Schema] = {}


class RulesVersion(Struct, frozen=True):
    """What a recording notes about the rules that made it."""

    number: int
    schema: Schema


def schema_of(kind: type) -> Schema:
    if kind not in _schemas:
        _schemas[kind] = _schema(inspect.type_info(kind), "")
    return _schemas[kind]


class SchemaEncoder:
    """Encodes a value as it was encoded when its type had only the fields of a schema."""

    def __init__(self, kind: type, schema: Schema) -> None:
        self._schema, current = schema, schema_of(kind)
        changed = [path for path, names in schema.items() if names != current.get(path)]
        # Everything on the way to a changed struct. The rest is encoded as it is.
        self._affected = {path[:end] for path in changed for end in range(len(path) + 1)}

    def encode(self, value: object) -> bytes:
        return codec.encode(self._without_new_fields(value, ""))

    def _without_new_fields(self, value: object, path: str) -> object:
        if path not in self._affected:
            return value
        if isinstance(value, Struct):
            return self._struct(value, _tagged(path, value.__struct_config__.tag))
        if isinstance(value, list | tuple):
            return [self._without_new_fields(each, path) for each in value]
        if isinstance(value, dict):
            return {key: self._without_new_fields(each, path) for key, each in value.items()}
        return value

    def _struct(self, value: Struct, path: str) -> object:
        config, fields = value.__struct_config__, _fields(type(value))
        kept: dict[Any, object] = {} if config.tag is None else {config.tag_field: config.tag}
        for name in self._schema.get(path, fields):
            if field := fields.get(name):
                each = getattr(value, field.name)
                if not (config.omit_defaults and each == _default(field)):
                    kept[name] = self._without_new_fields(each, f"{path}.{name}")
        return list(kept.values()) if config.array_like else kept


def _schema(kind: inspect.Type, path: str) -> Schema:
    if isinstance(kind, inspect.StructType):
        path = _tagged(path, kind.tag)
        schema = {path: tuple(field.encode_name for field in kind.fields)}
        for field in kind.fields:
            schema |= _schema(field.type, f"{path}.{field.encode_name}")
        return schema
    return {key: names for part in _parts(kind) for key, names in _schema(part, path).items()}


def _parts(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    match kind:
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            return parts
        case inspect.CollectionType(item_type=part) | inspect.DictType(value_type=part):
            return (part,)
    return ()


def _tagged(path: str, tag: str | int | None) -> str:
    return path if tag is None else f"{path}:{tag}"


@cache
def _fields(kind: type[Struct]) -> dict[str, structs.FieldInfo]:
    return {field.encode_name: field for field in structs.fields(kind)}


def _default(field: structs.FieldInfo) -> object:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()
