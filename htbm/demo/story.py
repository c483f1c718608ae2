from campaigns.models import Campaign, Member
from campaigns.rules import Role
from campaigns.services.invitations import invite, join_as_guest, make_guest


def make_demo() -> Campaign:
    campaign = Campaign.objects.create(name="The Drowned Quarter", is_demo=True)
    guest = make_guest(campaign, "The GM")
    gm = Member.objects.create(campaign=campaign, user=guest, name=guest.name, role=Role.GM)
    join_as_guest(code=invite(gm, campaign=campaign).code, name="Player one")
    return campaign
