#!/usr/bin/env python3
"""Counts the wrong mutants of right solvers that survive a test set.

  measure.py FILLSQUARE --solvers first --work DIR -- "--suite contest" "--count 60"

A mutant is wrong if it fails a board of the reference pool or of any set measured in the same
run. Mutants with the same machine code count once. Needs Linux and gcc.
"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutate import mutants
from workshop import HERE, Case, Workshop, digest, save, size_of

FAMILIES = {
    "random": 100,
    "sparse": 30,
    "dense": 20,
    "near-tie": 40,
}  # Boards per size.
FAMILIES |= {"symmetric": 40, "drawn": 10, "edge": 20, "trap": 10}
POOL = ["--size 3 --count 512", "--size 4 --count 1833"]
POOL += [f"--size 5..15 --family {f} --count {k * 11}" for f, k in FAMILIES.items()]
POOL += ["--size 5..15 --touches 0..1 --count 220", "--size 5,9,11,14 --count 600"]
POOL_SEED = 1_000_000  # Measured seeds count up from 1.


def generate(binary: Path, recipe: str, seed: int) -> list[Case]:
    command = [str(binary.resolve()), "generate", *shlex.split(recipe), "--quiet"]
    command += ["--seed", str(seed), "--out", "-"]
    lines = map(json.loads, subprocess.check_output(command).splitlines())
    cases = [(line["input"], line["output"]) for line in lines]
    if not cases or not all(3 <= size_of(case) <= 15 for case in cases):
        sys.exit(f"{recipe}: the solvers need boards of sizes 3..15")
    return cases


def reference_pool(binary: Path, work: Path) -> list[Case]:
    """Made once per work folder, so that a new build is measured against the same boards."""
    path = work / "pool.json"
    if not path.exists():
        cases = {case for r in POOL for case in generate(binary, r, POOL_SEED)}
        # Mixed, so that a mutant which fails one size alone meets it early.
        mixed = sorted(cases, key=lambda case: digest(case[0].encode()))
        save(path, json.dumps(mixed).encode())
    return [(board, answer) for board, answer in json.loads(path.read_text())]


def build(shop: Workshop, folder: str, sets: list[str], jobs: int) -> dict[str, str]:
    """Maps each distinct mutant program to the first change that makes it."""
    sources = {p: p.read_text() for p in sorted(HERE.glob(f"solvers/{folder}/*.c"))}
    originals = [shop.compile(source) for source in sources.values()]
    for path, program in zip(sources, originals):
        if not program or any(shop.failures(program, "first", sets)):
            sys.exit(f"{path} does not compile, or fails a board, before any mutation")
    programs: dict[str, str] = {}
    for path, source in sources.items():
        changes = dict(mutants(source))
        with ThreadPoolExecutor(jobs) as workers:
            for change, program in zip(
                changes, workers.map(shop.compile, changes.values())
            ):
                if program and program not in originals:
                    programs.setdefault(program, f"{path.name}:{change}")
    return programs


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("fillsquare", type=Path)
    parser.add_argument("recipes", nargs="+", help="arguments of `generate`")
    parser.add_argument("--solvers", choices=["first", "second"], default="first")
    parser.add_argument("--seeds", type=int, default=10, help="use seeds 1..SEEDS")
    parser.add_argument("--work", type=Path, required=True, help="the cache folder")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--list", action="store_true", help="list every survivor")
    args = parser.parse_intermixed_args()
    if min(args.seeds, args.jobs) < 1:
        parser.error("--seeds and --jobs must be at least 1")
    return args


def main() -> None:
    args = arguments()
    os.nice(10)
    shop = Workshop(args.work)
    pool = reference_pool(args.fillsquare, args.work)
    pool_set = shop.store_set(pool)
    recipes = {
        recipe: [
            shop.store_set(sorted(generate(args.fillsquare, recipe, seed), key=size_of))
            for seed in range(1, args.seeds + 1)
        ]
        for recipe in args.recipes
    }
    sets = [pool_set, *(name for names in recipes.values() for name in names)]
    programs = build(shop, args.solvers, sets, args.jobs)
    with ThreadPoolExecutor(args.jobs) as workers:
        verdicts = workers.map(lambda p: shop.failures(p, "first", sets), programs)
        passed = {
            program: {name for name, failed in zip(sets, verdict) if not failed}
            for program, verdict in zip(programs, verdicts)
            if any(verdict)
        }

    print(f"{args.solvers}: {len(programs)} mutants, {len(pool)} reference boards\n")
    print("| Recipe | Wrong mutants | Mean survivors | Least | Most |")
    print("|---|---|---|---|---|")
    for recipe, names in recipes.items():
        counts = [sum(name in p for p in passed.values()) for name in names]
        mean = f"{sum(counts) / len(counts):.1f}"
        print(
            f"| `{recipe}` | {len(passed)} | {mean} | {min(counts)} | {max(counts)} |"
        )
    if not args.list:
        return
    print("\nMutant; seeds survived, by recipe; reference boards failed:\n")
    for program, survived in passed.items():
        seeds = [sum(name in survived for name in names) for names in recipes.values()]
        if any(seeds):
            failed = shop.failures(program, "all", [pool_set])[0]
            sizes = sorted({size_of(pool[index]) for index in failed})
            share = f"{len(failed)} ({len(failed) / len(pool):.2%})"
            print(f"- {programs[program]}; {seeds}; {share} at sizes {sizes}")


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
