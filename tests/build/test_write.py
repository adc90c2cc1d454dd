import errno
import hashlib
import itertools
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from funfair.build.errors import BuildError
from funfair.build.write import write_site

MANIFEST = "funfair-manifest.json"


def site(version):
    """Each page lists the files that it needs."""
    assets = {f"assets/{version}/app.js": version.encode(), "assets/shared.css": b"css"}
    page = " ".join(assets).encode()
    return {"index.html": page, "结果/index.html": page, f"only-{version}/index.html": page, **assets}


OLD, NEW, NEXT = site("old"), site("new"), site("next")


@pytest.fixture
def out(tmp_path):
    write_site(OLD, tmp_path / "out")
    return tmp_path / "out"


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def assert_is_exactly(folder, files):
    folders = {parent.as_posix(): False for name in files for parent in Path(name).parents[:-1]}
    found = tree(folder)
    assert set(json.loads(found.pop(MANIFEST))["files"]) == set(files)
    assert found == {**files, **folders}


def assert_works(folder):
    for page in {folder / "index.html", folder / "结果/index.html", *folder.glob("*/index.html")}:
        script, styles = page.read_text().split()
        assert (folder / script).read_text() == script.split("/")[1]
        assert (folder / styles).read_bytes() == b"css"


def test_the_manifest_lists_every_file_in_a_fixed_order(out, tmp_path):
    assert_is_exactly(out, OLD)
    entries = {
        name: {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()} for name, data in OLD.items()
    }
    assert json.loads((out / MANIFEST).read_bytes()) == {"format": 1, "files": entries}
    write_site(dict(reversed(OLD.items())), tmp_path / "a" / "b")
    assert tree(tmp_path / "a" / "b") == tree(out)


def test_hashed_files_go_first_and_the_front_page_last(out, monkeypatch):
    order = []
    replace = Path.replace
    monkeypatch.setattr(
        Path, "replace", lambda a, b: order.append(b.relative_to(out).as_posix()) or replace(a, b)
    )
    write_site(NEW, out)
    assert order[1:] == [
        "assets/new/app.js",
        "only-new/index.html",
        "结果/index.html",
        MANIFEST,
        "index.html",
    ]
    assert_is_exactly(out, NEW)


def test_an_unchanged_site_is_not_touched(out):
    paths = [out, *out.rglob("*")]
    for path in paths:
        os.utime(path, (1, 1))
    write_site(OLD, out)
    assert {path.stat().st_mtime for path in paths} == {1}


def test_damaged_and_missing_files_are_mended(out):
    (out / "assets/shared.css").write_bytes(b"CSS")
    (out / "index.html").write_bytes(b"")
    (out / "assets/old/app.js").unlink()
    write_site(OLD, out)
    assert_is_exactly(out, OLD)


def test_permissions_follow_the_umask(tmp_path):
    before = os.umask(0o027)
    try:
        write_site(OLD, tmp_path)
    finally:
        os.umask(before)
    assert {path.stat().st_mode & 0o777 for path in tmp_path.rglob("*")} == {0o640, 0o750}


def test_the_users_files_and_edits_are_never_deleted(out):
    theirs = {"CNAME": b"a", "assets/old/notes.txt": b"b", "only-old/index.html": b"edited"}
    for name, data in theirs.items():
        (out / name).write_bytes(data)
    write_site(NEW, out)
    assert theirs.items() <= tree(out).items()
    assert not (out / "assets/old/app.js").exists()


def test_someone_elses_page_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(BuildError, match=r"index\.html was not written by Funfair"):
        write_site(NEW, tmp_path)
    assert tree(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-9], lambda text: text.replace('"format": 1', '"format": 2')],
    ids=["cut short", "newer"],
)
def test_a_manifest_that_cannot_be_read_deletes_nothing(out, damage):
    (out / MANIFEST).write_text(damage((out / MANIFEST).read_text()))
    (out / "mine.html").write_bytes(b"mine")
    with pytest.raises(BuildError, match="not written by Funfair"):
        write_site({**NEW, "mine.html": b"ours"}, out)
    write_site(NEW, out)
    assert {**OLD, **NEW, "mine.html": b"mine"}.items() <= tree(out).items()


@pytest.mark.parametrize(
    "junk", [b"", b"\xff", b"[]", b"7", b'{"format": 1, "files": {"a": 1}}', b"[[1, 2]]"]
)
def test_junk_in_the_records_does_not_stop_a_build(tmp_path, junk):
    write_site({"index.html": b"old"}, tmp_path)
    (tmp_path / ".funfair-work").mkdir()
    for name in (MANIFEST, ".funfair-work/journal.json"):
        (tmp_path / name).write_bytes(junk)
    write_site(NEW, tmp_path)
    assert_is_exactly(tmp_path, NEW)


def test_a_manifest_cannot_point_out_of_the_folder(out, tmp_path):
    outside = tmp_path / "outside.txt"
    outside.write_bytes(b"keep")
    (out / "link").symlink_to(tmp_path)
    (out / "link.txt").symlink_to(outside)
    entry = {"size": 4, "sha256": hashlib.sha256(b"keep").hexdigest()}
    manifest = json.loads((out / MANIFEST).read_bytes())
    manifest["files"] |= dict.fromkeys(
        ["../outside.txt", str(outside), "link/outside.txt", "link.txt", "\0"], entry
    )
    (out / MANIFEST).write_text(json.dumps(manifest))
    write_site(NEW, out)
    assert outside.read_bytes() == (out / "link.txt").read_bytes() == b"keep"


@pytest.mark.parametrize("name", ["assets", "index.html", MANIFEST, ".funfair-work"])
def test_nothing_is_written_through_a_link(tmp_path, name):
    for folder in ("out", "outside"):
        (tmp_path / folder).mkdir()
    (tmp_path / "out" / name).symlink_to(tmp_path / "outside")
    with pytest.raises(BuildError, match=f"{name} is a link"):
        write_site(NEW, tmp_path / "out")
    assert tree(tmp_path / "outside") == {}


def test_the_folder_itself_may_be_a_link(out, tmp_path):
    (tmp_path / "link").symlink_to(out)
    write_site(NEW, tmp_path / "link")
    assert_is_exactly(out, NEW)


@pytest.mark.parametrize("name", ["../a", "/a", "a//b", "a\\b", "C:a", "", MANIFEST])
def test_a_name_that_leaves_the_folder_is_refused(tmp_path, name):
    with pytest.raises(BuildError, match="can't be the name"):
        write_site({name: b""}, tmp_path / "out")
    assert tree(tmp_path) == {}


def test_something_in_the_way_is_named(out):
    (out / "only-new").touch()
    (out / "only-next/index.html").mkdir(parents=True)
    before = tree(out)
    for files, folder, name in [
        (NEW, out, "only-new"),
        (NEXT, out, "index.html"),
        (NEW, out / "only-new", "new"),
    ]:
        with pytest.raises(BuildError, match=f"{name} .*in the way"):
            write_site(files, folder)
    assert tree(out) == before


def fail_from(patch, step, *, lasting):
    """Makes the disk fail at its nth change: once, or from then on."""
    count = itertools.count()

    def faulty(real):
        def call(path, *arguments, **options):
            if real.__name__ != "open" or arguments[:1] == ("xb",):
                number = next(count)
                if number == step or (lasting and number > step):
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return real(path, *arguments, **options)

        return call

    for name in ("open", "mkdir", "replace", "unlink", "rmdir"):
        patch.setattr(Path, name, faulty(getattr(Path, name)))
    patch.setattr(os, "fsync", faulty(os.fsync))
    return count


@pytest.mark.parametrize("following", [OLD, NEW, NEXT], ids=["old", "new", "next"])
@pytest.mark.parametrize("lasting", [False, True], ids=["once", "lasting"])
def test_a_fault_at_any_step_leaves_a_working_site_and_the_next_build_tidies(tmp_path, following, lasting):
    for step in itertools.count():
        out = tmp_path / str(step)
        write_site(OLD, out)
        with pytest.MonkeyPatch.context() as patch:
            count = fail_from(patch, step, lasting=lasting)
            try:
                write_site(NEW, out)
            except BuildError as error:
                assert str(out) in str(error) or ".lock " in str(error)
                assert "Free some space" in str(error)
        assert_works(out)
        write_site(following, out)
        assert_is_exactly(out, following)
        if next(count) <= step:
            break
    assert step > 20


def test_a_file_made_where_a_failed_build_meant_to_write_is_the_users(out, monkeypatch):
    replace = Path.replace
    with monkeypatch.context() as patch, pytest.raises(BuildError):
        patch.setattr(Path, "replace", lambda a, b: replace(a, b / "x" if b.name == "app.js" else b))
        write_site(NEW, out)
    (out / "only-new").mkdir()
    (out / "only-new/index.html").write_bytes(b"mine")
    with pytest.raises(BuildError, match="not written by Funfair"):
        write_site(NEW, out)
    write_site(NEXT, out)
    assert (out / "only-new/index.html").read_bytes() == b"mine"


KILLED_BUILDS = """
import ast, itertools, os, signal, sys
from pathlib import Path
from funfair.build.write import write_site

old, new = ast.literal_eval(sys.argv[2])
for step in itertools.count():
    out = Path(sys.argv[1], str(step))
    if old:
        write_site(old, out)
    if os.fork() == 0:
        count = itertools.count()
        def die(event, arguments):
            changes = event in ("os.mkdir", "os.rename", "os.remove", "os.rmdir")
            if (changes or event == "open" and arguments[1] == "x") and next(count) == step:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.addaudithook(die)
        write_site(new, out)
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.wait()[1])
    print(status)
    if status != -signal.SIGKILL:
        break
"""


@pytest.mark.parametrize("old", [OLD, {}], ids=["update", "first build"])
def test_a_build_killed_at_any_step_leaves_a_working_site_and_the_next_tidies(tmp_path, old):
    command = [sys.executable, "-c", KILLED_BUILDS, tmp_path, ascii((old, NEW))]
    *killed, finished = map(int, subprocess.check_output(command, timeout=60).split())
    assert (set(killed), finished) == ({-signal.SIGKILL}, 0)
    assert len(killed) > 20
    for out in tmp_path.iterdir():
        if old or (out / "index.html").exists():
            assert_works(out)
        write_site(NEXT, out)
        assert_is_exactly(out, NEXT)


def test_builds_into_one_folder_take_turns(out):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: write_site(site(f"v{number}"), out), range(12)))
    assert_is_exactly(out, site((out / "index.html").read_text().split("/")[1]))
