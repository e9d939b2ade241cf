"""The ``wspdf`` process, from start to end. Ctrl-C is caught before anything slow is loaded."""

import gc
import io
import signal
import sys

_STOPPED = 130


def run(arguments: list[str]) -> int:
    """The exit status: 0 done, 1 the input or request cannot be met, 2 wrong usage."""
    from wspdf.cli import console
    from wspdf.cli.commands import application
    from wspdf.core.diagnostics import OptionError, WspdfError

    try:
        application(arguments)(arguments, prog_name="wspdf")
    except SystemExit as end:
        return end.code if isinstance(end.code, int) else int(end.code is not None)
    except WspdfError as error:
        console.say(f"error: {error}")
        return 2 if isinstance(error, OptionError) else 1
    except MemoryError:
        console.say("error: There is not enough memory. Make fewer puzzles at a time.")
        return 1
    return 0


def main() -> None:
    received: list[int] = []

    def stop(number: int, frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    # One that is ignored, as SIGHUP is under nohup, stays so.
    named = (getattr(signal, name, None) for name in ("SIGINT", "SIGTERM", "SIGHUP"))
    signals = [each for each in named if each and signal.getsignal(each) != signal.SIG_IGN]
    try:
        for each in signals:
            signal.signal(each, stop)
        # A batch makes a great many small objects and next to no cycles.
        gc.set_threshold(200_000, 20, 20)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        status = run(sys.argv[1:])
    except BaseException:  # inside an import, Ctrl-C can come out as another error
        if not received:
            raise
        status = _STOPPED
    for each in signals:
        signal.signal(each, signal.SIG_IGN)
    if status == _STOPPED:
        from wspdf.cli import console

        console.say("Stopped.")
    gc.freeze()  # nothing is gained by tidying up on the way out
    sys.exit(status)
