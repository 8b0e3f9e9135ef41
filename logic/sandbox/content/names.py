"""The English names of blocks and items, which follow from their ids."""


class TypeName(str):
    """Keeps its id, so that a scene can translate the game's own types and not a pack's."""

    id: str


def title(type_id: str) -> TypeName:
    """For a label or the start of a sentence: `Stone pick`."""
    return _named(type_id, type_id.replace("-", " ").capitalize())


def noun(type_id: str) -> TypeName:
    """For the middle of a sentence: `stone pick`."""
    return _named(type_id, title(type_id).lower())


def _named(type_id: str, words: str) -> TypeName:
    name = TypeName(words)
    name.id = type_id
    return name
