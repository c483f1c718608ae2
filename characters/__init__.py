"""Sheets, the Advances ledger, harm and the catalogue."""
