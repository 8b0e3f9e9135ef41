"""The card that describes the stage chosen on a map."""

from tilecade.logic.core.stages import StageRecord
from tilecade.scenes.core.services import Progress, Services
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.stages.awards import award_row, collectable
from tilecade.scenes.stages.world_map import MapStage
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted, format_lap
from tilecade.scenes.ui.widgets import Box, Rect, Text, Widget, heading, panel


def stage_card(
    services: Services,
    stage: MapStage,
    number: int,
    key: str,
    record: StageRecord,
    why_locked: str,
    rect: Rect,
) -> list[Widget]:
    top, rest = rect.inset(8, 6).cut_top(18, 2)
    foot, hint = rest.cut_bottom(14)
    badge, title = top.cut_left(26, 6)
    medals, title = title.cut_right(56, 4)
    words, colour = (why_locked, theme.BAD) if why_locked else (translated(stage.hint), theme.TEXT)
    widgets: list[Widget] = [
        panel(rect),
        Box(badge, theme.BUTTON, services.info.accent),
        heading(str(number), badge),
        Text(translated(stage.title), title, theme.GOLD, 14),
        *award_row(services.info, record.medals, medals),
        Text(words, hint, colour, 10),
    ]
    for name, picture in reversed(stage.collectables.items()):
        place, foot = foot.cut_right(16, 2)
        widgets.append(collectable(picture, name in record.collected, place))
    return [*widgets, Text(_times(services.progress, key, record), foot, theme.MUTED, 10)]


def _times(progress: Progress, key: str, record: StageRecord) -> str:
    phrases = []
    if record.ticks is not None:
        phrases.append(_("Best {time}", time=format_lap(progress.seconds(record.ticks, key))))
    elif not record.cleared:
        phrases.append(_("Not cleared yet"))
    if (par := progress.par(key)) is not None:
        phrases.append(_("Par {time}", time=format_lap(progress.seconds(par, key))))
    if record.cleared and (record.ticks is None or record.medals > record.unassisted_medals):
        phrases.append(_("Cleared with assistance"))
    return dotted(*phrases)
