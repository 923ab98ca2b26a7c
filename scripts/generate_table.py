#!/usr/bin/env python3
"""Makes a table for the scale checks from a real one, and writes it to standard output.

generate_table.py tenfold PLACES.csv   The table and nine copies beside it. A copy has the same house numbers, and other
                                       characters in its names. The first keeps its ids, so its queries still apply.
generate_table.py spread PLACES.csv    The same rows, with each square of 0.01 degrees moved to a county somewhere in China.
"""
import csv
import pathlib
import random
import sys

STRUCTURE = set("市區区縣县路街道段巷弄號号之一二三四五六七八九十東东南西北")
CENTRES = pathlib.Path(__file__).parents[1] / "addrmatch-kg/src/main/resources/io/addrmatch/kg/graph/centres.txt"


def tenfold(rows):
    yield from rows
    texts = ("name", "address", "district")
    characters = sorted({c for row in rows for text in texts for c in row[text] if c >= "一"} - STRUCTURE)
    for copy in range(1, 10):
        swap = str.maketrans(dict(zip(characters, random.sample(characters, len(characters)))))
        for row in rows:
            moved = {"id": f"{copy}-{row['id']}", "lng": f"{float(row['lng']) - 0.25 * copy:.6f}"}
            yield row | moved | {text: row[text].translate(swap) for text in texts}


def spread(rows):
    lines = [line.split() for line in CENTRES.read_text().splitlines() if line[:1].isdigit()]
    centres = random.sample([(float(line[1]), float(line[2])) for line in lines], len(lines))
    squares = {}
    for row in rows:
        (x, east), (y, north) = divmod(float(row["lng"]), 0.01), divmod(float(row["lat"]), 0.01)
        lng, lat = squares.setdefault((x, y), centres[len(squares) % len(centres)])
        yield row | {"lng": f"{lng + east:.6f}", "lat": f"{lat + north:.6f}"}


if __name__ == "__main__":
    random.seed(1)
    with open(sys.argv[2], encoding="utf-8", newline="") as table:
        places = list(csv.DictReader(table))
    out = csv.DictWriter(sys.stdout, list(places[0]), lineterminator="\n")
    out.writeheader()
    out.writerows({"tenfold": tenfold, "spread": spread}[sys.argv[1]](places))
