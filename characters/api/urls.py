from django.urls import include, path

from campaigns.api.routing import public, route
from characters.queries.characters import get_character, list_characters
from characters.queries.prices import price_sheet
from characters.services import advances, characters, harm, roster, sheets

urlpatterns = [
    path("", include("characters.api.roster")),
    route("characters/price/", post=public(price_sheet), body="sheet"),
    route(
        "campaigns/<int:campaign>/characters/",
        get=list_characters,
        post=characters.create_character,
    ),
    route(
        "characters/<int:character>/",
        get=get_character,
        patch=characters.describe_character,
        delete=roster.delete_character,
    ),
    route("characters/<int:character>/sheet/", put=sheets.save_sheet, body="sheet"),
    route("characters/<int:character>/awards/", post=advances.award_advances),
    route("characters/<int:character>/budget/", put=advances.set_budgeted),
    route("characters/<int:character>/harm/", post=harm.deal_harm, put=harm.set_harm),
    route("characters/<int:character>/status/", put=harm.set_status),
    route("characters/<int:character>/reveal/", put=characters.reveal_character),
]
