"""Starting a session: new, from a save or from a replay. Each way raises BadInput if it cannot."""

import secrets
from contextlib import ExitStack, closing
from typing import Any

import msgspec

from tilecade.game.catalog.entry import GameEntry
from tilecade.game.catalog.installed import add_ons, all_games
from tilecade.game.session import Session, new_summary
from tilecade.game.storage.history import HistoryFile
from tilecade.game.storage.replays import Replay, Summary
from tilecade.game.storage.saves import SaveStore
from tilecade.game.storage.slots import PRACTICE_SLOT, TAKEN_OVER_SLOT
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.scenes.core.services import PlayRequest


def slot_for(entry: GameEntry[S], request: PlayRequest) -> str:
    practice = request.assisted or request.bot or request.store
    return PRACTICE_SLOT if practice and not entry.has_worlds else entry.slot_of(request.setup)


def begin(entry: GameEntry[S], request: PlayRequest, saves: SaveStore) -> Session[S]:
    setup, slot = request.setup, slot_for(entry, request)
    seed = secrets.randbelow(2**31) if request.seed is None else request.seed
    summary = new_summary(entry.id)
    summary.assisted = request.assisted or request.bot is not None
    if entry.load_world is None or request.store or request.trial:
        run = Run(entry.rules_factory, setup, seed, request.store or entry.open_store(setup))
        return Session(entry, run, summary, None if request.trial else saves, slot=slot)
    with ExitStack() as on_failure:
        world = on_failure.enter_context(closing(entry.load_world(setup, saves.folder)))
        history = on_failure.enter_context(closing(HistoryFile()))
        run = Run(entry.rules_factory, setup, seed, world, snapshot=world.saved(), history=history)
        on_failure.pop_all()
    return Session(entry, run, summary, saves, (world, history), slot)


def resume(entry: GameEntry[S], save: Replay, saves: SaveStore, slot: str) -> Session[S]:
    recording = save.recording
    if entry.has_worlds:
        session = begin(entry, PlayRequest(recording.setup, recording.seed), saves)
        if recording.end and not session.begun:
            session.leave("")
            name = entry.slot(recording.setup).title
            raise BadInput(N_('The file of the world "{name}" is missing', name=name))
        return session
    check_states(entry, recording)
    return _continue(entry, recording, save.summary, saves, slot)


def take_over(entry: GameEntry[S], recording: Recording, saves: SaveStore) -> Session[S]:
    """A new run that goes on from the end of a recording."""
    summary = new_summary(entry.id)
    summary.assisted = summary.taken_over = True
    return _continue(entry, recording, summary, saves, TAKEN_OVER_SLOT)


def entry_for(replay: Replay) -> GameEntry[Any]:
    entry = all_games().get(replay.summary.game)
    if entry is None:
        if reason := add_ons().skipped.get(replay.summary.game):
            raise BadInput(reason)
        raise BadInput(
            N_("it is of a game that this version lacks: {game!r}", game=replay.summary.game[:40])
        )
    if replay.recording.points_to_world:
        message = N_('it is not a replay: it only points to the world "{name}", for Continue')
        raise BadInput(message.with_params(name=entry.slot(replay.recording.setup).title))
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
    entry: GameEntry[S], recording: Recording, summary: Summary, saves: SaveStore, slot: str
) -> Session[S]:
    source: Store | None
    try:
        source = entry.open_store(recording.setup)
    except BadInput:
        source = None  # The level's file has gone, but the recording carries what it read.
    store = MemoryStore(recording.initial_store() | recording.segments[-1].reads, under=source)
    run = Run.continuing(entry.rules_factory, recording, store)
    return Session(entry, run, summary, saves, slot=slot)
