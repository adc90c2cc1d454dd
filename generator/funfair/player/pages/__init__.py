"""One view for each page type that needs code."""
