"""What a player's phone downloads to show the table for the first time, in mid-fight."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Request, sync_playwright

from benchmarks.rig.site import Site


def main() -> None:
    if not (chromium := shutil.which("chromium")):
        return print("The page's weight needs Chromium, and was skipped.")
    with TemporaryDirectory(prefix="htbm-weight-") as folder:
        site = Site(Path(folder))
        site.enter()
        from benchmarks.rig.campaigns import new_table

        fight, loaded = new_table(), list[Request]()
        with site.serving() as server, sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            name, _, value = fight.cookies[1].partition("=")
            page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
            page.on("requestfinished", lambda request: loaded.append(request))
            page.goto(f"{server.url}/campaigns/{fight.campaign}/table/")
            page.wait_for_selector("#stream[data-state=live]", state="attached")
            page.wait_for_timeout(1000)
            sizes = [request.sizes() for request in loaded]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    return print(f"The player's page: {total / 1e3:.0f} KB in {len(sizes)} requests (150)")
