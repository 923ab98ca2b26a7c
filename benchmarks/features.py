#!/usr/bin/env python3
"""Times the other commands and file formats on one thread, on one row and on many distinct ones.

features.py ROWS FILE INDEX LNG,LAT

The texts are made from FILE as in command_line.py. `reverse` asks INDEX for points within 5 km of LNG,LAT.
"""
import pathlib
import random
import sys
import tempfile

from command_line import ADDRMATCH, distinct_texts, read_texts, report, seconds, write_table

FORMATS = ("csv", "jsonl", "xlsx")


def write_inputs(folder, texts, centre):
    def near(degrees):
        return f"{float(degrees) + random.uniform(-0.03, 0.03):.6f}"

    write_table(folder / "texts.csv", ["address"], ([text] for text in texts))
    write_table(folder / "pairs.csv", ["left", "right"], zip(sorted(texts), sorted(texts)[1:] + texts[:1]))
    write_table(folder / "points.csv", ["lng", "lat"], (map(near, centre) for _ in texts))
    for form in FORMATS:
        seconds([ADDRMATCH, "parse", "--in", folder / "texts.csv", "--prefix", "old_", "--columns", "status", "--out", folder / f"in.{form}"])


def main(count, source, index, centre):
    jobs = {f"parse, {form}": (["parse"], f"in.{form}", f"out.{form}") for form in FORMATS} | {
        "compare": (["compare", "--left", "left", "--right", "right"], "pairs.csv", "out.csv"),
        "dedupe": (["dedupe"], "texts.csv", "out.csv"),
        "reverse": (["reverse", "--index", index], "points.csv", "out.csv"),
    }
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as many:
        folders = pathlib.Path(one), pathlib.Path(many)
        for folder, size in zip(folders, (1, int(count))):
            write_inputs(folder, list(distinct_texts(read_texts(source), size)), centre.split(","))
        for name, (command, rows, out) in jobs.items():
            runs = ([ADDRMATCH, *command, "--threads", 1, "--in", folder / rows, "--out", folder / out] for folder in folders)
            report(name, int(count), *map(seconds, runs))
        print(f"divisions: answers in {seconds([ADDRMATCH, 'divisions', '330106', '--out', folders[0] / 'out.csv']):.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
