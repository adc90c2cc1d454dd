"""campaign.yaml in; frozen models or problems out."""
