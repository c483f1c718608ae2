"""What can happen to a campaign and its people, as typed payloads."""
