"""What players call the towers and the spells. Refusals use these, as well as the scene."""

from tilecade.logic.core.messages import N_, Np_

TOWER_NAMES = {
    "arrow": Np_("tower", "Arrow"),
    "cannon": N_("Cannon"),
    "ice": N_("Ice"),
    "lightning": N_("Lightning"),
    "poison": N_("Poison"),
    "railgun": N_("Railgun"),
    "glacier": N_("Glacier"),
    "plague": N_("Plague"),
    "storm": N_("Storm"),
    "viper": N_("Viper"),
    "barracks": N_("Barracks"),
    "marksman": N_("Marksman"),
    "volley": N_("Volley"),
    "mortar": N_("Mortar"),
    "quake": N_("Quake"),
    "blizzard": N_("Blizzard"),
    "icicle": Np_("tower", "Icicle"),
    "tempest": N_("Tempest"),
    "lance": N_("Lance"),
    "miasma": N_("Miasma"),
    "acid": N_("Acid"),
    "paladins": N_("Paladins"),
    "berserkers": N_("Berserkers"),
}
# The same names, as they are written in the middle of a sentence.
TOWER_NOUNS = {
    "arrow": Np_("tower", "arrow"),
    "cannon": N_("cannon"),
    "ice": N_("ice"),
    "lightning": N_("lightning"),
    "poison": N_("poison"),
    "railgun": N_("railgun"),
    "glacier": N_("glacier"),
    "plague": N_("plague"),
    "storm": N_("storm"),
    "viper": N_("viper"),
    "barracks": N_("barracks"),
}
SPELL_NAMES = {"meteor": N_("Meteor"), "freeze": N_("Freeze")}
