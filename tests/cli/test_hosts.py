import gzip
import io
import json
import re
from contextlib import chdir
from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZipFile

import brotli
import httpx
import pytest

from funfair.build import hosts
from funfair.build.cache import Cache
from funfair.build.hosts import limits
from funfair.build.hosts.archive import zipped
from funfair.build.hosts.headers import render_headers
from funfair.build.hosts.nginx import snippet
from funfair.build.manifest import MANIFEST
from funfair.build.serving import FOR_EVER, REVALIDATE, cache_control, content_type, is_served
from funfair.build.site import Site
from funfair.campaign.load import load
from funfair.cli.build import HOSTS
from tests.support.campaigns import write
from tests.support.commands import contents, funfair
from tests.support.nginx import nginx

PLAIN = "id: fair\ntitle: A <b> fair\npages: [{id: hello, type: text, heading: Hello, body: Hi}]\n"
PROOFS = {
    "proofs/MP_verify_验证.txt": b"\xef\xbb\xbfAbC123\r\n",
    "BingSiteAuth.xml": b"<users/>",
    "google1a.html": b"google-site-verification " * 40,
    "proofs/.well-known/apple-app-site-association": b"{}",
}
FOR_ALL = [word for name in HOSTS for word in ("--for", name)]


def campaign(folder, keys=""):
    return load(write(folder, PLAIN + keys)).campaign


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    home = tmp_path_factory.mktemp("hosts")
    text = f"{PLAIN}url: https://example.com/fair\nverification: [{', '.join(PROOFS)}]"
    result = funfair("build", write(home / "fair", text, PROOFS), "-o", home / "out", *FOR_ALL, "--strict")
    assert result.exit_code == 0, result.output
    return home / "out"


@pytest.mark.parametrize("host", HOSTS)
def test_every_host_that_the_command_offers_gets_something(tmp_path, host):
    packed = hosts.pack(Site(campaign(tmp_path), tmp_path, Cache(None)), {}, [host])
    assert packed.files or packed.beside


def test_verification_files_keep_their_names_and_bytes(out):
    files = contents(out / "fair")
    names = [name.removeprefix("proofs/") for name in PROOFS]
    assert [files[name] for name in names] == list(PROOFS.values())
    assert json.loads(files[MANIFEST])["verbatim"] == names
    assert "google1a.html.gz" not in files


@pytest.mark.parametrize(
    ("named", "said"),
    [
        ("campaign.yaml", "would be public"),
        ("codes.txt", "holds codes"),
        ("copy.txt", "holds codes"),
        ("link.txt", "must stay private"),
        ("art/Index.html", "a file of its own"),
        ("a (1).txt", "not the name of a verification file"),
        ("[a.txt, art/A.txt]", "also published"),
        ("huge.txt", "over the limit"),
        ("empty.txt", "is empty"),
        ("missing.txt", "There is no file"),
    ],
)
def test_a_verification_file_that_would_clash_or_leak_is_refused(tmp_path, named, said):
    files = dict.fromkeys(["art/Index.html", "a (1).txt", "a.txt", "art/A.txt"], "proof")
    files |= {"codes.txt": "AB12\nCD34\n", "copy.txt": "CD34\r\n", "huge.txt": "x" * 200_000, "empty.txt": ""}
    prizes = "backend: {url: 'https://api.example.com'}\nprizes: {pen: {name: Pen, codes: codes.txt}}\n"
    write(tmp_path, f"verification: {named}\n{PLAIN}{prizes}", files)
    (tmp_path / "link.txt").symlink_to("campaign.yaml")
    problems = [problem for problem in load(tmp_path).problems if problem.severity == "error"]
    assert any(problem.line == 1 and said in problem.message for problem in problems), problems


@pytest.mark.parametrize(("path", "module"), [("", True), ("fair/", False), ('秋季/a";$b{/', True)])
def test_nginx_serves_each_file_as_it_should(out, tmp_path, path, module):
    files = contents(out / "fair") | {"assets/视频.mp4": bytes(range(256)), "result-猫.html": b"<p>"}
    write(tmp_path / "www" / path, "", files | {".funfair/releases.json": "{}"})
    keys = f"url: 'https://example.com/{path}'\nassets_url: https://cdn.example.com/copy/"
    text = (
        (out / "fair.nginx.conf").read_text() if path == "fair/" else snippet(campaign(tmp_path / "c", keys))
    )
    with nginx(text, tmp_path / "www", brotli=module) as address, httpx.Client(trust_env=False) as client:

        def get(name, **headers):
            return client.get(address + path + name, headers={"Via": "1.1 cdn", **headers})

        for name in filter(is_served, files):
            answer = get(name, **{"Accept-Encoding": "gzip, br"})
            assert answer.content == files[name]
            assert answer.headers["Content-Type"] == content_type(name)
            assert answer.headers["Cache-Control"] == cache_control(name)
            shared = name.startswith("assets/") and path != "fair/"
            assert answer.headers.get("Access-Control-Allow-Origin") == ("*" if shared else None)
            if name + ".gz" in files:
                assert answer.headers["Content-Encoding"] == ("br" if module else "gzip")
                assert answer.headers["Vary"] == "Accept-Encoding"
        plain = get("", **{"Accept-Encoding": "identity"})
        assert (plain.content, plain.headers["Cache-Control"]) == (files["index.html"], REVALIDATE)
        assert "Content-Encoding" not in plain.headers
        part = get("assets/视频.mp4", Range="bytes=2-3")
        assert (part.status_code, part.content) == (206, b"\2\3")
        assert get(".funfair/releases.json").status_code == 404
        gone = get("assets/gone.js")
        assert (gone.status_code, gone.headers.get("Cache-Control")) == (404, None)
        moved = client.get(address + path[:-1] + "?from=wechat", follow_redirects=True)
        assert (moved.content, moved.url.query) == (files["index.html"], b"from=wechat")


def test_scripts_and_pages_have_twins(out):
    files = contents(out / "fair")
    for name in ["index.html", *(name for name in files if name.endswith(".js"))]:
        assert gzip.decompress(files[name + ".gz"]) == brotli.decompress(files[name + ".br"]) == files[name]


@pytest.mark.parametrize("top", ["/", "/a/%E7%A7%8B/"])
def test_one_header_rule_fits_each_file(tmp_path, top):
    keys = f"url: https://example.com{top}index.html\nassets_url: https://cdn.example.com{top}"
    rules = re.findall(r"(\S+)\n((?:  .*\n)+)", render_headers(campaign(tmp_path, keys)).decode())

    def headers(name):
        (only,) = [lines for pattern, lines in rules if fnmatchcase(top + name, pattern)]
        return dict(line.strip().split(": ") for line in only.splitlines())

    assert headers("") == headers("result-cat.html") == {"Cache-Control": REVALIDATE}
    assert headers("assets/map.1/0/0-0.webp") == {
        "Cache-Control": FOR_EVER,
        "Access-Control-Allow-Origin": "*",
    }


def test_the_hosts_markers(out):
    files = contents(out / "fair")
    assert files[".nojekyll"] == b""
    assert b'<a href="/fair/">A &lt;b&gt; fair</a>' in files["404.html"]
    assert b"/fair/assets/*" in files["_headers"] and b"Access-Control" not in files["_headers"]


def test_the_zip_is_the_folder_and_always_the_same(out):
    data, files = (out / "fair.zip").read_bytes(), contents(out / "fair")
    with ZipFile(io.BytesIO(data)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
        assert archive.getinfo("MP_verify_验证.txt").flag_bits & 0x800
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}
    assert zipped(dict(reversed(files.items()))) == data


@pytest.mark.parametrize(
    ("host", "count", "size", "warned"),
    [
        ("cloudflare", 1, 25 * 2**20, False),
        ("cloudflare", 1, 25 * 2**20 + 1, True),
        ("cloudflare", 19_997, 1, False),
        ("cloudflare", 19_998, 1, True),
        ("netlify", 1, 10_000_001, True),
        ("netlify", 54_001, 1, True),
        ("github", 1, 100 * 2**20 + 1, True),
        ("github", 1001, 10**6, True),
        ("github", 1000, 10**6, False),
    ],
)
def test_a_hosts_limits(tmp_path, host, count, size, warned):
    files = dict.fromkeys((f"assets/{number}.mp4" for number in range(count)), bytes(size))
    assert len(hosts.pack(Site(campaign(tmp_path), tmp_path, Cache(None)), files, [host]).warnings) == warned


def test_strict_writes_nothing_past_a_limit_and_a_strangers_zip_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CLOUDFLARE_FILES", 3)
    with chdir(write(tmp_path, PLAIN)):
        result = funfair("build", ".", "--for", "cloudflare", "--strict")
        assert (result.exit_code, Path("dist").exists()) == (1, False)
        assert "Cloudflare Pages" in result.stderr
        write("dist", "", {"fair.zip": "mine"})
        assert "not written by Funfair" in funfair("build", ".", "--for", "zip").stderr
        assert Path("dist/fair.zip").read_text() == "mine"
