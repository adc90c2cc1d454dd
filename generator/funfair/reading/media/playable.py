"""Whether a video or a sound can be used. Content decides, never the extension."""

from functools import lru_cache
from pathlib import Path

from funfair.extras import install_line
from funfair.reading import files
from funfair.reading.files import File
from funfair.reading.media import ffmpeg, mp3, mp4
from funfair.reading.media.ffmpeg import Track
from funfair.reading.problems import Mistake, quoted

MAX_BYTES = 2_000_000_000
MAX_UNCONVERTED_BYTES = 8_000_000
MAX_SECONDS = {"video": 30, "sound": 600}

INSTALL = f"in Funfair's folder, run {install_line('media')}"
EXPORT = {"video": "an H.264 MP4 (8-bit, up to 1080p)", "sound": "MP3 or M4A"}


def unconverted(path: Path, track: Track) -> tuple[bytes, str]:
    """The bytes and the suffix to publish without ffmpeg, or `mp4.Unfit`."""
    if path.stat().st_size > MAX_UNCONVERTED_BYTES:
        raise mp4.Unfit(f"is over {MAX_UNCONVERTED_BYTES // 1_000_000} MB")
    data = path.read_bytes()
    if track == "sound" and (sound := mp3.frames(data)):
        return sound, ".mp3"
    return mp4.repack(data, track), ".mp4" if track == "video" else ".m4a"


def size(file: File) -> int:
    """Of a sound that is used as it is, without its tags and cover."""
    return len(unconverted(file.path, "sound")[0])


def version(path: Path) -> tuple[int, int, int]:
    """Changes when the file does."""
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def stream(file: File, track: Track) -> ffmpeg.Stream | None:
    """What ffmpeg has to convert, None if the file is used as it is, or a Mistake."""
    try:
        verdict = _verdict(file.path, track, ffmpeg.find(), *version(file.path))
    except OSError as error:
        raise Mistake(f"{quoted(file.name)} can't be opened: {error.strerror}.") from None
    if isinstance(verdict, tuple):
        raise Mistake(f"{quoted(file.name)} {verdict[0]}.", verdict[1])
    return verdict


@lru_cache(maxsize=1024)
def _verdict(
    path: Path, track: Track, program: str | None, size: int, *_times: int
) -> ffmpeg.Stream | tuple[str, str] | None:
    """Remembered, because many pages may name one file, and the preview checks them after each edit."""
    if not size:
        return "is empty", "Export or download it again."
    if size > MAX_BYTES:
        return f"is over the limit of {MAX_BYTES // 10**9} GB", "Export only the part that you need."
    with path.open("rb") as file:
        if file.read(64).startswith(b"version https://git-lfs"):
            return "is a Git LFS pointer, not the file itself", "Run `git lfs pull` to fetch it."
    if program is None or track == "sound":
        try:
            unconverted(path, track)
        except mp4.Unfit as unfit:
            if program is None:
                fix = f"Export it as {EXPORT[track]}, or install ffmpeg to have it converted: {INSTALL}"
                return str(unfit), fix
        else:
            return None
    return ffmpeg.probe(program, path, track) or (
        f"holds no {track} that can be read",
        f"It may be damaged, a playlist or another kind of file. Export it as {EXPORT[track]}.",
    )


def read(track: Track, typed: str, folder: Path) -> File:
    file = files.find(typed, folder)
    stream(file, track)
    return file


def excess(file: File, track: Track) -> Mistake | None:
    found, limit = stream(file, track), MAX_SECONDS[track]
    if found and found.seconds and round(found.seconds) > limit:
        cause = f"{quoted(file.name)} lasts {found.seconds:.0f} seconds. Only the first {limit} are used."
        return Mistake(cause, "Trim it to a part that loops well.")
    return None
