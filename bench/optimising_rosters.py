"""An instance file of Curtois and Qu's shift scheduling benchmark (2014), for both solvers."""

import itertools
from collections import defaultdict
from pathlib import Path
from typing import Any

from optimising_problems import Instance, excess, numbers, one_of

BEST_KNOWN = [
    *(607, 828, 1001, 1716, 1143, 1950, 1056, 1300, 439, 4631, 3443, 4040),
    *(1348, 1278, 3829, 3225, 5746, 4459, 3149, 4769, 21133, 30241, 17428, 42463),
]


def sections(path: Path) -> dict[str, list[list[str]]]:
    found, name = defaultdict(list), ""
    for line in path.read_text().splitlines():
        if line.startswith("SECTION_"):
            name = line.removeprefix("SECTION_").strip()
        elif line.strip() and not line.startswith("#"):
            found[name].append(line.strip().split(","))
    return found


def roster(path: Path) -> Instance:
    """Nurses and days count from 0. Shift 0 is a day off."""
    file = sections(path)
    days = int(file["HORIZON"][0][0])
    shift = {row[0]: s for s, row in enumerate(file["SHIFTS"], 1)}
    nurse = {row[0]: n for n, row in enumerate(file["STAFF"])}
    minutes = [0] + [int(row[1]) for row in file["SHIFTS"]]
    banned = {shift[r[0]]: {shift[s] for s in r[2].split("|")} for r in file["SHIFTS"] if r[2]}
    quotas = [
        (n, shift[pair.split("=")[0]], int(pair.split("=")[1]))
        for n, row in enumerate(file["STAFF"])
        for pair in row[1].split("|")
    ]
    limits = [list(map(int, row[2:])) for row in file["STAFF"]]
    leave = [(nurse[row[0]], int(d)) for row in file["DAYS_OFF"] for d in row[1:]]
    requests = [
        (nurse[n], int(d), shift[s], int(weight), wanted)
        for wanted, kind in enumerate(("OFF", "ON"))
        for n, d, s, weight in file[f"SHIFT_{kind}_REQUESTS"]
    ]
    cover = [(int(d), shift[s], *map(int, rest)) for d, s, *rest in file["COVER"]]

    def build(model: Any) -> None:
        x = [[one_of(model, len(minutes)) for _ in range(days)] for _ in nurse]
        for n, d in leave:
            model.add(x[n][d][0] == 1)
        for n, s, most in quotas:
            model.add(sum(day[s] for day in x[n]) <= most)
        for row, (most, least, longest, run, rest, weekends) in zip(x, limits, strict=True):
            total = sum(m * day[s] for day in row for s, m in enumerate(minutes))
            model.add_linear_constraint(total, least, most)
            for (today, tomorrow), s in itertools.product(itertools.pairwise(row), banned):
                model.add_at_most_one(today[s], *(tomorrow[t] for t in banned[s]))
            off = [day[0] for day in row]
            for d in range(days - longest):
                model.add_bool_or(off[d : d + longest + 1])
            for inside, shortest in (([~day for day in off], run), (off, rest)):
                for k in range(1, shortest):
                    for d in range(1, days - k):
                        gaps = [~day for day in inside[d : d + k]]
                        model.add_bool_or(inside[d - 1], inside[d + k], *gaps)
            worked = [model.new_bool_var("") for _ in range(days // 7)]
            for w, day in itertools.product(range(days // 7), (5, 6)):
                model.add_bool_or(worked[w], off[7 * w + day])
            model.add(sum(worked) <= weekends)
        costs = [w * (1 - x[n][d][s] if wanted else x[n][d][s]) for n, d, s, w, wanted in requests]
        for d, s, needed, under, over in cover:
            staff = sum(row[d][s] for row in x)
            costs.append(under * excess(model, needed - staff, needed))
            costs.append(over * excess(model, staff - needed, len(x)))
        model.minimize(sum(costs))

    def listed(name: str, rows: list[Any]) -> str:
        axes = f"1..{len(rows)}, 1..{len(rows[0])}"
        return numbers(name, axes, itertools.chain(*rows))

    return Instance(
        f"int: last = {days - 1}; set of int: Day = 0..last;\n"
        f"set of int: Nurse = 0..{len(nurse) - 1}; set of int: Shift = 0..{len(shift)};\n"
        + numbers("minutes", "Shift", minutes)
        + numbers("limit", "Nurse, 1..6", itertools.chain(*limits))
        + listed("quota", quotas)
        + listed("leave", leave)
        + listed("ask", requests)
        + listed("cover", cover)
        + "array[Nurse, Day] of var Shift: x;\n"
        + "".join(
            f"constraint forall(n in Nurse, d in 1..last)"
            f"(x[n, d - 1] = {s} -> not (x[n, d] in {t}));\n"
            for s, t in banned.items()
        )
        + f"""constraint forall(i in 1..{len(leave)})(x[leave[i, 1], leave[i, 2]] = 0);
constraint forall(i in 1..{len(quotas)})(
  count(d in Day)(x[quota[i, 1], d] = quota[i, 2]) <= quota[i, 3]);
constraint forall(n in Nurse)(sum(d in Day)(minutes[x[n, d]]) in limit[n, 2]..limit[n, 1]);
constraint forall(n in Nurse, d in limit[n, 3]..last)(exists(e in d - limit[n, 3]..d)(x[n, e] = 0));
constraint forall(n in Nurse, k in 1..limit[n, 4] - 1, d in 1..last - k)(
  x[n, d - 1] != 0 \\/ x[n, d + k] != 0 \\/ exists(e in d..d + k - 1)(x[n, e] = 0));
constraint forall(n in Nurse, k in 1..limit[n, 5] - 1, d in 1..last - k)(
  x[n, d - 1] = 0 \\/ x[n, d + k] = 0 \\/ exists(e in d..d + k - 1)(x[n, e] != 0));
constraint forall(n in Nurse)(
  count(d in Day where d mod 7 = 6)(x[n, d - 1] != 0 \\/ x[n, d] != 0) <= limit[n, 6]);
solve minimize
  sum(i in 1..{len(requests)})(
      ask[i, 4] * ((x[ask[i, 1], ask[i, 2]] = ask[i, 3]) != (ask[i, 5] = 1)))
  + sum(i in 1..{len(cover)})(
      cover[i, 4] * max(0, cover[i, 3] - count(n in Nurse)(x[n, cover[i, 1]] = cover[i, 2]))
      + cover[i, 5] * max(0, count(n in Nurse)(x[n, cover[i, 1]] = cover[i, 2]) - cover[i, 3]));
""",
        build,
    )
