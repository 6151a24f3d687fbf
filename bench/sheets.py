"""Times `tacit init` on a workbook of 200 people by 366 days: python bench/sheets.py build/tacit"""

import datetime
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openpyxl

PEOPLE, DAYS, RUNS = 200, 366, 3


def write_workbook(path: Path) -> None:
    shifts = random.Random(1)
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    first = datetime.date(2028, 1, 1)
    sheet.append(["Nurse", "Band", *(first + datetime.timedelta(day) for day in range(DAYS))])
    for person in range(PEOPLE):
        sheet.append([f"Nurse {person}", 5 + person % 3, *shifts.choices("ELNX", k=DAYS)])
    book.save(path)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "year.xlsx")
        write_workbook(path)
        for _ in range(RUNS):
            started = time.monotonic()
            process = subprocess.Popen(
                [sys.argv[1], "init", path], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit("tacit init failed")
            wall, cpu = time.monotonic() - started, usage.ru_utime + usage.ru_stime
            print(f"{wall:.2f} s, {cpu:.2f} s of CPU, {usage.ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
