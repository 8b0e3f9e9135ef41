"""Animations, as sequences of poses, that any jointed figure can use."""

from tilecade.models.core.puppet import SIZE, Limb, Pose, pose


def swap_limbs(step: Pose) -> Pose:
    """The same pose with the near and far limbs exchanged."""
    return step._replace(arms=step.arms[::-1], legs=step.legs[::-1])


def mirrored(step: Pose) -> Pose:
    def flip(limb: Limb) -> Limb:
        return Limb(*((SIZE - x, y) for x, y in limb))

    (neck, hip), arms, legs = flip(Limb(step.neck, step.hip)), step.arms, step.legs
    return Pose(
        neck, hip, (flip(arms[1]), flip(arms[0])), (flip(legs[1]), flip(legs[0])), step.seen
    )


STAND = (
    pose("10,8 10,13.5 | 11.5,11.5 12.5,13.5 | 8.5,11.5 9,14 | 11.5,16 11.5,19 | 9,16 8,19"),
    pose("10,9 10,14 | 11.5,12 12.5,14 | 8.5,12 9,14.5 | 12,16.5 11.5,19 | 9,16.5 8,19"),
)

_RUN_HALF = (
    pose("11,8 9.5,13 | 13.5,11.5 16,9.5 | 7.5,10 5.5,12.5 | 7,15.5 3.5,16.5 | 13,15 15,18.5"),
    pose("11,9 9.5,14 | 12.5,12.5 15,12 | 8.5,12 8,14.5 | 8,16.5 4.5,15.5 | 12,16.5 11,19"),
    pose("11,8 9.5,13 | 9.5,11.5 11,13.5 | 11,12 13.5,12.5 | 13,14.5 10.5,17 | 9,16 7,19"),
)
RUN = (*_RUN_HALF, *map(swap_limbs, _RUN_HALF))

_CLIMB_HALF = (
    pose("10,8 10,13.5 | 5,6.5 5,2.5 | 15,11 15,8 | 8,16.5 8,19 | 13.5,14 12.5,16.5", "back"),
    pose("10,9 10,14 | 5,8.5 5,5 | 15,9.5 15,6 | 7.5,16 8,18.5 | 13,15.5 12,18", "back"),
)
CLIMB = (*_CLIMB_HALF, *map(mirrored, _CLIMB_HALF))

_HANG_HALF = (
    pose("10,10 9.5,15 | 14,7.5 16,3 | 5.5,7.5 4,3 | 11.5,17.5 10,20 | 8.5,18 6,19.5"),
    pose("10,10 11,15 | 14,7.5 13.5,3 | 5.5,7.5 6,3 | 14,16.5 14,19.5 | 12,18 10.5,20"),
)
HANG = (*_HANG_HALF, *map(swap_limbs, _HANG_HALF))

_FALLING = pose(
    "10,8 10,13.5 | 4.5,8 3,4 | 15.5,8.5 18,6 | 6.5,15.5 7,18.5 | 13,16.5 14,19", "front"
)
FALL = (_FALLING, mirrored(_FALLING))

JUMP = (pose("11,8 9.5,13 | 14.5,8.5 16.5,5.5 | 7,10 4.5,12 | 7.5,16 4.5,17 | 13.5,13.5 13,17"),)

CHEER = (
    pose("10,8 10,13.5 | 4.5,7 3.5,3 | 15.5,7 16.5,3 | 8,16 7.5,19 | 12,16 12.5,19", "front"),
    pose("10,9 10,14.5 | 5,11 3.5,7.5 | 15,11 16.5,7.5 | 7,16.5 7.5,19 | 13,16.5 12.5,19", "front"),
)

HURT = (
    pose("10,8 10,13.5 | 5,9.5 1.5,8 | 15,9.5 18.5,8 | 6.5,16 4,18.5 | 13.5,16 16,18.5", "front"),
)

COLLAPSE = (
    pose("9,9 10,14 | 13,9.5 15,7 | 5.5,10 3.5,7.5 | 13,16 13.5,19 | 11,16.5 9.5,19"),
    pose("8,12 9.5,17 | 12,13 14.5,11.5 | 5,14.5 3,16.5 | 13.5,15.5 16.5,17.5 | 13,17.5 15,19"),
    pose("8,14 8,18 | 11,16.5 12.5,18 | 6,17.5 4.5,19 | 12,17.5 16,18.5 | 11.5,19 14.5,19"),
)
