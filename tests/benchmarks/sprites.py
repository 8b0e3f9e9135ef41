"""10,000 moving 16-pixel sprites: our `Figure`s beside its peers. Needs a display, and:

pip install arcade==3.3.* pygame-ce
"""

import subprocess
import sys
import time

import numpy as np

from tests.benchmarks.measure import Targets

COUNT, SIDE, SIZE = 10_000, 16, (1280, 720)


def sprite_pixels():
    ys, xs = np.indices((SIDE, SIDE)) - 7.5
    pixels = np.full((SIDE, SIDE, 4), 200, np.uint8)
    pixels[..., 3] = 255 * (xs**2 + ys**2 <= 64)
    return pixels


def cards():
    from tilecade.game.bench import open_bench_window
    from tilecade.game.memory import release_memory
    from tilecade.models.core.looks import Art, still
    from tilecade.scenes.core.interpolation import Interpolator
    from tilecade.scenes.core.picture import Figure, Picture, Shot, View
    from tilecade.scenes.views.renderer import Renderer

    base, art = open_bench_window(), Art(SIDE, {}, {"dot": still(sprite_pixels)}, 64)
    stage, (width, height) = Renderer(base.win, View.CARDS), np.divide(SIZE, SIDE).tolist()
    release_memory()  # as play does, and it tunes the allocator too
    interpolator, shot = Interpolator(), Shot(width / 2, height / 2, width, height)

    def draw(places):
        # As a scene does it: new figures on every frame, with ids, and smoothed.
        rows = zip(range(COUNT), *(places / SIDE).T.tolist(), strict=True)
        picture = Picture(art, shot, figures=[Figure("dot", x, y, 0, n) for n, x, y in rows])
        interpolator.smooth(picture, 1, 0.5)
        stage.draw(picture, View.CARDS, 0, 1)
        base.task_mgr.step()

    return draw


def drawing():
    """The floor: one frame's figures drawn again and again, with no Python."""
    from direct.task.TaskManagerGlobal import taskMgr

    draw = cards()
    draw(np.random.default_rng(0).uniform(0, SIZE, (COUNT, 2)))
    return lambda places, keep=draw: taskMgr.step()


def nodes():
    from panda3d.core import CardMaker, TransparencyAttrib

    from tilecade.game.bench import open_bench_window
    from tilecade.scenes.batching.atlas import pixel_texture

    base, maker = open_bench_window(), CardMaker("dot")
    maker.set_frame(0, SIDE, -SIDE, 0)
    base.pixel2d.set_texture(pixel_texture(sprite_pixels()))
    base.pixel2d.set_transparency(TransparencyAttrib.M_binary)
    paths = [base.pixel2d.attach_new_node(maker.generate()) for _ in range(COUNT)]

    def draw(places):
        for path, x, y in zip(paths, *places.T.tolist(), strict=True):
            path.set_pos(x, 0, -y)
        base.task_mgr.step()

    return draw


def arcade():
    """With no antialiasing and no filtering, which is how we draw."""
    import arcade
    from PIL import Image

    window, sprites = arcade.Window(*SIZE, antialiasing=False), arcade.SpriteList()
    texture = arcade.Texture(Image.fromarray(sprite_pixels()))
    sprites.extend([arcade.Sprite(texture) for _ in range(COUNT)])

    def draw(places):
        for sprite, x, y in zip(sprites, *places.T.tolist(), strict=True):
            sprite.position = x, y
        window.clear()
        sprites.draw(pixelated=True)
        window.flip()

    return draw


def pygame():
    import pygame

    screen = pygame.display.set_mode(SIZE)
    image = pygame.image.frombytes(sprite_pixels().tobytes(), (SIDE, SIDE), "RGBA").convert_alpha()

    def draw(places):
        screen.fill(0)
        screen.fblits([(image, place) for place in places.tolist()])
        pygame.display.flip()

    return draw


def median_ms(draw):
    """By the clock, and in the CPU time of all threads."""
    random = np.random.default_rng(0)
    places, velocities = random.uniform(0, SIZE, (COUNT, 2)), random.uniform(-2, 2, (COUNT, 2))
    times = []
    for _ in range(60):
        start = time.perf_counter(), time.process_time()
        places = (places + velocities) % SIZE
        draw(places)
        times.append((time.perf_counter() - start[0], time.process_time() - start[1]))
    return 1000 * np.median(times[10:], axis=0)


if __name__ == "__main__":
    ways = {way.__name__: way for way in (cards, drawing, nodes, arcade, pygame)}
    if sys.argv[1:]:
        print(*median_ms(ways[sys.argv[1]]()))
        sys.exit()
    command = [sys.executable, "-m", "tests.benchmarks.sprites"]
    rounds = [
        [subprocess.check_output([*command, way]).split()[-2:] for way in ways] for _ in range(3)
    ]
    ms = dict(zip(ways, np.median(np.array(rounds).astype(float), axis=0), strict=True))
    print({way: each.round(1).tolist() for way, each in ms.items()})
    targets = Targets()
    ratio = ms["arcade"][0] / ms["cards"][0]
    targets.check("× as fast as Arcade's SpriteList, by the clock", ratio, at_least=1.3)
    targets.exit()
