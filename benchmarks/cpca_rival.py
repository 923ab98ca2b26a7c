#!/usr/bin/env python3
"""Times cpca (pip install cpca) on a CSV file's column `address`, for ParseBenchmark to be set beside."""
import csv
import statistics
import sys
import time

import cpca

with open(sys.argv[1], encoding="utf-8-sig", newline="") as file:
    addresses = [row["address"] for row in csv.DictReader(file)]
rates = []
for _ in range(40):
    start = time.perf_counter()
    cpca.transform(addresses)
    rates.append(len(addresses) / (time.perf_counter() - start))
print(f"cpca: {statistics.median(rates):,.0f} addresses/s (median of {len(rates)} passes)")
