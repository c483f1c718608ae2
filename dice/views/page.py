"""Two pools, their choices once rolled, and their odds."""

from dataclasses import dataclass
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url
from rest_framework.request import Request
from rest_framework.throttling import AnonRateThrottle
from rest_framework.views import APIView

from dice.refusals import TooFast
from dice.rules import odds, rolling
from dice.rules.choices import choices
from dice.rules.ladder import LADDER
from dice.rules.options import Option, options
from dice.rules.pools import KEEP
from dice.rules.recovery import recovery_odds
from dice.views.charts import totals_chart
from dice.views.tray import KEEPS, Tray, TrayPool, read, tapped


@dataclass(frozen=True)
class PoolResult:
    """What one side's roll gives: its hitches and its choices. Empty until every die has a face."""

    pool: TrayPool
    hitches: int = 0
    botch: bool = False
    against: int | None = None
    options: tuple[Option, ...] = ()


@require_safe
def dice_page(request: HttpRequest) -> HttpResponse:
    _limit_rate(request)
    query = request.GET.dict()
    tray = tapped(read(query), query, rolling.SYSTEM)
    address = f"{request.path}?{tray.query}".removesuffix("?")
    if "tap" in query and "HX-Request" not in request.headers:
        return redirect(address)  # Drop `tap` from the URL, or a reload would repeat the tap.
    results = _result(tray.action, tray.reaction, tray.total), _result(tray.reaction, tray.action)
    context = {"tray": tray, "results": results, "ladder": LADDER, "keeps": KEEPS}
    return replace_url(render(request, "dice/page.html", context | _odds(tray)), address)


def _limit_rate(request: HttpRequest) -> None:
    """Apply the API's anonymous rate limit to visitors who are not signed in."""
    throttle = AnonRateThrottle()
    if not (request.user.is_authenticated or throttle.allow_request(Request(request), APIView())):
        raise TooFast(ceil(throttle.wait() or 1))


def _result(pool: TrayPool, other: TrayPool, total: int | None = None) -> PoolResult:
    if not (dice := pool.rolled):
        return PoolResult(pool)
    if total is None and other.rolled:
        total = choices(other.rolled, other.keep)[0].total
    # `holds` assumes that the opposing pool keeps two dice, so show no chance if it keeps more.
    sizes = other.sizes if other.keep == KEEP else None
    weighed = options(dice, sizes if total is None else total, keep=pool.keep, side=pool.side)
    return PoolResult(pool, rolling.hitches(dice), rolling.is_botch(dice), total, weighed)


def _odds(tray: Tray) -> dict[str, object]:
    pool, keep = tray.action.sizes, tray.action.keep
    if not pool:
        return {}
    reaction = tray.reaction.sizes if tray.total is None else ()
    against = reaction or tray.total
    their_totals = odds.total_chances(reaction) if reaction else ()
    return {
        "opposed": against is not None,
        "odds": odds.odds(pool, against or 0, keep=keep),
        "buys": None if against is None else odds.plot_point_buys(pool, against, keep=keep),
        "likely": odds.likely_total(pool, keep),
        "chart": totals_chart(odds.total_chances(pool, keep), their_totals),
        "charts_reaction": bool(reaction),
        "prognoses": [(trauma, recovery_odds(pool, trauma, keep)) for trauma in LADDER],
    }
