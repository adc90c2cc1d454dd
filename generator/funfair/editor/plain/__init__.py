"""The problems that the checks find, retold for somebody who sees forms and never the file."""
