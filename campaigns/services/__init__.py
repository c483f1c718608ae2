"""Every change to campaigns, their people and their accounts."""
