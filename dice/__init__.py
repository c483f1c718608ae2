"""The ladder, pools, notation, rolling, choices and exact odds."""
