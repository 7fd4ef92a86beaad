#!/usr/bin/env python3
"""How long a move takes from one player's key to the other's full screen, on loopback (Linux).

    benches/latency.py target/release/pitstone

Two stones shift to and fro in Fangqi. A move has arrived when the other screen rings.
"""

import fcntl
import os
import pty
import re
import signal
import statistics
import struct
import sys
import tempfile
import termios
import time

from lightness import read_for

GAME = ["fangqi,repeat=off,quiet=off", "--from", "w.....b/......./......./......./......./ww...bb/ww...bb w shift"]
SHIFTS = ["a7-a6", "g7-g6", "a6-a7", "g6-g7"]
MOVES = 200


def start(program: str, arguments: list[str], home: str) -> tuple[int, int]:
    with open(os.path.join(home, "settings.ron"), "w") as settings:
        settings.write('(animation: "off")')
    environment = {"PITSTONE_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    pid, terminal = pty.fork()
    if pid == 0:
        os.execve(program, [program, *arguments], environment)
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    return pid, terminal


def main(program: str) -> None:
    with tempfile.TemporaryDirectory(dir=".") as one, tempfile.TemporaryDirectory(dir=".") as other:
        host = start(program, ["host", *GAME, "--listen", "127.0.0.1:0"], one)
        invitation = re.search(rb"127\.0\.0\.1:\d+/[a-z-]+", read_for(host[1], 1))
        if invitation is None:
            sys.exit("the host showed no invitation")
        guest = start(program, ["join", invitation.group().decode()], other)
        terminals, times = [host[1], guest[1]], []
        read_for(guest[1], 1)
        for ply in range(MOVES):
            mover, watcher = terminals[ply % 2], terminals[1 - ply % 2]
            os.write(mover, f":{SHIFTS[ply % 4]}".encode())
            read_for(mover, 0.03)
            read_for(watcher, 0.03)
            began = time.perf_counter()
            os.write(mover, b"\r")
            # The bell ends the frame that gives the turn.
            if b"\a" not in read_for(watcher, 5, b"\a"):
                sys.exit(f"move {ply + 1} did not arrive")
            times.append(1000 * (time.perf_counter() - began))
        for pid, _ in (host, guest):
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
    print(f"{MOVES} moves: median {statistics.median(times):.1f} ms, longest {max(times):.1f} ms")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
