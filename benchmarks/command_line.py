#!/usr/bin/env python3
"""Times the addrmatch command on one thread, beside its rival, from CSV to CSV on distinct rows.

command_line.py ROWS FILE parse [OPTION...]           beside cpca, where that is installed and there is no option
command_line.py ROWS FILE geocode --index DIR         beside Lucene's BM25 over the same places
command_line.py ROWS FILE --cores COMMAND [OPTION...] two threads, beside two processes of one thread

The rows are the texts of the CSV file's first column, each time with another building and room, in random order.
Start-up, taken as a run on one row, is left out of the rates. The time that the JIT takes is not.
"""
import csv
import importlib.util
import pathlib
import random
import subprocess
import sys
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parents[1]
ADDRMATCH = ROOT / "addrmatch"
# The launcher asks for these where Linux offers them, so the rival gets them too.
HUGE_PAGES = ["-XX:+UseTransparentHugePages"] if sys.platform == "linux" else []
BM25 = ["java", "-XX:+UseSerialGC", *HUGE_PAGES, "-cp", ROOT / "benchmarks/target/benchmarks.jar", "io.addrmatch.benchmarks.Bm25Rival"]
CPCA = """
import sys, time, cpca, pandas
rows = pandas.read_csv(sys.argv[1])
start = time.perf_counter()
results = cpca.transform(rows["address"])
if len(rows) > 1:
    print(f"cpca.transform alone: {len(rows) / (time.perf_counter() - start):,.0f} rows/s")
pandas.concat([rows, results], axis=1).to_csv(sys.argv[2], index=False)
"""


def read_texts(source):
    with open(source, encoding="utf-8-sig", newline="") as file:
        return sorted({row[0] for row in list(csv.reader(file))[1:]})


def distinct_texts(texts, count):
    random.seed(1)
    for number in random.sample(range(count), count):
        text, copy = texts[number % len(texts)], number // len(texts)
        yield f"Flat {copy + 1}, {text}" if text.isascii() else f"{text}{copy % 30 + 1}栋{copy // 30 + 101}室"


def write_table(path, header, rows):
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def write_rows(path, texts, count):
    write_table(path, ["address"], ([text] for text in distinct_texts(texts, count)))


def seconds(*commands):
    """Runs some commands at the same time."""
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as log:
        processes = [subprocess.Popen(list(map(str, command)), stderr=log) for command in commands]
        if any(process.wait() for process in processes):
            log.seek(0)
            sys.exit(log.read())
    return time.perf_counter() - start


def report(name, count, start_up, whole):
    print(f"{name}: first answer in {start_up:.2f} s, then {count / (whole - start_up):,.0f} rows/s", flush=True)


def main(count, source, *command):
    count, texts = int(count), read_texts(source)
    on_two_cores = command[0] == "--cores"
    command = command[on_two_cores:]
    with tempfile.TemporaryDirectory() as folder:
        one, half, whole, out, other_out = (pathlib.Path(folder, f"{name}.csv") for name in range(5))
        for path, size in (one, 1), (half, count // 2), (whole, count):
            write_rows(path, texts, size)

        def ours(rows, threads=1, to=out):
            return [ADDRMATCH, *command, "--threads", threads, "--in", rows, "--out", to]

        programs = {"addrmatch": lambda rows: [ours(rows, 2 if on_two_cores else 1)]}
        if on_two_cores:
            programs["two processes"] = lambda rows: [ours(half if rows == whole else rows, to=to) for to in (out, other_out)]
        elif command[0] == "geocode":
            programs["BM25"] = lambda rows: [[*BM25, command[command.index("--index") + 1], rows, out]]
        elif command == ("parse",) and importlib.util.find_spec("cpca"):
            programs["cpca"] = lambda rows: [[sys.executable, "-c", CPCA, rows, out]]
        for name, program in programs.items():
            report(name, count, seconds(*program(one)), seconds(*program(whole)))


if __name__ == "__main__":
    main(*sys.argv[1:])
