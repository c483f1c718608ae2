"""Print a table's log as chat lines, as it happens. It needs only the standard library.

HTBM_TOKEN=... python follow_table.py http://127.0.0.1:8000 CAMPAIGN_ID [LAST_SEQ]
"""

import json
import os
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def follow(site: str, campaign: str, last: str = "") -> None:
    url = f"{site}/api/v1/campaigns/{campaign}/stream/"
    while True:
        headers = {"Authorization": f"Bearer {os.environ['HTBM_TOKEN']}", "Last-Event-ID": last}
        try:
            # The server pings every 15 seconds, so a longer silence is a dead line.
            with urlopen(Request(url, headers=headers), timeout=40) as stream:
                for line in stream:
                    field, _, value = line.decode().rstrip("\n").partition(": ")
                    if field == "id":
                        last = value
                    elif field == "data":
                        event = json.loads(value)
                        print(f"<{event['author']}> {event['text']}", flush=True)
        except HTTPError as error:
            if error.code in (400, 401, 403, 404):
                sys.exit(json.load(error)["message"])
        except (OSError, HTTPException):
            pass  # Reconnecting with the last id misses nothing.
        time.sleep(1)


if __name__ == "__main__":
    follow(*sys.argv[1:])
