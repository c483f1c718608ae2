"""The endpoints of compels and Milestone Goals."""

from campaigns.api.routing import route
from sessions.queries.compels import get_compel, list_compels
from sessions.queries.goals import get_claim, list_claims, list_goals, list_open_claims
from sessions.services import compels, goals

urlpatterns = [
    route("sessions/<int:session>/compels/", get=list_compels, post=compels.offer_compel),
    route("compels/<int:compel>/", get=get_compel, patch=compels.reword_compel),
    route("compels/<int:compel>/accept/", post=compels.accept_compel),
    route("compels/<int:compel>/reject/", post=compels.reject_compel),
    route("compels/<int:compel>/veto/", post=compels.veto_compel),
    route("compels/<int:compel>/withdraw/", post=compels.withdraw_compel),
    route("compels/<int:compel>/play-out/", post=compels.play_out_compel),
    route("characters/<int:character>/milestones/", get=list_goals),
    route("milestones/<int:goal>/claims/", post=goals.claim_goal),
    route("campaigns/<int:campaign>/claims/", get=list_open_claims),
    route("sessions/<int:session>/claims/", get=list_claims),
    route("claims/<int:claim>/", get=get_claim),
    route("claims/<int:claim>/grant/", post=goals.grant_goal),
    route("claims/<int:claim>/decline/", post=goals.decline_goal),
]
