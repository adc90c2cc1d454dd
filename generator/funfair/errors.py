class JobError(Exception):
    """The job cannot be done. The message is for the user: it names the cause and the fix."""
