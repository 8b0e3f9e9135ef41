"""The replay file, which is also the save file: a recording ends with its final state."""

import errno
import os
import struct
import zlib
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from tilecade.game.storage import format_1
from tilecade.game.storage.versioned import MAX_BYTES, NewerFormat
from tilecade.levels.files import retrying
from tilecade.levels.text import read_bytes
from tilecade.logic.core import codec
from tilecade.logic.core.achievements import BoardId
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.recording import Recording

FORMAT = 2
SUFFIX = ".replay"
MAX_UNPACKED_BYTES = 256 * 2**20
MAX_TICKS = 10_000_000
MAX_SEGMENT_TICKS = 1000
LATEST_TICK = 500_000_000
# A board's id may hold a map's title, and the summary must stay short.
MAX_BOARD_LETTERS = 1000

_MAGIC = b"TILECADE"
# The magic, the format, and the length of the summary. One zlib stream follows.
_HEADER = struct.Struct(">8sHH")


class Summary(Struct):
    """What a list of replays shows. It can be read without unpacking the rest."""

    game: str
    run: str
    date: str
    seconds: int = 0
    board: BoardId = ()
    points: int | None = None
    assisted: bool = False
    over: bool = False
    # Part of it was played by someone else, so it reaches no goals.
    taken_over: bool = False
    # The id of the stage that it ended in.
    stage: str = ""


class _Summary1(Summary):
    board: str = ""  # type: ignore[assignment]


class Replay(Struct):
    summary: Summary
    recording: Recording


def encode_replay(replay: Replay) -> bytes:
    """A run that is past the limits of `decode_replay` loses its earliest part."""
    board = tuple(part[:MAX_BOARD_LETTERS] for part in replay.summary.board)
    summary, recording = structs.replace(replay.summary, board=board), replay.recording
    while True:
        head, ticks = codec.encode(summary), recording.end - recording.start
        body = head + codec.encode(recording)
        fullness = max((len(body) + 1) / MAX_UNPACKED_BYTES, ticks / MAX_TICKS)
        if fullness <= 1:
            data = _HEADER.pack(_MAGIC, FORMAT, len(head)) + zlib.compress(body)
            fullness = len(data) / MAX_BYTES
            if fullness <= 1:
                return data
        if len(recording.segments) == 1:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        recording = recording.last(max(1, int(0.95 * len(recording.segments) / fullness)))
        summary.seconds = summary.seconds * (recording.end - recording.start) // (ticks or 1)


def decode_replay(data: bytes) -> Replay:
    version, summary_length = _read_header(data)
    body = memoryview(_unpack(data, MAX_UNPACKED_BYTES, whole=True))
    summary = _decode_summary(body[:summary_length], version)
    recording = _decode(body[summary_length:], Recording)
    _check_timeline(recording)
    if version == 1:
        recording.segments[0].version = format_1.rules_version(summary.game)
    return Replay(summary, recording)


def read_replay(path: Path) -> Replay:
    data = read_bytes(path, MAX_BYTES)
    try:
        return decode_replay(data)
    except BadInput as error:
        raise BadInput(N_("{file}: {cause}", file=path, cause=error.message)) from error


def read_summary(path: Path) -> Summary:
    with retrying(lambda: path.open("rb")) as file:
        start = file.read(2**16)
    version, summary_length = _read_header(start)
    return _decode_summary(memoryview(_unpack(start, summary_length, whole=False)), version)


def _decode_summary(data: memoryview, version: int) -> Summary:
    if version > 1:
        return _decode(data, Summary)
    old = _decode(data, _Summary1)
    fields = structs.asdict(old)
    fields["board"] = format_1.board_id(old.game, old.board)
    return Summary(**fields)


def _read_header(data: bytes) -> tuple[int, int]:
    """The format's version and the summary's length."""
    if len(data) < _HEADER.size or not data.startswith(_MAGIC):
        raise BadInput(N_("it is not a Tilecade replay"))
    _, version, length = _HEADER.unpack_from(data)
    if version > FORMAT:
        raise NewerFormat
    if version < 1 or not length:
        raise BadInput(N_("its header is damaged"))
    return version, length


def _unpack(data: bytes, limit: int, whole: bool) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        body = unpacker.decompress(data[_HEADER.size :], limit)
    except zlib.error as error:
        raise BadInput(N_("it has been damaged or edited")) from error
    if whole and len(body) == limit:
        raise BadInput(N_("it unpacks to more than the limit of {limit} MB", limit=limit // 2**20))
    if whole and not unpacker.eof:
        raise BadInput(N_("it is cut short"))
    if whole and unpacker.unused_data:
        raise BadInput(N_("it has been edited: something follows its end"))
    return body


def _decode(data: memoryview, kind: type[codec.T]) -> codec.T:
    try:
        return msgspec.msgpack.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(N_("it has been damaged or edited ({detail})", detail=error)) from error


def _check_timeline(recording: Recording) -> None:
    segments = recording.segments
    if not segments or recording.start < 0:
        raise BadInput(N_("it holds no play"))
    if recording.end > LATEST_TICK or recording.end - recording.start > MAX_TICKS:
        raise BadInput(
            N_(
                "it claims {ticks:,} ticks, and the limit is {limit:,}",
                ticks=recording.end,
                limit=MAX_TICKS,
            )
        )
    follows = all(before.end == after.start for before, after in pairwise(segments))
    if not follows or any(each.end - each.start > MAX_SEGMENT_TICKS for each in segments):
        raise BadInput(N_("it has been edited: its ticks do not follow on"))
