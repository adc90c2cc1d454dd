"""When a page tries again."""

import json


def delay_after(body, tries, luck):
    """In seconds, after so many tries. The body is empty if there was no answer."""
    if asked := json.loads(body or "{}").get("retry_after"):
        return asked * luck.uniform(1, 2)
    return min(0.3 * 2 ** (tries - 1), 7) * luck.uniform(0.5, 1)
