"""The ways in which a session begins. Each raises BadInput if it cannot."""

import secrets
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Any

import msgspec

from tilecade.game.catalog import GAMES
from tilecade.game.catalog.entry import Entry
from tilecade.game.session import Session, new_summary
from tilecade.game.storage.replays import Replay, Summary
from tilecade.game.storage.shelf import Shelf
from tilecade.game.storage.spool import Spool
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.scenes.core.cabinet import PlayRequest

Notify = Callable[[str], None]


def begin(entry: Entry[S], request: PlayRequest, shelf: Shelf, notify: Notify) -> Session[S]:
    setup = request.setup
    seed = secrets.randbelow(2**31) if request.seed is None else request.seed
    summary = new_summary(entry.id)
    summary.assisted = request.assisted or request.bot is not None
    if entry.open_world is None or request.store or request.trial:
        run = Run(entry.rulebook, setup, seed, request.store or entry.open_store(setup))
        return Session(entry, run, summary, None if request.trial else shelf, notify)
    with ExitStack() as on_failure:
        world = on_failure.enter_context(closing(entry.open_world(setup, shelf.folder)))
        spool = on_failure.enter_context(closing(Spool()))
        run = Run(entry.rulebook, setup, seed, world, snapshot=world.saved(), history=spool)
        on_failure.pop_all()
    return Session(entry, run, summary, shelf, notify, (world, spool))


def resume(entry: Entry[S], save: Replay, shelf: Shelf, notify: Notify) -> Session[S]:
    recording = save.recording
    if entry.open_world:
        return begin(entry, PlayRequest(recording.setup, recording.seed), shelf, notify)
    check_states(entry, recording)
    return _going_on(entry, recording, save.summary, shelf, notify)


def take_over(entry: Entry[S], recording: Recording, shelf: Shelf, notify: Notify) -> Session[S]:
    """A new run that goes on from the end of a recording."""
    summary = new_summary(entry.id)
    summary.assisted = True
    return _going_on(entry, recording, summary, shelf, notify)


def entry_for(replay: Replay) -> Entry[Any]:
    entry = GAMES.get(replay.summary.game)
    if entry is None:
        raise BadInput(f"it is of a game that this version lacks: {replay.summary.game[:40]!r}")
    check_states(entry, replay.recording)
    return entry


def check_states(entry: Entry[S], recording: Recording) -> None:
    state_type = entry.rulebook(MemoryStore()).state_type
    for segment in recording.segments:
        try:
            codec.decode(segment.snapshot, state_type)
        except (msgspec.DecodeError, ValueError, TypeError) as error:
            raise BadInput(f"its state at tick {segment.start} is damaged ({error})") from error


def _going_on(
    entry: Entry[S], recording: Recording, summary: Summary, shelf: Shelf, notify: Notify
) -> Session[S]:
    source: Store | None
    try:
        source = entry.open_store(recording.setup)
    except BadInput:
        source = None  # The level's file has gone, but the recording carries what it read.
    store = MemoryStore(recording.first_reads(), under=source)
    return Session(entry, Run.continuing(entry.rulebook, recording, store), summary, shelf, notify)
