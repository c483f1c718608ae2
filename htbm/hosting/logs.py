"""Redacts the secret codes of invitations and sign-in links from log messages."""

import logging
import re

CODE = re.compile(r"(/(?:join|enter|welcome|tv|invitations)/)[\w-]{16,}")


class HideCodes(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = CODE.sub(r"\1…", record.getMessage()), None
        return True
