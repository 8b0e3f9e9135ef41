"""States as bytes. The same state gives the same bytes on every machine."""

from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
import numpy as np

T = TypeVar("T")


def _pack_array(array: Any) -> tuple[str, tuple[int, ...], bytes]:
    if not isinstance(array, np.ndarray):
        raise NotImplementedError(f"a state cannot hold {type(array).__name__}")
    return array.dtype.str, array.shape, array.tobytes()


def _unpack_array(_kind: type, packed: Any) -> Any:
    dtype, shape, data = packed
    return np.frombuffer(data, dtype).reshape(shape).copy()


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_pack_array)


def encode(value: object) -> bytes:
    return _ENCODER.encode(value)


def decode(data: bytes, kind: type[T]) -> T:
    return msgspec.msgpack.decode(data, type=kind, dec_hook=_unpack_array)


def clone(value: T) -> T:
    return decode(encode(value), type(value))


def fingerprint(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
