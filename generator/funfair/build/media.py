"""Videos and sounds as a phone needs them: small, quick to start and without metadata."""

import hashlib
import io
import math
import re
import subprocess
import tempfile
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from PIL import Image

from funfair.build.encode import encode
from funfair.build.errors import BuildError
from funfair.build.site import Site
from funfair.reading.files import File
from funfair.reading.media import ffmpeg, playable
from funfair.reading.media.ffmpeg import Stream, Track
from funfair.reading.problems import Mistake, quoted

FRAME_RATES = (12, 15, 20, 24, 25, 30)
# Fitted inside 720p either way up, never enlarged, with square pixels and the even sides that 4:2:0 needs.
SHRINK = "min(1,min(1280/max(iw*sar,ih),720/min(iw*sar,ih)))"
SIZE = f"w='max(2,trunc(iw*sar*{SHRINK}/2+.001)*2)':h='max(2,trunc(ih*{SHRINK}/2+.001)*2)'"
TONE_MAP = "zscale=t=linear:npl=203,format=gbrpf32le,zscale=p=bt709,tonemap=mobius:desat=0,zscale=t=bt709"
# One thread, because with more x264's cap on the bit rate gives other bytes each time.
H264 = (
    "-c:v libx264 -preset fast -profile:v main -level 3.1 -crf 27 -maxrate 1000k -bufsize 2000k -threads 1 "
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv"
)
AAC = "-c:a aac -b:a 96k -ac 2 -ar 44100"
PLAIN_MP4 = "-map_metadata -1 -map_chapters -1 -fflags +bitexact -flags +bitexact -movflags +faststart -f mp4"


def publish_video(file: File, site: Site) -> tuple[str, str | None]:
    """The addresses of the video and of its first frame. Without ffmpeg there is no such picture."""
    stream, program = _stream(file, "video"), ffmpeg.find()
    if stream is None or program is None:
        return site.publish("video", *playable.unconverted(file.path, "video"), file.path), None
    video = _convert(program, file, "video", stream, _picture_options(program, stream), site)
    poster = site.cache.fetch("first frame", [video], lambda: _first_frame(program, file, video))
    film = site.publish("video", video, ".mp4", file.path)
    return film, site.publish("picture", poster, ".webp", file.path)


def publish_sound(file: File, site: Site) -> str:
    """The address of a file from a key of the kind `Sound`."""
    stream, program = _stream(file, "sound"), ffmpeg.find()
    if stream is None or program is None:
        return site.publish("sound", *playable.unconverted(file.path, "sound"))
    return site.publish("sound", _convert(program, file, "sound", stream, AAC.split(), site), ".m4a")


def _stream(file: File, track: Track) -> Stream | None:
    try:
        return playable.stream(file, track)
    except Mistake as mistake:
        # It has changed since it was checked.
        raise BuildError(str(mistake)) from None


def _picture_options(program: str, stream: Stream) -> list[str]:
    found = re.search(r"([\d.]+) (?:fps|tbr)", stream.description)
    rate = max(1, float(found[1])) if found else 30
    # Every second or third frame of a fast film, so that it doesn't judder.
    rate /= math.ceil(rate / 32)
    steady = min(FRAME_RATES, key=lambda each: abs(each - rate))
    filters = ["yadif=deint=interlaced", f"fps={steady}", f"scale={SIZE}"]
    if re.search("smpte2084|arib-std-b67", stream.description) and ffmpeg.has_filter(program, "zscale"):
        filters.append(TONE_MAP)
    filters += ["scale=out_color_matrix=bt709:out_range=tv", "format=yuv420p", "setsar=1"]
    # Close key frames let the next page take the film up at once, wherever it has got to.
    return ["-vf", ",".join(filters), "-g", str(2 * steady), *H264.split()]


def _convert(program: str, file: File, track: Track, stream: Stream, options: list[str], site: Site) -> bytes:
    limit = playable.MAX_SECONDS[track]

    def report(seconds: float) -> None:
        share = min(1, seconds / min(stream.seconds or limit, limit))
        site.progress(f"Converting {file.name}: {share:.0%}", 0.3 if track == "video" else 0.9)

    def make() -> bytes:
        report(0)
        command = [*ffmpeg.reading(program, file.path, track), "-t", str(limit), *options, *PLAIN_MP4.split()]
        return _run(command, file, report)

    content = _hash(file.path, *playable.version(file.path))
    return site.cache.fetch(track, [content, ffmpeg.version(program), str(limit), *options], make)


def _first_frame(program: str, file: File, video: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "video.mp4"
        path.write_bytes(video)
        options = "-frames 1 -sws_flags accurate_rnd+full_chroma_int -c:v ppm -f image2pipe"
        frame = _run([*ffmpeg.reading(program, path, "video"), *options.split()], file, lambda seconds: None)
    return encode(Image.open(io.BytesIO(frame)).convert("RGBA"), "webp")


def _run(command: list[str], file: File, report: Callable[[float], None]) -> bytes:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        result = Path(folder) / "result"
        command = [*command, "-v", "error", "-nostats", "-progress", "pipe:1", f"file:{result}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log) as process:
            try:
                for line in process.stdout or ():
                    if reached := re.match(rb"out_time_us=(\d+)", line):
                        report(int(reached[1]) / 1e6)
            except BaseException:
                process.kill()
                raise
        if process.returncode == 0 and result.is_file() and result.stat().st_size:
            return result.read_bytes()
        log.seek(0)
        cause = log.readline().decode(errors="replace").strip() or "no reason given"
        raise BuildError(f"ffmpeg could not convert {quoted(file.name)} ({cause}). Export it again.")


@lru_cache(maxsize=1024)
def _hash(path: Path, *_version: int) -> bytes:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()
