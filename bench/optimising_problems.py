"""Seeded problems for the optimiser's benchmark, each as MiniZinc and as a CP-SAT model."""

import datetime
import itertools
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Instance:
    minizinc: str
    build: Callable[[Any], None]
    """States the same problem in a `cp_model.CpModel`."""


def numbers(name: str, axes: str, items: Iterable[int]) -> str:
    return f"array[{axes}] of int: {name} = array{axes.count(',') + 1}d({axes}, {list(items)});\n"


def one_of(model: Any, count: int) -> list[Any]:
    choices = [model.new_bool_var("") for _ in range(count)]
    model.add_exactly_one(choices)
    return choices


def excess(model: Any, amount: Any, most: int) -> Any:
    over = model.new_int_var(0, most, "")
    model.add(over >= amount)
    return over


def job_shop(jobs: int, machines: int) -> Instance:
    """Taillard's recipe: each job visits every machine, for 1 to 99 minutes."""
    draw = random.Random(1)
    route = [draw.sample(range(machines), machines) for _ in range(jobs)]
    lasts = [[draw.randint(1, 99) for _ in range(machines)] for _ in range(jobs)]
    horizon = sum(map(sum, lasts))

    def build(model: Any) -> None:
        end = model.new_int_var(0, horizon, "")
        start = [[model.new_int_var(0, horizon, "") for _ in job] for job in route]
        tasks: list[list[Any]] = [[] for _ in range(machines)]
        for j, k in itertools.product(range(jobs), range(machines)):
            task = model.new_fixed_size_interval_var(start[j][k], lasts[j][k], "")
            tasks[route[j][k]].append(task)
            model.add(start[j][k] + lasts[j][k] <= (start[j][k + 1] if k + 1 < machines else end))
        for machine in tasks:
            model.add_no_overlap(machine)
        model.minimize(end)

    return Instance(
        f"set of int: Job = 1..{jobs}; int: steps = {machines}; set of int: Step = 1..steps;\n"
        + numbers("machine", "Job, Step", itertools.chain(*route))
        + numbers("lasts", "Job, Step", itertools.chain(*lasts))
        + f"""array[Job, Step] of var 0..{horizon}: start;
constraint forall(j in Job, k in 1..steps - 1)(start[j, k] + lasts[j, k] <= start[j, k + 1]);
constraint forall(i, j in Job, k, m in Step where i < j /\\ machine[i, k] = machine[j, m])(
  start[i, k] + lasts[i, k] <= start[j, m] \\/ start[j, m] + lasts[j, m] <= start[i, k]);
solve minimize max(j in Job)(start[j, steps] + lasts[j, steps]);
""",
        build,
    )


def league(teams: int) -> Instance:
    """A single round robin with the fewest repeats of home or away, and never three in a row."""
    everyone, rounds = range(teams), range(teams - 1)

    def build(model: Any) -> None:
        meet = {pair: one_of(model, teams - 1) for pair in itertools.combinations(everyone, 2)}
        home = [[model.new_bool_var("") for _ in rounds] for _ in everyone]
        repeats = []
        for t, r in itertools.product(everyone, rounds):
            model.add_exactly_one(when[r] for pair, when in meet.items() if t in pair)
            if r >= 1:
                repeats.append(model.new_bool_var(""))
                model.add(home[t][r] != home[t][r - 1]).only_enforce_if(~repeats[-1])
            if r >= 2:
                model.add_linear_constraint(sum(home[t][r - 2 : r + 1]), 1, 2)
        for ((a, b), when), r in itertools.product(meet.items(), rounds):
            model.add(home[a][r] != home[b][r]).only_enforce_if(when[r])
        model.minimize(sum(repeats))

    return Instance(
        f"""include "alldifferent.mzn";
set of int: Team = 1..{teams}; int: rounds = {teams - 1}; set of int: Round = 1..rounds;
array[Team, Round] of var Team: opponent;
array[Team, Round] of var bool: home;
constraint forall(t in Team, r in Round)(opponent[t, r] != t);
constraint forall(t in Team)(alldifferent(opponent[t, ..]));
constraint forall(t, u in Team, r in Round where t != u)(
  opponent[t, r] = u -> opponent[u, r] = t /\\ home[t, r] != home[u, r]);
constraint forall(t in Team, r in 1..rounds - 2)(count(s in r..r + 2)(home[t, s]) in 1..2);
solve minimize count(t in Team, r in 2..rounds)(home[t, r] = home[t, r - 1]);
""",
        build,
    )


def seating(guests: int, seats: int) -> Instance:
    """Couples sit together and rivals apart. Friends who are parted cost their friendship."""
    draw = random.Random(1)
    tables = guests // seats
    couples = [(g, g + 1) for g in range(0, guests // 2, 2)]
    pairs = [pair for pair in itertools.combinations(range(guests), 2) if pair not in couples]
    chosen = draw.sample(pairs, 4 * guests)
    rivals, friends = chosen[:guests], [(a, b, draw.randint(1, 5)) for a, b in chosen[guests:]]

    def build(model: Any) -> None:
        at = [one_of(model, tables) for _ in range(guests)]
        parted = [model.new_bool_var("") for _ in friends]
        for t in range(tables):
            model.add(sum(guest[t] for guest in at) <= seats)
            for a, b in couples:
                model.add(at[a][t] == at[b][t])
            for a, b in rivals:
                model.add_at_most_one(at[a][t], at[b][t])
            for (a, b, _), apart in zip(friends, parted, strict=True):
                model.add(at[a][t] == at[b][t]).only_enforce_if(~apart)
        model.minimize(sum(f[2] * apart for f, apart in zip(friends, parted, strict=True)))

    return Instance(
        f"set of int: Guest = 0..{guests - 1}; set of int: Table = 1..{tables};\n"
        + numbers("couple", f"1..{len(couples)}, 1..2", itertools.chain(*couples))
        + numbers("rival", f"1..{len(rivals)}, 1..2", itertools.chain(*rivals))
        + numbers("friend", f"1..{len(friends)}, 1..3", itertools.chain(*friends))
        + f"""array[Guest] of var Table: seat;
constraint forall(t in Table)(count(g in Guest)(seat[g] = t) <= {seats});
constraint forall(i in 1..{len(couples)})(seat[couple[i, 1]] = seat[couple[i, 2]]);
constraint forall(i in 1..{len(rivals)})(seat[rival[i, 1]] != seat[rival[i, 2]]);
solve minimize sum(i in 1..{len(friends)})(
  friend[i, 3] * (seat[friend[i, 1]] != seat[friend[i, 2]]));
""",
        build,
    )


def school(classes: int, teachers: int) -> Instance:
    """Full weeks of 5 days by 6 periods. Idle periods of teachers and repeats in a day cost."""
    draw = random.Random(1)
    lessons, days, periods = [5, 5, 4, 3, 3, 3, 2, 2, 2, 1], range(5), range(6)
    subjects, load = range(len(lessons)), [0] * teachers
    taught: list[list[tuple[int, int]]] = [[] for _ in range(teachers)]
    teacher = {}
    for s, c in itertools.product(subjects, range(classes)):
        t = teacher[c, s] = min(range(teachers), key=lambda t: load[t] + 3 * draw.random())
        load[t] += lessons[s]
        taught[t].append((c, s))
    away = [draw.randrange(5) for _ in range(teachers)]

    def build(model: Any) -> None:
        slots = list(itertools.product(days, periods))
        has = {(c, *slot): one_of(model, len(lessons)) for c in range(classes) for slot in slots}
        costs = []
        for c, s in teacher:
            model.add(sum(has[c, d, p][s] for d, p in slots) == lessons[s])
            daily = (sum(has[c, d, p][s] for p in periods) for d in days)
            costs += [3 * excess(model, total - 1, 1) for total in daily]
        for t, d in itertools.product(range(teachers), days):
            busy = [model.new_bool_var("") for _ in periods]
            for p in periods:
                model.add(sum(has[c, d, p][s] for c, s in taught[t]) == busy[p])
            costs += [
                excess(model, busy[p - 1] + busy[p + 1] - busy[p] - 1, 1) for p in range(1, 5)
            ]
            costs += [2 * works for works in busy if d == away[t]]
        model.minimize(sum(costs))

    def busy(period: str) -> str:
        return (
            f"exists(c in Class, s in Subject where teacher[c, s] = t)(lesson[c, d, {period}] = s)"
        )

    return Instance(
        f"set of int: Class = 1..{classes}; set of int: Teacher = 0..{teachers - 1};\n"
        "set of int: Day = 0..4; set of int: Period = 1..6; set of int: Subject = 1..10;\n"
        + numbers("lessons", "Subject", lessons)
        + numbers("teacher", "Class, Subject", (t for _, t in sorted(teacher.items())))
        + numbers("away", "Teacher", away)
        + f"""array[Class, Day, Period] of var Subject: lesson;
constraint forall(c in Class, s in Subject)(
  count(d in Day, p in Period)(lesson[c, d, p] = s) = lessons[s]);
constraint forall(c in Class, s in Subject, d in Day)(count(p in Period)(lesson[c, d, p] = s) <= 2);
constraint forall(t in Teacher, d in Day, p in Period)(
  count(c in Class, s in Subject where teacher[c, s] = t)(lesson[c, d, p] = s) <= 1);
solve minimize
  sum(c in Class, s in Subject, d in Day)(3 * max(0, count(p in Period)(lesson[c, d, p] = s) - 1))
  + count(t in Teacher, d in Day, p in 2..5)(
      {busy("p - 1")} /\\ {busy("p + 1")} /\\ not {busy("p")})
  + sum(c in Class, s in Subject, p in Period)(2 * (lesson[c, away[teacher[c, s]], p] = s));
""",
        build,
    )


def ward(nurses: int, days: int) -> str:
    """A ward's usual rules, with cover in proportion to its staff."""
    first = datetime.date(2027, 2, 1)
    dates = ", ".join(f"'{first + datetime.timedelta(d)}'" for d in range(days))
    teams = nurses // 12
    bands, contracts = [7, 6, 6, 6, 6] + [5] * 7, [40] * 8 + [32, 32, 24, 24]
    return (
        f"enum Nurse = {{{', '.join(f'N{n}' for n in range(nurses))}}};\nenum Day = {{{dates}}};\n"
        + numbers("band", "Nurse", (bands[n % 12] for n in range(nurses)))
        + numbers("contract", "Nurse", (contracts[n % 12] for n in range(nurses)))
        + f"""enum Shift = {{early, late, night, off}};
array[Shift] of int: hours = [8, 8, 10, 0];
array[Nurse, Day] of var Shift: roster;
constraint forall(d in Day)(count(n in Nurse)(roster[n, d] = early) in {2 * teams}..{3 * teams});
constraint forall(d in Day)(count(n in Nurse)(roster[n, d] = late) >= {2 * teams});
constraint forall(d in Day)(count(n in Nurse)(roster[n, d] = night) = {teams});
constraint forall(d in Day)(exists(n in Nurse where band[n] >= 6)(roster[n, d] = early));
constraint forall(n in Nurse, w in 0..{days // 7 - 1})(
  sum(d in Day where (d - 1) div 7 = w)(hours[roster[n, d]]) <= contract[n]);
constraint forall(n in Nurse, d, e in Day where e = d + 1)(
  roster[n, d] = night -> roster[n, e] in {{night, off}});
constraint forall(n in Nurse, s in 1..{days - 5})(
  exists(d in Day where d >= s /\\ d <= s + 5)(roster[n, d] = off));
constraint forall(n in Nurse, d, e in Day where d mod 7 = 6 /\\ e = d + 1)(
  roster[n, d] = off <-> roster[n, e] = off);
constraint forall(n in Nurse)(
  exists(d, e in Day where d mod 7 = 6 /\\ e = d + 1)(roster[n, d] = off /\\ roster[n, e] = off));
constraint forall(n in Nurse, d in Day where band[n] = 7)(roster[n, d] != night);
"""
    )
