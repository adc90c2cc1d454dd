import gzip
import os
import re
import stat

import httpx
import pytest

from funfair.deploy.addresses import open_target
from funfair.deploy.jobs import Job
from funfair.deploy.record import RECORD
from tests.support.releases import opened, version


def public(s3, bucket, name):
    return httpx.get(f"{s3.endpoint}/{bucket.address.removeprefix('s3://')}/{name}", trust_env=False)


def test_only_what_changed_goes_up_and_the_purges_are_named(target, tmp_path, funfair):
    url = "https://example.com/fair"
    one, two = version(tmp_path, "one", url=url), version(tmp_path, "two", url=url)
    assert "8 of 8 files uploaded" in funfair("deploy", one.folder, target.address)
    assert "Nothing to do" in funfair("deploy", one.folder, target.address)
    said = funfair("deploy", two.folder, target.address)
    assert "Release 2 is live" in said and "7 of 8 files uploaded" in said
    assert said.splitlines()[-4:] == [
        f"{url}/{name}"
        for name in ("", "index.html", "funfair-manifest.json", "result-%E9%87%91%E6%A9%99.html")
    ]
    assert opened(target) == opened(target, "result-金橙.html") == "two"
    assert all(target.read(name) for name in one.contents.assets)


def test_a_dry_run_shows_the_plan_and_changes_nothing(s3, bucket, tmp_path, funfair):
    one = version(tmp_path, "one")
    s3.requests.clear()
    for address in (bucket.address, tmp_path / "www"):
        steps = re.findall(r"(?m)^(\w+)  (\S+)", funfair("deploy", one.folder, address, "--dry-run"))
        assert [name for step, name in steps if step == "upload"] == one.contents.assets
        assert [name for step, name in steps if step == "switch"][-1] == "index.html"
    assert {method for method, _, _ in s3.requests} == {"GET"}
    assert not (tmp_path / "www").exists()


def test_a_bucket_serves_each_file_with_its_type_caching_and_compression(s3, bucket, tmp_path):
    one = version(tmp_path, "one")
    Job(bucket).deploy(one)

    def headers(part):
        name = next(name for name in one.contents.hashes if part in name)
        answer = public(s3, bucket, name)
        assert answer.content == one.read(name)
        return [answer.headers.get(key) for key in ("content-type", "cache-control", "content-encoding")]

    for_ever = "public, max-age=31536000, immutable"
    assert headers("player") == ["text/javascript; charset=utf-8", for_ever, "gzip"]
    assert headers("picture") == ["image/webp", for_ever, None]
    assert headers("index") == ["text/html; charset=utf-8", "no-cache", "gzip"]

    assert Job(bucket).deploy(one, "br").purges("https://a.example")[-1] == "https://a.example/assets/*"
    assert Job(bucket).deploy(one).is_empty
    assert (headers("player")[2], headers("index")[2]) == ("br", "br")


def test_hashed_files_go_first_and_the_entry_page_last_in_calls_that_every_host_has(s3, bucket, tmp_path):
    s3.requests.clear()
    Job(bucket).deploy(version(tmp_path, "one"))
    puts = [path.split("/fair/")[1] for method, path, _ in s3.requests if method == "PUT"]
    visible = [name for name in puts if not name.startswith(".funfair/")]
    assert [name.startswith("assets/") for name in visible] == [True] * 5 + [False] * 3
    assert visible[-1] == "index.html"
    assert {method for method, _, _ in s3.requests} == {"GET", "PUT", "DELETE"}
    sent = {key for _, _, environ in s3.requests for key in environ}
    assert not [key for key in sent if "CHECKSUM" in key or "TRAILER" in key or key.startswith("HTTP_IF_")]


@pytest.mark.parametrize(
    ("endpoint", "address"),
    [
        ("https://s3.oss-cn-hangzhou.aliyuncs.com", "https://fair-125.s3.oss-cn-hangzhou.aliyuncs.com/x?"),
        ("https://cos.ap-guangzhou.myqcloud.com", "https://fair-125.cos.ap-guangzhou.myqcloud.com/x?"),
        ("https://abc.r2.cloudflarestorage.com", "https://abc.r2.cloudflarestorage.com/fair-125/x?"),
    ],
)
def test_each_host_is_addressed_as_it_requires(s3, monkeypatch, endpoint, address):
    """Signing an address sends nothing."""
    monkeypatch.setenv("AWS_ENDPOINT_URL", endpoint)
    client = open_target("s3://fair-125").client
    assert client.generate_presigned_url("get_object", {"Bucket": "fair-125", "Key": "x"}).startswith(address)


def test_a_site_of_over_a_thousand_files_is_listed_whole(s3, bucket, tmp_path):
    assert len(Job(bucket).deploy(version(tmp_path, "one", tiles=1010)).uploads) == 1018
    assert len(Job(bucket).deploy(version(tmp_path, "two", tiles=1010)).uploads) == 7
    assert public(s3, bucket, next(iter(bucket.sizes("assets/tiles"))).replace(" ", "%20")).content == b"0"


def test_a_busy_bucket_is_tried_again(s3, bucket, tmp_path):
    failed = set()

    def once(method, path):
        if method == "PUT" and path.endswith((".js", "index.html")) and path not in failed:
            failed.add(path)
            return 503 if path.endswith(".js") else 500
        return None

    s3.before = once
    Job(bucket).deploy(version(tmp_path, "one"))
    assert len(failed) == 3 and opened(bucket) == "one"


def test_a_bucket_that_refuses_a_second_write_to_a_key_so_soon_is_tried_again(s3, bucket, tmp_path):
    """As R2 does within a second. The record is written twice, and the lock is written and deleted."""
    written, refused = set(), []

    def too_soon(method, path):
        if method in ("PUT", "DELETE"):
            if path in written:
                written.remove(path)
                refused.append(method)
                return 429
            written.add(path)
        return None

    s3.before, s3.codes[429] = too_soon, "TooManyRequests"
    Job(bucket).deploy(version(tmp_path, "one"))
    assert set(refused) == {"PUT", "DELETE"}
    assert opened(bucket) == "one" and not bucket.sizes(".funfair/locks/")


@pytest.mark.parametrize("code", ["Unauthorized", None])
def test_a_key_that_r2_does_not_know_is_named_as_the_fault(s3, bucket, tmp_path, funfair, code):
    s3.before, s3.codes[401] = lambda method, path: 401, code
    said = funfair("deploy", version(tmp_path, "one").folder, bucket.address, status=1)
    assert "AWS_ACCESS_KEY_ID" in said and "again" not in said


def test_a_web_root_gets_readable_files_and_their_twins(web_root, tmp_path):
    mask = os.umask(0o022)
    try:
        Job(web_root).deploy(version(tmp_path, "one"))
        Job(web_root).deploy(version(tmp_path, "two"))
    finally:
        os.umask(mask)
    assert gzip.decompress(web_root.read("index.html.gz")) == web_root.read("index.html")
    assert stat.S_IMODE((web_root.root / "index.html.br").stat().st_mode) == 0o644
    Job(web_root).deploy(version(tmp_path, "three"), "none")
    assert web_root.read("index.html.gz") is None


def test_a_file_that_was_lost_or_cut_short_goes_up_again(target, tmp_path):
    one = version(tmp_path, "one")
    Job(target).deploy(one)
    font, picture = (
        next(name for name in one.contents.assets if kind in name) for kind in ("font", "picture")
    )
    target.delete(font)
    target.write(picture, b"x")
    target.write("index.html", b"edited")
    plan = Job(target).deploy(one)
    assert (plan.release.number, plan.uploads, plan.pages) == (1, [font, picture], ["index.html"])
    assert opened(target) == opened(target, "result-金橙.html") == "one"


def test_somebody_elses_page_or_campaign_is_replaced_only_when_asked(target, tmp_path, funfair):
    one, other = version(tmp_path, "one"), version(tmp_path, "other", campaign="spring")
    target.write("index.html", b"The shop")
    assert "index.html that Funfair did not put there" in funfair(
        "deploy", one.folder, target.address, status=1
    )
    assert target.read("index.html") == b"The shop" and not target.sizes("assets/")
    funfair("deploy", one.folder, target.address, "--overwrite")
    assert 'holds the campaign "fair"' in funfair("deploy", other.folder, target.address, status=1)
    assert opened(target) == "one"


def test_a_site_that_was_uploaded_by_other_means_is_taken_over(s3, bucket, tmp_path):
    one = version(tmp_path, "one")
    for name in one.contents.hashes:
        s3.client.put_object(
            Bucket=bucket.address.split("/")[2], Key="活动/fair/" + name, Body=one.read(name)
        )
    Job(bucket).deploy(version(tmp_path, "two"))
    runtime = next(name for name in one.contents.assets if "runtime" in name)
    assert opened(bucket) == "two" and public(s3, bucket, runtime).headers["content-encoding"] == "gzip"


def test_a_verification_file_keeps_its_name_and_is_not_compressed(s3, bucket, built, funfair):
    proof = "google-site-verification: " + "a" * 600
    text = "title: Fair\nverification: [google12.html]\npages: [{id: hello, type: text, body: Hello}]"
    funfair("deploy", built(text, {"google12.html": proof}), bucket.address)
    answer = public(s3, bucket, "google12.html")
    assert answer.text == proof and "content-encoding" not in answer.headers


def test_mistakes_are_named_with_their_fix(s3, tmp_path, funfair, monkeypatch):
    one, www = version(tmp_path / "dist", "one"), tmp_path / "www"

    def refused(*arguments):
        return funfair("deploy", *arguments, status=1)

    assert f"Did you mean {one.folder}?" in refused(tmp_path / "dist", www)
    assert "s3://bucket/prefix" in refused(one.folder, "oss://bucket/x")
    assert "built folder itself" in refused(one.folder, one.folder)
    assert "is a file" in refused(one.folder, one.folder / "index.html")
    assert "create it first" in refused(one.folder, "s3://missing/x")
    assert "name of a bucket" in refused(one.folder, "s3://a b/x")
    assert "no bucket address" in refused(one.folder, "s3://a/../x")
    assert "Write it in full" in refused(one.folder, "s3://a", "--endpoint-url", "localhost")
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    assert "no credentials" in refused(one.folder, "s3://bucket/x")

    (one.folder / "proof.txt").write_text("added by hand")
    assert "proof.txt is not from the build" in funfair("deploy", one.folder, www)
    (www / RECORD).write_text('{"format": 2}')
    assert "newer Funfair" in refused(one.folder, www)
    (www / RECORD).write_text("{")
    assert "is damaged" in refused(one.folder, www)
    (one.folder / "index.html").write_text("edited")
    assert "index.html has changed since the build" in refused(one.folder, www)


def test_nothing_is_written_through_a_link_that_leaves_the_web_root(tmp_path, funfair):
    for name in ("www", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "www" / "assets").symlink_to(tmp_path / "elsewhere")
    assert "leads out of" in funfair("deploy", version(tmp_path, "one").folder, tmp_path / "www", status=1)
    assert not list((tmp_path / "elsewhere").iterdir())


def test_resend_mends_a_file_that_was_damaged_but_kept_its_size(target, tmp_path, funfair):
    one = version(tmp_path, "one")
    funfair("deploy", one.folder, target.address)
    picture = next(name for name in one.contents.assets if "picture" in name)
    target.write(picture, bytes(len(one.read(picture))))
    assert "/assets/*" in funfair("deploy", one.folder, target.address, "--resend")
    assert target.read(picture) == one.read(picture)
    assert "Nothing to do" in funfair("deploy", one.folder, target.address)


def test_a_target_that_looks_mistyped_is_not_taken_in_silence(tmp_path, funfair, monkeypatch):
    monkeypatch.chdir(tmp_path)
    one = version(tmp_path, "one", assets_url="https://cdn.example.com/fair/")
    for address in ("me@web:/var/www", "web.example.com:fair"):
        assert "does not use SSH" in funfair("deploy", one.folder, address, status=1)
    said = funfair("deploy", one.folder, "wwww/fair", "--dry-run")
    assert "There is no folder" in said and "two homes" in said
    assert "There is no folder" not in funfair("deploy", one.folder, "fair")
