"""Keeps the links that let someone in out of the log."""

import logging
import re

CODE = re.compile(r"(/(?:join|enter|welcome|tv|invitations)/)[\w-]{16,}")


class HideCodes(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = CODE.sub(r"\1…", record.getMessage()), None
        return True
