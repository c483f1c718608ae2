"""What a given viewer may see of a campaign, its people and its log."""
