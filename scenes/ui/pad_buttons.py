"""A pad's buttons, by Panda3D's names, and what prompts call them."""

from tilecade.logic.core.messages import N_, Np_

PAD_LABELS = {
    "pad_up": N_("Pad up"),
    "pad_down": N_("Pad down"),
    "pad_left": N_("Pad left"),
    "pad_right": N_("Pad right"),
    "face_a": N_("Pad A"),
    "face_b": N_("Pad B"),
    "face_x": N_("Pad X"),
    "face_y": N_("Pad Y"),
    "lshoulder": N_("LB"),
    "rshoulder": N_("RB"),
    "ltrigger": N_("LT"),
    "rtrigger": N_("RT"),
    "lstick": N_("LS click"),
    "rstick": N_("RS click"),
    "aim_up": N_("RS up"),
    "aim_down": N_("RS down"),
    "aim_left": N_("RS left"),
    "aim_right": N_("RS right"),
    "start": Np_("key", "Start"),
    "back": Np_("key", "Select"),
}
