"""The screens of a game that is played stage by stage: the map, and the end of a stage."""
