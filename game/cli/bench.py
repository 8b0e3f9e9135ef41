"""The `bench` command."""

import json

import click

from tilecade.game.catalog import GAMES
from tilecade.game.cli import options, values


@click.command(help="Measure what a frame of each game costs on this machine.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--game", "games", type=options.GameChoice(), multiple=True, help="Only this.")
@click.option("--every-mode", is_flag=True, help="Add the busiest scene of each other mode.")
@click.option("--frames", type=values.Number(8, 100_000), default=600, help="For each scene.")
@click.option(
    "--size", type=values.parse_size, default="1280x720", metavar="WxH", help="In pixels."
)
@options.quality
def bench(
    as_json: bool, games: tuple[str, ...], every_mode: bool, frames: int, size: tuple[int, int]
) -> None:
    from tilecade.game.bench import measure

    result = measure(games or list(GAMES), frames, size, options.chosen_quality(), every_mode)
    if as_json:
        click.echo(json.dumps(result))
        return
    click.echo(f"{result['renderer']}: an empty window takes {result['empty_ms']:.2f} ms")
    click.echo(f"{'game':17} view  median ms  × empty  99th percentile ms  × median  Python ms")
    for scene in result["scenes"]:
        median, worst = scene["median_ms"], scene["p99_ms"]
        name = f"{scene['game']} {scene.get('mode', '')}"
        click.echo(
            f"{name:17} {scene['view']:5} {median:9.2f} {median / result['empty_ms']:8.1f}"
            f" {worst:19.2f} {worst / median:9.1f} {scene['python_ms']:10.2f}"
        )
