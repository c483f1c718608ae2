"""Export and import of a large campaign, beside one with a tenth of its events."""

import json
import re
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rig.client import Client, timed
from benchmarks.rig.site import Site

SMALL, LARGE = 10_000, 100_000
RUNS = 3


def archives() -> list[str]:
    from benchmarks.rig.campaigns import old_table
    from campaigns.models import Campaign
    from htbm.archive.writing import archive_of

    tables = (old_table(events) for events in (SMALL, LARGE))
    return [archive_of(Campaign.objects.get(pk=table.campaign)).decode() for table in tables]


def seconds(client: Client, archive: str) -> tuple[float, float]:
    """The median times to import the archive, and to export it again."""
    imports, exports = [], []
    for _ in range(RUNS):
        imports.append(timed(lambda: client.send("/api/v1/campaigns/import/", archive)))
        exports.append(timed(lambda: client.send(f"/api/v1/campaigns/{newest(client)}/export/")))
    return median(imports), median(exports)


def newest(client: Client) -> int:
    id_: int = json.loads(client.send("/api/v1/campaigns/"))["results"][0]["id"]
    return id_


def peak_memory(pid: int) -> str:
    """Not `getrusage`, which gives a child the peak of the process that started it."""
    if not (status := Path(f"/proc/{pid}/status")).exists():
        return "measured only on Linux"
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", status.read_text())
    return f"{int(kibibytes) * 1024 / 1e6:.0f} MB"


def main() -> None:
    with TemporaryDirectory(prefix="htbm-archive-") as folder:
        site = Site(Path(folder))
        site.enter()
        few, many = archives()
        token = site.run("token", "gm", "--create").stdout.split()[-1]
        with site.serving() as server:
            headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}
            client = Client(server.port, headers)
            client.connection.timeout = 300
            small, large = seconds(client, few), seconds(client, many)
            peak = peak_memory(server.process.pid)
    print(f"Archive, 200 characters; {len(many) / 1e6:.0f} MB at {LARGE:,} events")
    for name, short, long in zip(("Import", "Export"), small, large, strict=True):
        times = f"{short:.1f} s at {SMALL:,} events, {long:.1f} s at {LARGE:,}"
        print(f"{name}: {times}: {long / short:.1f} times (12)")
    print(f"The server's peak memory: {peak} (500)")
