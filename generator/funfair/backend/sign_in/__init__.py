"""From a proof of who somebody is to their token."""
