"""The command as a real process: workers, signals, pipes and consoles."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BATCH = ["make", "--theme", "animals", "--pick", "10", "--seed", "5", "--paper", "a4"]
SPAWN = (
    "import multiprocessing; multiprocessing.set_start_method('spawn');"
    "from wspdf.cli.main import main; main()"
)
linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc and a pseudo-terminal")


def start(folder, *arguments, program=("-m", "wspdf"), env=(), **more):
    return subprocess.Popen(
        [sys.executable, *program, *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), **dict(env)},
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **more},
    )


def test_the_bytes_do_not_depend_on_workers_or_hash_seeds(tmp_path):
    ways = [("1", ("-m", "wspdf")), ("2", ("-m", "wspdf")), ("3", ("-c", SPAWN))]
    for jobs, program in ways:
        outputs = [word for end in ("pdf", "json") for word in ("-o", f"{jobs}.{end}")]
        arguments = [
            *BATCH,
            "--count",
            "40",
            "--level",
            "expert",
            "--keys-per-page",
            "4",
            "--jobs",
            jobs,
            *outputs,
        ]
        process = start(tmp_path, *arguments, program=program, env={"PYTHONHASHSEED": jobs})
        assert b"Made 40" in process.communicate(timeout=120)[1]
    for end in ("pdf", "json"):
        assert len({path.read_bytes() for path in tmp_path.glob(f"*.{end}")}) == 1


@linux
@pytest.mark.parametrize(
    ("victim", "status", "message"), [("all", 130, b"Stopped."), ("worker", 1, b"--jobs 1")]
)
def test_an_interrupted_batch_leaves_the_earlier_file(tmp_path, victim, status, message):
    import pty

    (tmp_path / "a.pdf").write_bytes(b"earlier")
    screen, terminal = pty.openpty()
    arguments = [*BATCH, "--count", "10000", "--jobs", "2", "-o", "a.pdf", "--force"]
    process = start(
        tmp_path,
        *arguments,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)
    shown, workers = b"", []
    while not workers:
        shown += os.read(screen, 4096)
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    if victim == "all":
        os.killpg(process.pid, signal.SIGINT)
    else:
        os.kill(int(workers[-1]), signal.SIGKILL)
    with pytest.raises(OSError):  # the terminal closes when the last process has gone
        while True:
            shown += os.read(screen, 4096)
    assert process.wait(60) == status
    assert b"/10,000" in shown and message in shown and b"Traceback" not in shown
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"earlier"]


def test_a_closed_pipe_is_no_crash(tmp_path):
    process = start(tmp_path, *BATCH, "--count", "200", "-o", "-", "--quiet")
    process.stdout.close()
    assert b"Traceback" not in (errors := process.stderr.read()) and b"Exception" not in errors
    assert process.wait(60) == 1


@linux
def test_a_full_disk_is_explained(tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    process = start(tmp_path, *BATCH, "-o", "a.json", "-o", "a.pdf", preexec_fn=limit)
    assert b"a.pdf: The file cannot be written" in process.communicate(timeout=60)[1]
    assert (process.returncode, list(tmp_path.iterdir())) == (1, [])


def test_a_console_that_is_not_utf_8(tmp_path):
    (tmp_path / "a.txt").write_text("кот\nток\n", "utf-8")
    for arguments in (["make", "a.txt", "-o", "-"], ["words", "a.txt"], ["make", "--help"]):
        process = start(tmp_path, *arguments, env={"PYTHONIOENCODING": "ascii"})
        out, _ = process.communicate(timeout=60)
        assert process.returncode == 0 and (b"Usage" in out or "кот".encode() in out)


@linux
@pytest.mark.parametrize(
    ("name", "when"), [("SIGINT", "typer"), ("SIGINT", "os.fsync"), ("SIGHUP", "os.fsync")]
)
def test_a_signal_at_the_start_or_while_writing_leaves_nothing(tmp_path, name, when):
    program = f"""
import os, signal, sys
signal.signal(signal.{name}, signal.default_int_handler if "INT" in "{name}" else signal.SIG_DFL)
stop = lambda *_: signal.raise_signal(signal.{name})
sys.addaudithook(lambda event, about: event == "import" and about[0] == "{when}" and stop())
os.fsync = stop
from wspdf.cli.main import main
main()"""
    process = start(tmp_path, *BATCH, "-o", "a.txt", program=("-c", program))
    assert process.communicate(timeout=60)[1].strip() == b"Stopped."
    assert (process.returncode, list(tmp_path.iterdir())) == (130, [])
