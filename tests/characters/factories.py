import factory
from factory.django import DjangoModelFactory

from campaigns.commands.act import Act
from campaigns.models import Member
from campaigns.rules import Role
from characters.models import Character
from characters.rules.tiers import Kind
from characters.services.characters import make
from tests.campaigns.factories import MemberFactory
from tests.characters.sheets import EXAMPLE


class CharacterFactory(DjangoModelFactory):
    """`CharacterFactory(owner=player)` is a Competent PC, paid for, with nothing in the log.

    It takes the arguments of `make`, and any column, such as `body_stress` or `has_played`.
    """

    class Meta:
        model = Character

    owner = factory.SubFactory(MemberFactory)
    campaign = factory.SelfAttribute("owner.campaign")
    name = factory.Sequence("Hunter {}".format)
    sheet = EXAMPLE
    revision = 0  # No event made the sheet.

    @classmethod
    def _create(cls, model, *, campaign, **values):
        arguments = {
            name: values.pop(name) for name in list(values) if name in make.__annotations__
        }
        seats = Member.objects.filter(campaign=campaign)
        maker = seats.filter(role=Role.GM).first() or arguments["owner"] or seats.first()
        maker = Member(pk=(maker or MemberFactory(campaign=campaign)).pk, role=Role.GM)
        maker.campaign = campaign
        character = make(Act(maker), **arguments)
        for column, value in values.items():
            setattr(character, column, value)
        character.save(update_fields=values)
        return character


class NpcFactory(CharacterFactory):
    """`NpcFactory(campaign=campaign)` is a major with no budget and a sheet that all may read."""

    owner = None
    npc = True
    name = factory.Sequence("Monster {}".format)


class MinorFactory(NpcFactory):
    kind = Kind.MINOR


class MinionFactory(NpcFactory):
    kind = Kind.MINION
    sheet = None
