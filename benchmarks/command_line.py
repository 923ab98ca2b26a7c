#!/usr/bin/env python3
"""Times the addrmatch command on distinct rows, with cpca from PyPI beside it where that is installed.

command_line.py ROWS FILE parse [OPTION...]
command_line.py ROWS FILE geocode --index DIR

The rows are the texts of the CSV file's first column, each time with another building and room, in random order.
Both programs read CSV and write CSV. Start-up, taken as a run on one row, is left out of the rates.
"""
import csv
import importlib.util
import pathlib
import random
import subprocess
import sys
import tempfile
import time

ADDRMATCH = pathlib.Path(__file__).parents[1] / "addrmatch"
CPCA = """
import sys, cpca, pandas
rows = pandas.read_csv(sys.argv[1])
pandas.concat([rows, cpca.transform(rows["address"])], axis=1).to_csv(sys.argv[2], index=False)
"""
RUNS = 3


def read_texts(source):
    with open(source, encoding="utf-8-sig", newline="") as file:
        return sorted({row[0] for row in list(csv.reader(file))[1:]})


def write_rows(path, texts, count):
    random.seed(1)
    numbers = random.sample(range(count), count)
    with open(path, "w", encoding="utf-8", newline="") as file:
        rows = ([f"{texts[n % len(texts)]}{n // len(texts) % 30 + 1}栋{n // len(texts) // 30 + 101}室"] for n in numbers)
        csv.writer(file).writerows([["address"], *rows])


def seconds(command):
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    return time.perf_counter() - start


def main(count, source, *command):
    texts = read_texts(source)
    with tempfile.TemporaryDirectory() as work:
        one, many, out = (pathlib.Path(work, name) for name in ("one.csv", "many.csv", "out.csv"))
        write_rows(one, texts, 1)
        write_rows(many, texts, int(count))
        programs = {f"addrmatch, {n} thread(s)": lambda rows, n=n: [ADDRMATCH, *command, "--threads", n, "--in", rows, "--out", out] for n in (1, 2)}
        if command == ("parse",) and importlib.util.find_spec("cpca"):
            programs["cpca"] = lambda rows: [sys.executable, "-c", CPCA, rows, out]
        for name, program in programs.items():
            start_up, whole = (sorted(seconds(program(rows)) for _ in range(RUNS))[RUNS // 2] for rows in (one, many))
            print(f"{name}: first answer in {start_up:.2f} s, then {int(count) / (whole - start_up):,.0f} rows/s")


if __name__ == "__main__":
    main(*sys.argv[1:])
