#!/usr/bin/env python3
"""Counts the wrong programs of a blind set that pass a whole test set.

  survivors.py FILLSQUARE tools/blind/square -- "--count 100" "--suite strong"

Each source in the folder is a right program. `--list` makes it name its mistakes, and such a name
as its argument makes it make that mistake. witnesses.tsv has an input that each mistake fails.
Needs g++.
"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

Case = tuple[str, str]  # Input and output.
SECONDS_PER_RUN = 60


@dataclass(frozen=True)
class Mistake:
    program: Path
    name: str
    witness: str


def tokens_printed(command: list[str], board: str) -> list[str] | None:
    """What a program prints, or None if it crashes."""
    done = subprocess.run(
        command,
        input=board,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=SECONDS_PER_RUN,
        check=False,
    )
    return None if done.returncode else done.stdout.split()


def build(source: Path, work: Path) -> Path:
    program = work / source.stem
    # A static program starts three times as fast, and most runs are little more than a start.
    flags = ["-std=c++20", "-O2", "-static"]
    subprocess.run(["g++", *flags, source, "-o", program], check=True)
    return program


def read_mistakes(folder: Path, programs: list[Path]) -> list[Mistake]:
    """Every mistake that the programs list. Ends the run unless its witness shows it."""
    rows = (folder / "witnesses.tsv").read_text().splitlines()
    witnesses = {(p, name): text for p, name, text in (r.split("\t") for r in rows)}
    mistakes = []
    for program in programs:
        listed = subprocess.check_output([program, "--list"], text=True)
        for name in (line.split("\t")[0] for line in listed.splitlines()):
            board = witnesses[program.name, name].replace("/", "\n") + "\n"
            right = tokens_printed([str(program)], board)
            if tokens_printed([str(program), name], board) == right:
                sys.exit(f"{program.name} {name} passes its witness")
            mistakes.append(Mistake(program, name, board))
    return mistakes


def generate(binary: Path, recipe: str, seed: int) -> list[Case]:
    command = [str(binary.resolve()), "generate", *shlex.split(recipe), "--quiet"]
    command += ["--seed", str(seed), "--out", "-"]
    lines = map(json.loads, subprocess.check_output(command).splitlines())
    return [(line["input"], line["output"]) for line in lines]


def passes(command: list[str], cases: list[Case]) -> bool:
    return all(tokens_printed(command, b) == answer.split() for b, answer in cases)


def survives(mistake: Mistake, cases: list[Case]) -> bool:
    # Cases of the witness's size are the likeliest to end the run, and small ones the quickest.
    size = mistake.witness.split("\n")[0]
    ordered = sorted(cases, key=lambda c: (c[0].split("\n")[0] != size, len(c[0])))
    return passes([str(mistake.program), mistake.name], ordered)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("fillsquare", type=Path)
    parser.add_argument("folder", type=Path, help="the blind set")
    parser.add_argument("recipes", nargs="+", help="arguments of `generate`")
    parser.add_argument("--seeds", type=int, default=10, help="use seeds 1..SEEDS")
    args = parser.parse_intermixed_args()
    if args.seeds < 1:
        parser.error("--seeds must be at least 1")
    return args


def measure(args: argparse.Namespace, work: Path, workers: ThreadPoolExecutor) -> None:
    sources = sorted(args.folder.glob("*.cpp"))
    programs = list(workers.map(build, sources, repeat(work)))
    mistakes = read_mistakes(args.folder, programs)
    print(f"{len(mistakes)} mistakes in {len(programs)} programs\n")
    print("| Recipe | Mean survivors | Least | Most |\n|---|---|---|---|", flush=True)
    for recipe in args.recipes:
        counts = []
        for seed in range(1, args.seeds + 1):
            cases = generate(args.fillsquare, recipe, seed)
            # If the recipe were for another problem, every mistake would seem to be caught.
            program = programs[seed % len(programs)]
            if not passes([str(program)], cases):
                sys.exit(f"{program.name} fails `{recipe}` without any mistake")
            counts.append(sum(workers.map(survives, mistakes, repeat(cases))))
        mean = sum(counts) / len(counts)
        print(
            f"| `{recipe}` | {mean:.1f} | {min(counts)} | {max(counts)} |", flush=True
        )


def main() -> None:
    args = arguments()
    with (
        tempfile.TemporaryDirectory() as work,
        ThreadPoolExecutor(os.cpu_count()) as workers,
    ):
        measure(args, Path(work), workers)


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(str(error))
