#!/usr/bin/env python3
"""Start-up time, memory, size and idle cost of full-screen programs, side by side (Linux).

    benches/lightness.py 'target/release/pitstone=quit' 'chess-tui=Navigation'

Each argument is a program and some text of its first frame. The programs take turns, each in
an 80x24 terminal and an empty home of its own.
"""

import fcntl
import glob
import os
import pty
import select
import shutil
import signal
import statistics
import struct
import sys
import tempfile
import termios
import time

GATE = 9
STARTS = 41
IDLE_SECONDS = 3.0


def read_for(terminal: int, seconds: float, until: bytes | None = None) -> bytes:
    output, deadline = b"", time.monotonic() + seconds
    while (until is None or until not in output) and (left := deadline - time.monotonic()) > 0:
        if select.select([terminal], [], [], left)[0]:
            output += os.read(terminal, 1 << 16)
    return output


def start(program: str, text: bytes, home: str) -> tuple[int, int, float]:
    """The process, its terminal, and the milliseconds from exec to `text`."""
    environment = {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    gate, opener = os.pipe()
    pid, terminal = pty.fork()
    if pid == 0:
        # A small shell waits at the gate: tearing down a copy of Python would add 3 ms to each.
        os.dup2(gate, GATE)
        os.execve("/bin/sh", ["sh", "-c", f'read go <&{GATE}; exec "$0"', program], environment)
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    time.sleep(0.02)
    began = time.perf_counter()
    os.write(opener, b"\n")
    if text not in read_for(terminal, 10, text):
        sys.exit(f"{program} never showed {text!r}")
    milliseconds = 1000 * (time.perf_counter() - began)
    os.close(gate)
    os.close(opener)
    return pid, terminal, milliseconds


def stop(pid: int, terminal: int) -> None:
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    os.close(terminal)


def cpu_nanoseconds(pid: int) -> int:
    return sum(int(open(path).read().split()[0]) for path in glob.glob(f"/proc/{pid}/task/*/schedstat"))


def at_rest(program: str, text: bytes, home: str) -> str:
    pid, terminal, _ = start(program, text, home)
    read_for(terminal, 1)
    before = cpu_nanoseconds(pid)
    written = len(read_for(terminal, IDLE_SECONDS))
    cpu = (cpu_nanoseconds(pid) - before) / 1e6
    resident = next(line for line in open(f"/proc/{pid}/status") if line.startswith("VmRSS"))
    stop(pid, terminal)
    megabytes = int(resident.split()[1]) * 1024 / 1e6
    return f"{megabytes:.1f} MB resident, idle for {IDLE_SECONDS:.0f} s: {written} bytes, {cpu:.2f} ms of CPU"


def main() -> None:
    pairs = [argument.split("=", 1) for argument in sys.argv[1:]] or sys.exit(__doc__)
    programs = [(shutil.which(name) or sys.exit(f"no {name}"), text.encode()) for name, text in pairs]
    times: dict[str, list[float]] = {program: [] for program, _ in programs}
    with tempfile.TemporaryDirectory() as home:
        for _ in range(STARTS):
            for program, text in programs:
                pid, terminal, milliseconds = start(program, text, home)
                times[program].append(milliseconds)
                stop(pid, terminal)
        for program, text in programs:
            first_frame, size = statistics.median(times[program]), os.path.getsize(program) / 1e6
            name = os.path.basename(program)
            print(f"{name}: first frame {first_frame:.2f} ms, {size:.1f} MB binary, {at_rest(program, text, home)}")


if __name__ == "__main__":
    main()
