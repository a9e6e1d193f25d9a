"""Runs one command as a whole process, and measures its time and peak memory."""
import os
import shlex
import signal
import subprocess
import tempfile
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path


class BenchmarkError(Exception):
    """A run failed or gave a wrong answer, so no figure may be reported for it."""


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    peak_bytes: int
    was_stopped: bool = False


def stop(child: "subprocess.Popen[str]") -> None:
    """Asks first, since a multi-core SPIN that is killed leaves its shared memory behind."""
    os.killpg(child.pid, signal.SIGINT)
    try:
        child.communicate(timeout=10)
    except subprocess.TimeoutExpired:
        os.killpg(child.pid, signal.SIGKILL)
        child.communicate()


def run(command: Sequence[str], folder: Path | None = None, *, environment: Mapping[str, str] | None = None,
        stop_after: float | None = None, exit_codes: Collection[int] = (0,)) -> Run:
    with tempfile.NamedTemporaryFile("r") as usage:
        # Started directly, a child would inherit Python's own peak memory as its floor.
        timed = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={usage.name}", *command]
        start = time.perf_counter()
        child = subprocess.Popen(timed, cwd=folder, env={**os.environ, **(environment or {})}, text=True,
                                 stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                 start_new_session=True)
        try:
            output, errors = child.communicate(timeout=stop_after)
        except subprocess.TimeoutExpired as expired:
            return Run("", expired.timeout, 0, was_stopped=True)
        finally:
            seconds = time.perf_counter() - start
            if child.returncode is None:
                stop(child)
        if child.returncode not in exit_codes:
            raise BenchmarkError(f"`{shlex.join(command)}` exited with {child.returncode}:\n{output[-2000:]}{errors}")
        return Run(output, seconds, int(usage.read()) * 1024)
