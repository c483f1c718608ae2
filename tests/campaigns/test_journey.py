"""From the host's link to a second person at the table, in the browser."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from campaigns.services.links import issue_link
from tests.browser import PHONE, assert_accessible, ready


@pytest.mark.core
def test_a_gm_founds_a_campaign_and_a_guest_joins_it(open_page):
    gm = open_page(None, f"/welcome/{issue_link(None, lasts=timedelta(days=1))}/")
    gm.get_by_label("Your name").fill("Gwen")
    gm.get_by_label("Username").fill("gwen")
    gm.get_by_label("Password").fill("salt and iron")
    gm.get_by_role("button", name="Make my account").click()
    ready(gm)
    gm.get_by_label("Campaign name").fill("Low Tide")
    gm.get_by_role("button", name="Veteran").click()
    expect(gm.get_by_role("button", pressed=True)).to_contain_text("Veteran")
    gm.get_by_role("button", name="Make the campaign").click()
    expect(gm.get_by_role("heading", name="People")).to_be_visible()
    ready(gm)
    gm.get_by_role("button", name="Make an invitation").click()
    expect(gm.locator("svg.qr")).to_be_visible()

    guest = open_page(None, gm.get_by_label("The link").input_value(), PHONE)
    guest.get_by_label("Your name").fill("Pat")
    guest.get_by_role("button", name="Join").click()
    ready(guest)

    gm.get_by_role("button", name="Options for Gwen").click()
    gm.get_by_role("button", name="Spectator").locator("visible=true").click()
    expect(gm.get_by_role("alert")).to_contain_text("A campaign needs a GM")
    gm.keyboard.press("Escape")
    gm.keyboard.press("Escape")
    gm.get_by_role("button", name="Options for Pat").click()
    assert_accessible(gm)
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.get_by_role("button", name="Remove from the campaign").click()
    expect(guest.get_by_role("heading", name="You were removed")).to_be_visible()
    expect(gm.get_by_text("Pat")).to_have_count(0)
    expect(gm.locator("svg.qr")).to_have_count(0)  # The invitation was revoked too.


def test_a_token_is_shown_once_and_can_be_revoked(open_page, site, gm):
    page = open_page(gm, "/account/tokens/")
    page.get_by_label("What it is for").fill("Overlay")
    page.get_by_role("button", name="Make a token").dblclick()
    token = page.get_by_label("Copy this token now").input_value()
    assert_accessible(page)

    def status():
        headers = {"Authorization": f"Bearer {token}"}
        return page.request.get(f"{site}/api/v1/campaigns/", headers=headers).status

    assert status() == 200
    page.reload()
    ready(page)
    assert token not in page.content()
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("You have no tokens")).to_be_visible()
    assert status() == 401
