"""The fullest table that the dashboard promises to show without scrolling."""

from characters.inputs import SheetDraft
from characters.rules.harm import HarmType, Track
from characters.rules.reveals import Reveal
from characters.rules.tiers import Kind
from characters.services.characters import create_character
from characters.services.harm import set_harm
from dice.rules.ladder import D6, D8, D10, D12
from sessions.rules.traits import TraitKind
from sessions.services.cast import add_to_cast, add_zone
from sessions.services.crises import form_crisis
from sessions.services.doom import add_doom
from sessions.services.traits import place_trait
from tests.sessions.conftest import ADA

LONG_NAME = "Bartholomew Fitzwilliam Ravenscroft-Okonkwo the Twice-Buried"
HUNTERS = (LONG_NAME, "ليلى عبد الرحمن", "Wren Halloway")
NPCS = (
    ("Mother Tallow", Kind.MAJOR, Reveal.HIDDEN),
    ("The Sexton", Kind.MAJOR, Reveal.ALIAS),
    ("Canon Ashgrove", Kind.MAJOR, Reveal.SHEET),
    ("Lamplighter", Kind.MINOR, Reveal.NAME),
    *((f"Wickling {n}", Kind.MINION, Reveal.SHEET) for n in (1, 2, 3)),
)


def crowd(gm, fight):
    """Swell the fight from two hunters and one NPC to five and eight."""
    campaign, sheet = gm.campaign, SheetDraft.model_validate(ADA)
    extras = [create_character(gm, campaign=campaign, name=name, sheet=sheet) for name in HUNTERS]
    extras += [
        create_character(gm, campaign=campaign, name=name, kind=kind, npc=True, reveal=reveal)
        for name, kind, reveal in NPCS
    ]
    for character in extras:
        add_to_cast(gm, scene=fight, character=character)
    for character in (extras[0], extras[4]):
        for track in Track:
            set_harm(gm, character=character, type=HarmType.STRESS, track=track, die=D10)
            set_harm(gm, character=character, type=HarmType.TRAUMA, track=track, die=D6)
    for die in (D8, D8, D10, D12):
        add_doom(gm, session=fight.session, die=die)
    form_crisis(gm, session=fight.session, name="The vats boil over", dice=(D6, D8))
    add_zone(gm, scene=fight, name="The stairs")
    place_trait(gm, campaign=campaign, kind=TraitKind.ASSET, label="Hanging chains")
    place_trait(gm, campaign=campaign, kind=TraitKind.COMPLICATION, label="Choking smoke", die=D8)
    place_trait(
        gm, campaign=campaign, kind=TraitKind.COMPLICATION, label="Pinned", character=extras[2]
    )
    return extras
