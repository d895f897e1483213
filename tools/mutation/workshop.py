"""Compiles solvers and runs them on sets of boards, and keeps both results in a folder."""

from __future__ import annotations

import ctypes
import hashlib
import json
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ADDR_NO_RANDOMIZE = 0x40000
# A fixed address, far from all else, makes a stray index end the same way on every run.
COMPILE = (
    "gcc -O1 -w -pipe -DCOUNT_TURNS -shared -fPIC -nostdlib -s -fno-stack-protector "
    "-fno-asynchronous-unwind-tables -Wl,--build-id=none,-z,noseparate-code "
    "-Wl,-Ttext-segment=0x100000000000 -xc - -lgcc"
)

Case = tuple[str, str]  # Input and output.


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def save(path: Path, data: bytes) -> None:
    """Writes the whole file or none of it, so that an interrupted run spoils no cache."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
    Path(file.name).replace(path)


def size_of(case: Case) -> int:
    return int(case[0].split()[0])


def record(case: Case) -> bytes:
    """A `Case` of driver.c."""
    texts = [case[0].split()[1:], case[1].split()]
    grids = ["".join(r.ljust(20, "\0") for r in t).ljust(400, "\0") for t in texts]
    return bytes([size_of(case)]) + "".join(grids).encode()


class Workshop:
    def __init__(self, work: Path) -> None:
        harness = (HERE / "driver.c").read_text() + (HERE / "solver.h").read_text()
        self.folder = work.resolve() / digest((harness + COMPILE).encode())
        self.folder.mkdir(parents=True, exist_ok=True)
        self.driver = self.folder / "driver"
        if not self.driver.exists():
            build = ["gcc", "-O2", "-rdynamic", str(HERE / "driver.c"), "-ldl"]
            subprocess.run([*build, "-o", self.driver], check=True)
        ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)  # The driver inherits it.

    def store(self, data: bytes, suffix: str) -> str:
        name = digest(data) + suffix
        save(self.folder / name, data)
        return name

    def store_set(self, cases: list[Case]) -> str:
        return self.store(b"".join(map(record, cases)), ".set")

    def compile(self, source: str) -> str:
        """The program's name, which equal machine code shares; empty if it does not compile."""
        note = self.folder / (digest(source.encode()) + ".built")
        if not note.exists():
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                out = Path(scratch) / "solver.so"
                command = [*COMPILE.split(), f"-I{HERE}", "-o", str(out)]
                done = subprocess.run(
                    command, input=source.encode(), capture_output=True, check=False
                )
                name = "" if done.returncode else self.store(out.read_bytes(), ".so")
            save(note, name.encode())
        return note.read_text()

    def failures(self, program: str, mode: str, sets: list[str]) -> list[list[int]]:
        """For each set, the `first` board or `all` boards that the program fails."""
        note = self.folder / f"{program}.{mode}"
        known = json.loads(note.read_text()) if note.exists() else {}
        if new := sorted(set(sets).difference(known)):
            command = ["./driver", mode, f"./{program}", *new]
            env = {"LC_ALL": "C"}  # Its length would move the driver's stack.
            out = subprocess.check_output(command, cwd=self.folder, env=env, text=True)
            for name, line in zip(new, out.splitlines()):
                known[name] = [int(index) for index in line.split()]
            save(note, json.dumps(known).encode())
        return [known[name] for name in sets]
