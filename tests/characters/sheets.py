"""Sheets that tests share."""

from characters.rules.sheet import Ability, AbilitySet, Aptitudes, Limit, Sfx, Sheet, Vocation
from dice.rules.ladder import D6, D8

# A Competent hunter of exactly 25 Advances.
EXAMPLE = Sheet(
    distinctions=("Owes the Wrong People", "Never Sleeps", "Soft on Strays"),
    starting_plot_points=2,
    aptitudes=Aptitudes(violence=D8, finesse=D6, awareness=D6),
    vocations=(Vocation("Monster Hunter", D8),),
    ability_sets=(
        AbilitySet(
            "Night Shift",
            (Ability("Melee", D8), Ability("Stamina", D6)),
            (Sfx("Boost"),),
            (Limit("Gear"),),
        ),
        AbilitySet("Second Sight", (Ability("Senses", D6),)),
    ),
)
