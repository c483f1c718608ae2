"""The log events about characters."""
