"""Whole games on several nodes while things break, and then the check that nothing was lost."""
