"""Compare the locating import reader with LibCST on whole files, for every source under some folders.

python benchmarks/reader_agreement.py FOLDER... [--jobs N]
"""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from deplint.engine.workers import relax_garbage_collector
from deplint.errors import UnreadableError
from deplint.python.facts import facts_of
from deplint.python.snippets import Snippets
from deplint.python.text import decode_source
from deplint.python.wholefile import read_whole_file

SNIPPETS = Snippets({})


def compare(path):
    data = path.read_bytes()
    try:
        expected = read_whole_file(decode_source(data))
    except UnreadableError:
        return "not valid Python"
    try:
        return "agree" if facts_of(data, SNIPPETS).imports == expected else "differ"
    except UnreadableError:
        return "differ"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    walks = (step for folder in args.folders for step in os.walk(folder))
    paths = sorted(Path(folder, name) for folder, _, names in walks for name in names if name.endswith(".py"))
    totals = Counter()
    with ProcessPoolExecutor(args.jobs, initializer=relax_garbage_collector) as pool:
        for path, verdict in zip(paths, pool.map(compare, paths, chunksize=20), strict=True):
            totals[verdict] += 1
            if verdict != "agree":
                print(f"{path}: {verdict}", flush=True)
    print(", ".join(f"{count:,} {verdict}" for verdict, count in totals.items()))
    return int(totals["differ"] > 0)


if __name__ == "__main__":
    sys.exit(main())
