#!/usr/bin/env python3
"""Times sentence-transformers on the texts that EncoderCheck takes, on all cores, at its best of several batch sizes.

encoder_rival.py MODEL FILE
"""
import csv
import itertools
import sys
import time

from sentence_transformers import SentenceTransformer

TEXTS = 1500

model = SentenceTransformer(sys.argv[1], device="cpu")
with open(sys.argv[2], encoding="utf-8-sig", newline="") as file:
    texts = list(itertools.islice(itertools.cycle(row[0] for row in list(csv.reader(file))[1:]), TEXTS))
model.encode(texts[:100])
for size in (16, 32, 64, 128):
    start = time.perf_counter()
    model.encode(texts, batch_size=size)
    print(f"batches of {size}: {TEXTS / (time.perf_counter() - start):.0f} texts/s")
