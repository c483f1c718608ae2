"""Bringing a character in from a file."""

from base64 import b64encode

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.models import Campaign
from campaigns.rules import Role
from characters.events.characters import CharacterCreated
from characters.files import UploadedCharacterFile
from characters.models import Character
from characters.models.catalogue import catalogue_of
from characters.rules.reveals import Reveal
from characters.rules.sheet import Sheet
from characters.rules.tiers import Kind
from characters.services import portraits
from characters.services.characters import make
from dice.refusals import Refusal


@command(Role.PLAYER)
def import_character(act: Act, *, campaign: Campaign, file: UploadedCharacterFile) -> Character:
    """Make a character from a character file. An NPC arrives hidden.

    A PC is the caller's, and must fit the starting budget unless a GM overrides that.
    """
    npc = file.npc or file.kind is not Kind.MAJOR
    try:
        character = make(
            act,
            name=file.name,
            kind=file.kind,
            npc=npc,
            reveal=Reveal.HIDDEN if npc else Reveal.SHEET,
            alias=file.alias,
            tier=file.tier,
            sheet=file.sheet.applied_to(Sheet(), catalogue_of(campaign.pk)),
            description=file.description,
            notes=file.notes,
        )
    except Refusal as refusal:
        if refusal.code == "not_enough_advances" and not act.by.is_gm:
            refusal.message += " Your GM can import this hunter, and then hand them to you."
        raise
    portraits.store(act, character, b64encode(file.portrait).decode() if file.portrait else None)
    act.record(CharacterCreated(character=character.pk))
    return character
