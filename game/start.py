"""Starting a session: new, from a save or from a replay. Each way raises BadInput if it cannot."""

import secrets
from contextlib import ExitStack, closing
from typing import Any

import msgspec

from tilecade.game.catalog import GAMES
from tilecade.game.catalog.entry import GameEntry
from tilecade.game.session import Session, new_summary
from tilecade.game.storage.history import HistoryFile
from tilecade.game.storage.replays import Replay, Summary
from tilecade.game.storage.saves import SaveStore
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.scenes.core.services import PlayRequest


def begin(entry: GameEntry[S], request: PlayRequest, saves: SaveStore) -> Session[S]:
    setup = request.setup
    seed = secrets.randbelow(2**31) if request.seed is None else request.seed
    summary = new_summary(entry.id)
    summary.assisted = request.assisted or request.bot is not None
    if entry.load_world is None or request.store or request.trial:
        run = Run(entry.rules_factory, setup, seed, request.store or entry.open_store(setup))
        return Session(entry, run, summary, None if request.trial else saves)
    with ExitStack() as on_failure:
        world = on_failure.enter_context(closing(entry.load_world(setup, saves.folder)))
        history = on_failure.enter_context(closing(HistoryFile()))
        run = Run(entry.rules_factory, setup, seed, world, snapshot=world.saved(), history=history)
        on_failure.pop_all()
    return Session(entry, run, summary, saves, (world, history))


def resume(entry: GameEntry[S], save: Replay, saves: SaveStore) -> Session[S]:
    recording = save.recording
    if entry.has_worlds:
        return begin(entry, PlayRequest(recording.setup, recording.seed), saves)
    check_states(entry, recording)
    return _continue(entry, recording, save.summary, saves)


def take_over(entry: GameEntry[S], recording: Recording, saves: SaveStore) -> Session[S]:
    """A new run that goes on from the end of a recording."""
    summary = new_summary(entry.id)
    summary.assisted = True
    return _continue(entry, recording, summary, saves)


def entry_for(replay: Replay) -> GameEntry[Any]:
    entry = GAMES.get(replay.summary.game)
    if entry is None:
        raise BadInput(
            N_("it is of a game that this version lacks: {game!r}", game=replay.summary.game[:40])
        )
    check_states(entry, replay.recording)
    return entry


def check_states(entry: GameEntry[S], recording: Recording) -> None:
    state_type = entry.rules_factory(MemoryStore()).state_type
    for segment in recording.segments:
        try:
            codec.decode(segment.snapshot, state_type)
        except (msgspec.DecodeError, ValueError, TypeError) as error:
            raise BadInput(
                N_(
                    "its state at tick {tick} is damaged ({detail})",
                    tick=segment.start,
                    detail=error,
                )
            ) from error


def _continue(
    entry: GameEntry[S], recording: Recording, summary: Summary, saves: SaveStore
) -> Session[S]:
    source: Store | None
    try:
        source = entry.open_store(recording.setup)
    except BadInput:
        source = None  # The level's file has gone, but the recording carries what it read.
    store = MemoryStore(recording.initial_store(), under=source)
    return Session(entry, Run.continuing(entry.rules_factory, recording, store), summary, saves)
