"""Plans that are pictures, from `pictures.txt`. A title that ends in `|` marks a left half."""

from collections.abc import Sequence
from pathlib import Path

from tilecade.levels.runner.workshop.sketch import BRICK, GROUND, WIDTH, Sketch
from tilecade.levels.text import read_text
from tilecade.logic.core.random_stream import RandomStream


def read_pictures() -> dict[str, list[str]]:
    pictures = {}
    for entry in read_text(Path(__file__).with_suffix(".txt")).split("; ")[1:]:
        title, *rows = entry.strip().splitlines()
        halved = title.endswith("|")
        pictures[title.rstrip(" |")] = [row + row[::-1] if halved else row for row in rows]
    return pictures


def draw_picture(picture: Sequence[str], sketch: Sketch, random: RandomStream) -> None:
    left = (WIDTH - len(picture[0])) // 2
    sketch.mirrored = all(row == row[::-1] for row in picture)
    sketch.stamp(left, random.between(2, GROUND - 1 - len(picture)), picture)
    for row in range(random.between(3, 5), GROUND - 2, 4) if left > 3 else ():
        sketch.box(0, row, left - 1, 1, BRICK)
