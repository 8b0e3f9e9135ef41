"""The materials that all maps share, and each theme's own."""

from dataclasses import dataclass

from tilecade.models.core.colours import BLACK, WHITE, Colour, Ramp, ramp, rgb
from tilecade.models.core.materials import LAVA, WATER, Material

TILE_PIXELS = 24
PIXEL = 1 / TILE_PIXELS  # tiles
# Degrees that the 2.5D camera stands from overhead. Any lower, and towers would hide the road.
CAMERA_TILT = 42

INK = rgb("#1B1428")
STONE = ramp("#4A4860 #73738C #A3A5B8 #D5D8E2")
IRON = ramp("#23233A #3B3D58 #5C6280 #939CB8")
WOOD = ramp("#4F2F22 #7C4A2B #B0743C #E0AE6A")
GOLD = ramp("#8A5216 #D9931F #FFD23C #FFF4B0")
BONE = ramp("#8C7F78 #C4B8A4 #F2EAD3 #FFFFFF")
RED = ramp("#5E1530 #A82240 #E8453C #FF9470")
FIRE = ramp("#8F2318 #E8581F #FF9D2E #FFE680")
FROST = ramp("#27549E #3F97DB #7FDBFA #E4FCFF")
SPARK = ramp("#3C2A80 #6A48C9 #A887FF #FFF59A")
VENOM = ramp("#1C5A34 #35A038 #86E33C #DDFF8C")
PINK = ramp("#6B1F66 #B5389B #F06CC4 #FFC2E8")
TEAL = ramp("#124D5E #1C8A8F #39CDB4 #B4FBE0")

# What a tower's shots, sparks and range are drawn in.
TOWER_COLOURS = {
    "arrow": WOOD,
    "cannon": FIRE,
    "ice": FROST,
    "lightning": SPARK,
    "poison": VENOM,
    "railgun": GOLD,
    "glacier": FROST,
    "plague": VENOM,
    "storm": TEAL,
    "viper": PINK,
    "barracks": FROST,
    "marksman": VENOM,
    "volley": RED,
    "mortar": FIRE,
    "quake": WOOD,
    "blizzard": FROST,
    "icicle": TEAL,
    "tempest": SPARK,
    "lance": GOLD,
    "miasma": PINK,
    "acid": VENOM,
    "paladins": GOLD,
    "berserkers": RED,
}


@dataclass(frozen=True)
class Theme:
    """A map's colours and scenery. In a list of names, a repeated one is more common."""

    grass: Ramp
    road: Ramp
    pond: Ramp
    leaves: Ramp
    rock: Ramp
    # Round the island, in 2.5D.
    cliff: Ramp
    sea: Colour
    # Two colours, each as a shade and a light.
    petals: Ramp
    # Names from trees.py and ground_cover.py.
    trees: str
    beds: str
    litter: str
    floating: str
    # The ambient particles' colour, and how many tiles each falls in its life. Embers rise.
    particle: Colour
    particle_fall: float
    # The ponds and the sea glow, and light the ground.
    lava: bool = False
    # Under real light: what lies over the sea and the feet of the cliffs, and the tint of the sun.
    mist: Colour = BLACK
    sun_tint: Colour = WHITE

    @property
    def liquid(self) -> Material:
        return LAVA._replace(glow=1.1) if self.lava else WATER._replace(gloss=0.4)


_WATER = ramp("#1D4680 #2665A6 #3A8FCC #A8E2F2")

THEMES = {
    "meadow": Theme(
        grass=ramp("#28603C #3F8440 #4E9645 #74B650"),
        road=ramp("#6B4A36 #A37B4E #C49E66 #DFC088"),
        pond=_WATER,
        leaves=ramp("#12332E #1C5438 #2F7A40 #62AC48"),
        rock=ramp("#3C5248 #66786C #8E9C88 #BCC4A8"),
        cliff=ramp("#3A2A30 #7A5A48 #AE8862 #DDBE8C"),
        sea=rgb("#1F5896"),
        petals=ramp("#E8B23A #FFF7E0 #5E74D6 #A8C0FF"),
        trees="oak oak pine oak oak pine oak oak",
        beds="flower bell flower clover",
        litter="pebbles mushrooms clover flower stone bell",
        floating="lily reeds lily",
        particle=rgb("#EFFF8A"),
        particle_fall=-1,
    ),
    "autumn": Theme(
        grass=ramp("#4E522C #6F7834 #828A3A #A8A648"),
        road=ramp("#56362C #8C6546 #AE885C #CDAA78"),
        pond=_WATER,
        leaves=ramp("#4E1F26 #9C3A24 #D66E28 #F5B040"),
        rock=ramp("#4A4438 #746C58 #9C9478 #C6BE9C"),
        cliff=ramp("#33262C #6C5450 #A08470 #D2B898"),
        sea=rgb("#234A7C"),
        petals=ramp("#9C3A24 #D9622A #C98A24 #F5BE4A"),
        trees="oak",
        beds="leaf fallen-leaf",
        litter="leaf mushrooms apples fallen-leaf pebbles stone",
        floating="lily reeds leaf",
        particle=rgb("#FFB04A"),
        particle_fall=2,
    ),
    "desert": Theme(
        grass=ramp("#9C6C3C #C79A58 #D8AE68 #EAC884"),
        road=ramp("#4E2C2A #784A38 #905E44 #AE7C58"),
        pond=ramp("#125866 #188694 #2FB4B2 #C2F7E8"),
        leaves=ramp("#173E34 #27683F #429450 #86C768"),
        rock=ramp("#5E2E2E #9A4F38 #C4764A #E6A468"),
        cliff=ramp("#55282C #A4553A #DA8C56 #F8C888"),
        sea=rgb("#14707E"),
        petals=ramp("#B8405E #F2708C #C4B8A4 #FFF2D2"),
        trees="mesa cactus mesa palm mesa boulder mesa palm",
        beds="ripple",
        litter="pebbles bones agave stone crack agave skull",
        floating="reeds lily reeds",
        particle=rgb("#FFF0C0"),
        particle_fall=0,
        sun_tint=rgb("#C8D4E0"),
    ),
    "snow": Theme(
        grass=ramp("#7C94BE #AFC4E2 #C8D8EC #E8F1FB"),
        road=ramp("#2C3050 #484E6C #5C6480 #7E87A2"),
        pond=ramp("#2A5C9E #4A8CCC #7CC0EA #E8FAFF"),
        leaves=ramp("#122C42 #1B4A54 #2B7068 #F0F8FF"),
        rock=ramp("#454C6E #7682A4 #9DAAC6 #F0F8FF"),
        cliff=ramp("#28305A #566C9E #8CAAD4 #E0F2FF"),
        sea=rgb("#1E4078"),
        petals=ramp("#8E2444 #D8425A #5AA6E0 #E4FCFF"),
        trees="pine pine pine boulder pine pine pine pine",
        beds="ripple ripple tracks",
        litter="stone berries shards pebbles twig",
        floating="floe shards floe",
        particle=rgb("#FFFFFF"),
        particle_fall=3,
        mist=rgb("#182840"),
        sun_tint=rgb("#E0E8F0"),
    ),
    "marsh": Theme(
        grass=ramp("#193C3C #2A5A4A #356C52 #4F8C5C"),
        road=ramp("#382C2C #655240 #836E52 #A38E68"),
        pond=ramp("#122A3E #19445A #246274 #6FB8AC"),
        leaves=ramp("#0B1E26 #153A3C #225A4C #468858"),
        rock=ramp("#203838 #44605A #648074 #8EA890"),
        cliff=ramp("#14242A #3A5250 #62786A #98B090"),
        sea=rgb("#11303E"),
        petals=ramp("#8450C8 #D9A6FF #2FA894 #B4FBE0"),
        trees="willow oak willow pine willow dead-tree oak willow",
        beds="clover bell clover flower",
        litter="toadstools puddle twig toadstools stone puddle",
        floating="lily reeds",
        particle=rgb("#B8FF7A"),
        particle_fall=-1,
        mist=rgb("#243C34"),
        sun_tint=rgb("#F0FFD8"),
    ),
    "ember": Theme(
        grass=ramp("#1E1728 #32293E #40354A #55465A"),
        road=ramp("#2A2436 #7C7488 #988FA0 #B8B0B8"),
        pond=ramp("#A3261A #E0501C #FF8A24 #FFE27A"),
        leaves=ramp("#140F1E #282036 #463A54 #7A6478"),
        rock=ramp("#140F1E #352A44 #594A66 #8A7084"),
        cliff=ramp("#160E1C #44304A #6E5066 #B8786A"),
        sea=rgb("#6E1618"),
        petals=ramp("#A3261A #FF7D24 #D9431C #FFD23C"),
        trees="crag crag vent crag dead-tree crag boulder vent",
        beds="ember ripple pebbles",
        litter="fissure bones stone fissure skull shards",
        floating="stone pebbles",
        particle=rgb("#FF9A4A"),
        particle_fall=-3,
        lava=True,
        mist=rgb("#501804"),
        sun_tint=rgb("#FFB898"),
    ),
}
