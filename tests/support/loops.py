import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine):
    """Like asyncio.run, which can't be used on a thread where Playwright has been started."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()
