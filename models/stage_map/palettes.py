"""Ready palettes for regions. Each is ground, plants, rock and accent, from dark to light."""

from tilecade.models.core.colours import ramp, rgb
from tilecade.models.stage_map.motifs import MapPalette

MEADOW = MapPalette(
    ramp("#2F6634 #4E9440 #6CB64C #A4DC68"),
    ramp("#16402E #21623A #36904A #6CC45C"),
    ramp("#4A3430 #7A5A44 #A88058 #D4B080"),
    ramp("#70202C #A83438 #DC5844 #FF9470"),
)
DESERT = MapPalette(
    ramp("#9A6234 #D0A056 #E8C274 #FAE6A8"),
    ramp("#28502C #3C7438 #58A048 #94CC68"),
    ramp("#5C2C28 #94482E #C47040 #ECA468"),
    ramp("#14585C #208890 #38B8B0 #90E8D4"),
    rgb("#FFF4D4"),
)
MARSH = MapPalette(
    ramp("#1C3838 #305C50 #44785C #70A470"),
    ramp("#221C44 #3C3068 #60488C #9470B8"),
    ramp("#24243A #3E4258 #62687C #949CA8"),
    ramp("#185C58 #28988C #58DCC0 #C4FFEC"),
    rgb("#C8B488"),
)
SNOW = MapPalette(
    ramp("#6878AC #A8BCE0 #D8E6F8 #FFFFFF"),
    ramp("#12343C #1E5450 #2E7868 #E8F6FF"),
    ramp("#303658 #4E5880 #7884AC #A8B4D4"),
    ramp("#2858A8 #4890DC #84CCF8 #E0F8FF"),
    rgb("#B89470"),
)
ASH = MapPalette(
    ramp("#1E1420 #3E2C38 #544048 #80645C"),
    ramp("#20141C #382428 #54382C #7C5434"),
    ramp("#160E1A #30202E #6A4850 #98706C"),
    ramp("#8C1818 #D83C18 #FF8420 #FFDC60"),
    rgb("#C49C78"),
)
CITY = MapPalette(
    ramp("#2C3048 #50566E #687088 #98A0B4"),
    ramp("#16402E #21623A #36904A #6CC45C"),
    ramp("#22203C #3C3860 #8C5C68 #C89488"),
    ramp("#8C4414 #C87420 #F8A830 #FFDC70"),
    rgb("#D8D0C0"),
)
