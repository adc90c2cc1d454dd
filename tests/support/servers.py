import re
import signal
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running(*arguments, cwd=None):
    """A funfair server on a free port. Gives its address, and must stop cleanly on Ctrl+C."""
    command = [sys.executable, "-m", "funfair", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            said = ""
            while not (address := re.search(r"^Open (\S+)", said, re.MULTILINE)):
                line = process.stdout.readline()
                assert line, said
                said += line
            yield address[1]
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=30)[0]
            assert process.returncode == 0
        finally:
            process.kill()
