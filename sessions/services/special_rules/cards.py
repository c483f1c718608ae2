"""The rules that apply by themselves on a card."""

from collections.abc import Callable

from campaigns.commands.act import Act
from characters.rules.clauses.words import When
from dice.refusals import Refusal
from sessions.models.resolutions import Resolution
from sessions.rules.engine import offers
from sessions.rules.engine.forming import choosable, next_of_pool
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.signals import PoolWaits
from sessions.rules.engine.snapshot import Moment
from sessions.rules.engine.uses import UseStatus
from sessions.services import doom
from sessions.services.resolutions.participant import Participant
from sessions.services.special_rules import uses
from sessions.state import listeners, rule_offers, rule_statements, snapshots
from sessions.state.rolls import TableWithRolls

MomentTest = Callable[[Moment], bool]


def apply_automatic(
    act: Act, resolution: Resolution, at: MomentTest = lambda moment: True, *, insist: bool = False
) -> None:
    """Apply each rule that leaves nothing to decide, as a step of its own, until none is left."""
    while act.campaign.automatic_rules and resolution.is_open:
        table = TableWithRolls(resolution.session)
        offer = offers.next_to_apply(_unasked(table, resolution, at), insist=insist)
        if offer is None:
            return
        with act.step() as step:
            uses.apply(step, table, offer, offer.options[0], resolution, automatic=True)


def conclude(participant: Participant, when: When, hit: int | None = None) -> None:
    """A tap is about to end this roll's moment. Its open questions count as answered no."""

    def is_ending(moment: Moment) -> bool:
        return (moment.when, moment.seat, moment.hit) == (when, participant.seat, hit)

    apply_automatic(participant.act, participant.resolution, is_ending, insist=True)


def conclude_all(act: Act, resolution: Resolution) -> None:
    """`conclude`, for the results and hits of a card that is about to close."""
    apply_automatic(act, resolution, lambda at: at.when in (When.RESULT, When.HIT), insist=True)


def before_the_roll(participant: Participant, chosen: tuple[str, ...], *, roll: bool) -> bool:
    """Whether rules come between forming this pool and rolling it. If so, they will roll it."""
    act, resolution, seat = participant.act, participant.resolution, participant.seat
    waits = bool(chosen)
    if roll and not chosen and act.campaign.automatic_rules:
        found = _unasked(TableWithRolls(resolution.session), resolution, forming(seat))
        waits = any(offer.automatic or offer.holds_back for offer in found)
    if waits:
        act.signal(PoolWaits(resolution.pk, seat, chosen, roll))
    return waits


def forming(seat: int) -> MomentTest:
    return lambda moment: (moment.when, moment.seat) == (When.POOL_FORMS, seat)


def take_chosen(act: Act, resolution: Resolution, seat: int, chosen: tuple[str, ...]) -> None:
    """Apply the options that were ticked on a pool form, and the automatic rules around them."""
    left, owner = set(chosen), resolution.roller(seat).character_id
    while left:
        table = TableWithRolls(resolution.session)
        found = _offers(table, resolution, _moments(resolution, forming(seat)))
        mine = choosable(found, owner, gm=act.by.is_gm)
        automatic = act.campaign.automatic_rules
        if not (following := next_of_pool(found, left, mine, automatic=automatic)):
            message = "A rule that you ticked does not fit this pool. Check it, and roll again."
            raise Refusal("not_on_offer", message, field="rules")
        offer, option = following
        with act.step() as step:
            uses.apply(step, table, offer, option, resolution, automatic=option.key not in left)
        left.discard(option.key)


def settle_afterwards(act: Act, resolution: Resolution) -> None:
    """Do what the rules used in a closed resolution still owe. A choice takes its first option.

    If that removes someone from play, a player's closing is refused, as it is for such a hit.
    """
    while any(use.owes_afterwards for use in rule_statements.uses_in(resolution.pk)):
        table = TableWithRolls(resolution.session)
        use, offer = next(rule_offers.owed(table, resolution), (None, None))
        if not (use and offer):
            return
        with act.step() as step:
            step.set(use, owes_afterwards=False)
            uses.apply(step, table, offer, offer.options[0], resolution, automatic=True)


def call_off(act: Act, resolution: Resolution) -> None:
    """A cancelled roll owes nothing afterwards, and gives doom back any die that it borrowed."""
    for use in resolution.rule_uses.filter(status=UseStatus.USED).order_by("pk"):
        if use.borrowed:
            doom.add(act, resolution.session, use.borrowed)
        act.set(use, owes_afterwards=False, borrowed=None)


def _moments(resolution: Resolution, at: MomentTest) -> list[Moment]:
    return [moment for moment in snapshots.contest_of(resolution).moments() if at(moment)]


def _unasked(table: TableWithRolls, resolution: Resolution, at: MomentTest) -> list[Offer]:
    """The offers of everyone who has a rule that might apply by itself."""
    moments = _moments(resolution, at)
    owners = listeners.unasked(table, moments) if moments else set()
    return _offers(table, resolution, moments, owners) if owners else []


def _offers(
    table: TableWithRolls,
    resolution: Resolution,
    moments: list[Moment],
    owners: set[int] | None = None,
) -> list[Offer]:
    snapshot = snapshots.on_card(table, resolution)
    return [offer for moment in moments for offer in offers.offers_at(snapshot, moment, owners)]
