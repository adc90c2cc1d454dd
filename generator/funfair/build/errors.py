from funfair.errors import JobError


class BuildError(JobError):
    """A site cannot be built or written."""
