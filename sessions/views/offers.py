"""The table's regions for compels and Milestone Goals."""

from campaigns.cache.results import cached
from campaigns.live.regions import Region, region
from campaigns.models import Member
from sessions.queries.compels import CompelView, compel_views, compellable
from sessions.queries.goals import ClaimView, GoalRecords
from sessions.rules.compels import CompelState
from sessions.rules.goals import Occasion
from sessions.state.table import Table


@cached
def waiting(viewer: Member, table: Table) -> Region:
    """Every open compel, since anyone may call for a veto, and the viewer's own open claims."""
    milestones = table.once(GoalRecords, viewer.campaign_id)
    theirs = (claim for claim in table.claims if claim.character.controlled_by(viewer))
    return answers(viewer, compel_views(viewer, table.compels), milestones.claims(viewer, theirs))


def answers(
    viewer: Member, compels: tuple[CompelView, ...], claims: tuple[ClaimView, ...]
) -> Region:
    """The viewer's own compels and claims come first, led by the compels that they must answer."""
    own = (compel for compel in compels if compel.answers or compel.offered)
    return region(
        "offers",
        "sessions/offers/waiting.html",
        gm=viewer.is_gm,
        own=tuple(sorted(own, key=_awaits_viewer, reverse=True)),
        claims=claims,
        others=tuple(compel for compel in compels if not (compel.answers or compel.offered)),
    )


def _awaits_viewer(compel: CompelView) -> bool:
    return compel.answers and compel.state is CompelState.OFFERED


@cached
def menus(viewer: Member, table: Table) -> Region:
    """The buttons from which a compel is offered and a Goal is claimed."""
    own = [each for each in table.present if each.is_major and each.controlled_by(viewer)]
    milestones = table.once(GoalRecords, viewer.campaign_id)
    now = Occasion(table.session.pk, table.scene.pk if table.scene else None)
    return region(
        "offer-menus",
        "sessions/offers/menus.html",
        session=table.session.pk,
        gm=viewer.is_gm,
        playing=viewer.is_gm or bool(own),
        targets=compellable(viewer, table.present),
        payers=tuple((each.pk, each.name) for each in own),
        any_set_retired=any(
            held.retired for each in own for held in table.sheet(each).milestone_sets
        ),
        pursuers=tuple(
            (each.name, goals)
            for each in own
            if (goals := milestones.goals(table.sheet(each), now))
        ),
    )
