"""A stage's waves: all of them as a strip, and the groups of the chosen one as a table."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tilecade.levels.editing.draft import Draft
from tilecade.levels.towers.drawing import set_waves
from tilecade.logic.towers.enemies import BOSS_KINDS, CAMPAIGN_ENEMIES, EnemyKind
from tilecade.logic.towers.stages import Group, Stage, Wave
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.scenes.editor.dialogs import number_choice, step_focus
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.towers.wording import ENEMIES_IN_THE_CAMPAIGN, ENEMY_NAMES
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Image, Rect, Text, Widget

WAVES_SHOWN, KINDS_SHOWN, GROUPS_SHOWN = 10, 3, 5
FIRST_WAVE = (Group(6, EnemyKind.NORMAL, 40),)

_COUNTS = (*range(1, 30), *range(30, 201, 5))
# In tenths of a second.
_GAPS = (*range(2, 10), *range(10, 50, 5), *range(50, 201, 10))
_DELAYS = (*range(0, 100, 10), *range(100, 1201, 20))
# Of the table's width: the enemy, how many, the gap, the delay, the road, and Remove.
_SHARES = (0.25, 0.14, 0.16, 0.16, 0.16, 0.13)


class WavesDialog(Screen):
    overlay = True

    def __init__(
        self, draft: Draft[Stage], test_from: Callable[[int], None], close: Callable[[], None]
    ) -> None:
        self._draft, self._test_from, self._close = draft, test_from, close
        self._index = 0
        self._pager = layout.Pager()
        self._order: list[str] = []

    def widgets(self, area: Rect) -> list[Widget]:
        self._index = max(0, min(self._index, len(self._waves) - 1))
        title = _("Wave {wave} of {total}", wave=self._index + 1, total=len(self._waves))
        widgets, inside = layout.dialog(title if self._waves else _("Waves"), area, 600, 290)
        strip, rest = inside.cut_top(38, theme.GAP)
        actions, rest = rest.cut_top(theme.ROW, 6)
        footer, rest = rest.cut_bottom(theme.ROW, theme.GAP)
        about, table = rest.cut_bottom(16, 2)
        add = Button("add-wave", _("Add a wave"), self._add_wave)
        done = Button("done", _("Done"), self._close)
        if not self._waves:
            words = _("With no waves of its own, this map is played with endless ones.")
            widgets.append(Text(words, table, theme.MUTED, align="centre"))
            self._order = []
            return widgets + layout.row([add, done], footer)
        cells = self._table(table)
        test = Button("test-wave", _("Test from this wave"), partial(self._test_from, self._index))
        add_group = Button("add-group", _("Add enemies"), self._add_group)
        bottom = [add_group, *self._pager.buttons(), test, done]
        keys = [each.key for each in cells if isinstance(each, Button)]
        self._order = ["add-wave", *keys, *(each.key for each in bottom[:-1])]
        return [
            *widgets,
            *self._strip(strip),
            *layout.fitted_row([add, *self._wave_buttons()], actions),
            *cells,
            Text(self._about(), about, theme.MUTED, 10, align="centre"),
            *layout.fitted_row(bottom, footer),
        ]

    def press(self, button: str, repeat: bool) -> bool:
        """Left and right change a cell of the table, so up and down go through all of them."""
        return self.focus in self._order[1:-1] and step_focus(self, self._order, button)

    @property
    def _waves(self) -> tuple[Wave, ...]:
        return self._draft.level.waves

    @property
    def _wave(self) -> Wave:
        return self._waves[self._index]

    def _strip(self, rect: Rect) -> list[Widget]:
        """It slides to keep the chosen wave in the middle."""
        first = max(0, min(self._index - WAVES_SHOWN // 2, len(self._waves) - WAVES_SHOWN))
        widgets: list[Widget] = []
        places = rect.columns(WAVES_SHOWN, 2)
        for (index, wave), place in zip(list(enumerate(self._waves))[first:], places, strict=False):
            kinds = list(dict.fromkeys(group.kind for group in wave))[:KINDS_SHOWN]
            number, picture = place.inset(2).cut_top(10)
            tip = ngettext("{n} enemy", "{n} enemies", sum(group.count for group in wave))
            choose, chosen = partial(self._choose, index), index == self._index
            widgets += [
                Button(f"wave {index + 1}", "", choose, place, tooltip=tip, selected=chosen),
                Text(
                    str(index + 1), number, theme.GOLD if chosen else theme.MUTED, 9, align="centre"
                ),
            ]
            portraits = zip(kinds, picture.columns(len(kinds), -6), strict=True)
            widgets += [Image(enemy_portrait(kind.key), each) for kind, each in portraits]
        return widgets

    def _wave_buttons(self) -> list[Button]:
        return [
            Button("earlier", _("Move earlier"), partial(self._move, -1)),
            Button("later", _("Move later"), partial(self._move, 1)),
            Button("remove-wave", _("Remove this wave"), partial(self._put, ())),
        ]

    def _table(self, rect: Rect) -> list[Widget]:
        titles = (_("Enemy"), _("How many"), _("One every"), _("Starting after"), _("Road"))
        top, rest = rect.cut_top(14)
        widgets: list[Widget] = [
            Text(title, place, theme.MUTED, 9, align="centre")
            for title, place in zip(titles, _cells(top), strict=False)
        ]
        numbers = self._pager.page_of(range(len(self._wave)), GROUPS_SHOWN)
        for number, row in zip(numbers, rest.rows(GROUPS_SHOWN, 2), strict=False):
            places = _cells(row)
            picture, places[0] = places[0].cut_left(row.height, 2)
            widgets.append(Image(enemy_portrait(self._wave[number].kind.key), picture))
            buttons = zip(self._group_buttons(number), places, strict=True)
            widgets += [replace(button, rect=place) for button, place in buttons]
        return widgets

    def _group_buttons(self, number: int) -> list[Button]:
        group, count = self._wave[number], len(self._draft.level.map.roads)
        every_road = tuple(range(count))

        def change(field: str) -> Callable[[object], None]:
            return lambda value: self._put_group(number, replace(group, **{field: value}))

        def change_kind(kind: EnemyKind) -> None:
            size = 1 if kind in BOSS_KINDS else 6 if group.kind in BOSS_KINDS else group.count
            self._put_group(number, replace(group, kind=kind, count=size))

        def road_names(roads: tuple[int, ...]) -> str:
            all_of_them = roads == every_road and count > 1
            return _("All") if all_of_them else "+".join(str(road + 1) for road in roads)

        routes = list(dict.fromkeys([every_road, *((road,) for road in every_road)]))
        return [
            layout.choice(
                f"enemy {number}",
                "",
                list(CAMPAIGN_ENEMIES),
                group.kind,
                change_kind,
                lambda kind: translated(ENEMY_NAMES[kind]),
            ),
            number_choice(f"count {number}", "", _COUNTS, group.count, change("count")),
            number_choice(f"every {number}", "", _GAPS, group.every, change("every"), _seconds),
            number_choice(f"at {number}", "", _DELAYS, group.at, change("at"), _seconds),
            layout.choice(f"road {number}", "", routes, group.roads, change("roads"), road_names),
            Button(f"remove {number}", _("Remove"), partial(self._put_group, number)),
        ]

    def _about(self) -> str:
        """The enemy of the row that has the focus."""
        name, _space, number = self.focus.partition(" ")
        if name == "road" and len(self._draft.level.map.roads) > 1:
            return _("On the map, the dots near a road's start show its number.")
        if name != "wave" and number.isdigit() and int(number) < len(self._wave):
            return translated(ENEMIES_IN_THE_CAMPAIGN[self._wave[int(number)].kind])
        return _("Choose a wave above. Each row is a group of enemies in it.")

    def _choose(self, index: int) -> None:
        self._index, self._pager.page = index, 0

    def _add_wave(self) -> None:
        """Like the last, and a fifth larger."""
        last = self._waves[-1] if self._waves else ()
        grown = tuple(replace(group, count=round(group.count * 1.2)) for group in last)
        self._set([*self._waves, grown or FIRST_WAVE])
        self._choose(len(self._waves) - 1)

    def _add_group(self) -> None:
        """Of an enemy that the wave lacks, and after the last group."""
        last, used = self._wave[-1], {group.kind for group in self._wave}
        kind = next((each for each in CAMPAIGN_ENEMIES if each not in used), last.kind)
        at = min(_DELAYS, key=lambda delay: abs(delay - last.at - last.count * last.every))
        self._put((*self._wave, Group(4, kind, 20, at, last.roads)))
        self._pager.page = (len(self._wave) - 1) // GROUPS_SHOWN
        self.focus = f"enemy {len(self._wave) - 1}"

    def _move(self, step: int) -> None:
        waves, to = list(self._waves), self._index + step
        if 0 <= to < len(waves):
            waves.insert(to, waves.pop(self._index))
            self._set(waves)
            self._index = to

    def _put_group(self, number: int, *groups: Group) -> None:
        self._put((*self._wave[:number], *groups, *self._wave[number + 1 :]))

    def _put(self, wave: Wave) -> None:
        """In place of the chosen one. A wave with no groups is no wave."""
        before, after = self._waves[: self._index], self._waves[self._index + 1 :]
        self._set([*before, *([wave] if wave else []), *after])

    def _set(self, waves: Sequence[Wave]) -> None:
        self._draft.replace(set_waves(self._draft.level, waves))
        self._draft.finish_step()


def _cells(row: Rect) -> list[Rect]:
    places, width = [], row.width - 2 * (len(_SHARES) - 1)
    for share in _SHARES:
        place, row = row.cut_left(width * share, 2)
        places.append(place)
    return places


def _seconds(tenths: int) -> str:
    return _("{seconds:g} s", seconds=tenths / 10)
