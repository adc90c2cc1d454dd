"""How large a site each host takes."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from funfair.build.site import Site
from funfair.build.weights import described, size_text

LARGEST_FILE = {
    "netlify": (10_000_000, "Netlify may refuse a file over 10 MB"),
    "cloudflare": (25 * 2**20, "Cloudflare Pages takes no file over 25 MiB"),
    "github": (100 * 2**20, "GitHub takes no file over 100 MiB"),
}
NETLIFY_FILES_IN_FOLDER = 54_000
CLOUDFLARE_FILES = 20_000
GITHUB_BYTES = 10**9


def passed(site: Site, files: Mapping[str, bytes], hosts: Collection[str]) -> Iterator[str]:
    """A warning for each limit of these hosts that the site passes."""
    for host, (limit, rule) in LARGEST_FILE.items():
        for name in sorted(name for name in files if host in hosts and len(files[name]) > limit):
            what = f"{described(site, name)} is {size_text(len(files[name]))} as {name}"
            yield f"{what}, and {rule}. Make it shorter or smaller, or choose another host."
    for folder, count in Counter(name.rpartition("/")[0] for name in files).items():
        if "netlify" in hosts and count > NETLIFY_FILES_IN_FOLDER:
            rule = f"Netlify takes {NETLIFY_FILES_IN_FOLDER:,} in a folder"
            yield f"{folder}/ has {count:,} files, and {rule}. Use fewer pictures, or choose another host."
    # The manifest is one more.
    if "cloudflare" in hosts and (count := len(files) + 1) > CLOUDFLARE_FILES:
        rule = f"Cloudflare Pages' free plan takes {CLOUDFLARE_FILES:,}"
        yield f"The site has {count:,} files, and {rule}. Use smaller maps, a paid plan or another host."
    if "github" in hosts and (total := sum(map(len, files.values()))) > GITHUB_BYTES:
        yield f"The site is {size_text(total)}, and GitHub Pages takes 1 GB. Choose another host."
