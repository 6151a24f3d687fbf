"""The meaning of a rule form, worked out on one table straight from docs/forms.md.

Rules have three values here: None is "it depends on what lies beyond the table's ends".
"""

import operator
from dataclasses import dataclass, replace
from itertools import combinations, groupby, pairwise, permutations

COMPARISONS = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "exactly": operator.eq,
    "more_than": operator.gt,
    "less_than": operator.lt,
    "other_than": operator.ne,
}
WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]


class NotThere(Exception):
    """A pick stepped off the table."""


@dataclass
class Ward:
    members: dict  # Nurse, Day and Shift to their labels
    day_numbers: list  # Mondays are multiples of 7
    open_days: set  # the weekdays that the table would have if it went on
    facts: dict  # name to (dimension, {label: number})
    groups: dict
    clock: dict  # shift to (start, end) in hours
    ring: bool
    one_week: bool  # its days are the names of one week
    shifts_are_axis: bool

    def spans(self, unit):
        """(days, cut) for each week or weekend."""
        days = list(zip(self.members["Day"], self.day_numbers, strict=True))
        if unit["period"] == "week" and self.one_week:
            return [([day for day, _ in days], False)]
        inside = range(7) if unit["period"] == "week" else (5, 6)
        found = []
        for week, part in groupby((d for d in days if d[1] % 7 in inside), lambda d: d[1] // 7):
            wanted = [7 * week + k for k in inside if k in self.open_days]
            cut = not self.ring and (wanted[0] < days[0][1] or wanted[-1] > days[-1][1])
            found.append(([day for day, _ in part], cut))
        return found


@dataclass(frozen=True)
class Scope:
    picked: dict  # dimension or fact to the members left
    stretch: tuple | None = None  # days
    cut: bool = False
    other: str | None = None

    def pick(self, name, members):
        return replace(self, picked={**self.picked, name: list(members)})


def all_of(values):
    values = list(values)
    return False if False in values else None if None in values else True


def negated(value):
    return None if value is None else not value


def any_of(values):
    return negated(all_of(map(negated, values)))


class Judge:
    def __init__(self, ward, assignments):
        self.ward, self.assignments = ward, assignments

    def holds(self, form):
        return self.rule(form, Scope({})) is not False

    def members(self, name):
        facts = self.ward.facts
        return sorted(set(facts[name][1].values())) if name in facts else self.ward.members[name]

    def is_picked(self, name, member, pick):
        if isinstance(pick, list):
            return any(self.is_picked(name, member, each) for each in pick)
        if not isinstance(pick, dict):
            return member == pick
        members = self.members(name)
        at = members.index(member)
        rank = (lambda m: m) if name in self.ward.facts else members.index
        tests = {
            "not": lambda p: not self.is_picked(name, member, p),
            "working": lambda p: (member != "off") == p,
            "group": lambda p: member in self.ward.groups[p],
            "from": lambda p: rank(member) >= rank(p),
            "to": lambda p: rank(member) <= rank(p),
            "weekday": lambda p: WEEKDAYS[self.ward.day_numbers[at] % 7] in p,
            "weekend": lambda p: (self.ward.day_numbers[at] % 7 >= 5) == p,
            "position": lambda p: member == members[p - (p > 0)],
        }
        return all(tests[key](value) for key, value in pick.items())

    def select(self, selection, outer):
        scope = outer
        for name, pick in selection.items():
            members = self.members(name)
            if pick == {"other": True}:
                scope = scope.pick(name, [outer.other])
            elif isinstance(pick, dict) and "after" in pick:
                at = members.index(outer.picked[name][0]) + pick["after"]
                if at >= len(members) and not self.ward.ring:
                    raise NotThere
                scope = scope.pick(name, [members[at % len(members)]])
            else:
                scope = scope.pick(name, [m for m in members if self.is_picked(name, m, pick)])
        return scope

    def reach(self, name, scope):
        """The members of a dimension that the scope leaves."""
        members = scope.picked.get(name, [m for m in self.members(name) if m != "off"])
        for fact, (key, values) in self.ward.facts.items():
            if key == name and fact in scope.picked:
                members = [m for m in members if values[m] in scope.picked[fact]]
        return [m for m in members if name != "Day" or not scope.stretch or m in scope.stretch]

    def selected(self, scope):
        nurses, days, shifts = (self.reach(name, scope) for name in ("Nurse", "Day", "Shift"))
        return [a for a in self.assignments if a[0] in nurses and a[1] in days and a[2] in shifts]

    def units(self, unit, scope):
        """(days, cut) for each unit in a row."""
        if isinstance(unit, dict):
            return self.ward.spans(unit)
        return [([day], False) for day in scope.stretch or self.members("Day")]

    def rows_of(self, units, length, scope):
        """Every `length` units in a row."""
        if self.ward.ring and not scope.stretch:
            count = len(units)
            return [[units[(i + k) % count] for k in range(length)] for i in range(count)]
        return [units[i : i + length] for i in range(len(units) - length + 1)]

    def groups(self, grouping, scope):
        if isinstance(grouping, str):
            inner = replace(scope, cut=False) if grouping == "Day" else scope
            return [inner.pick(grouping, [m]) for m in self.reach(grouping, scope)]
        if "pair" in grouping:
            pairs = permutations if grouping.get("ordered") else combinations
            nurses = self.reach("Nurse", scope)
            return [replace(scope.pick("Nurse", [a]), other=b) for a, b in pairs(nurses, 2)]
        size = grouping.get("window") or grouping.get("block") or 1
        units = self.units(grouping.get("of", grouping), scope)
        if "window" in grouping and size <= len(units):
            rows = self.rows_of(units, size, scope)
        else:
            rows = [units[i : i + size] for i in range(0, len(units), size)]
        return [
            replace(
                scope,
                stretch=tuple(day for days, _ in row for day in days),
                cut=len(row) < size or any(cut for _, cut in row),
            )
            for row in rows
        ]

    def at_unit(self, unit, along, scope):
        days, cut = unit
        if isinstance(along, dict):
            return replace(scope, stretch=tuple(days), cut=cut)
        return replace(scope.pick("Day", days), cut=False)

    def present(self, measure, scope):
        scope = replace(scope, cut=False)
        return (
            self.rule(measure["where"], scope) if "where" in measure else bool(self.selected(scope))
        )

    def measure(self, measure, scope):
        if not isinstance(measure, dict):
            return measure
        scope = self.select(measure.get("select", {}), scope)
        if "count" in measure:
            scope = self.select(measure["count"], scope)
            if "of" not in measure:
                return len(self.selected(scope))
            return sum(self.present(measure, g) for g in self.groups(measure["of"], scope))
        if "sum" in measure:
            return sum(self.ward.facts["hours"][1][a[2]] for a in self.selected(scope))
        if "value" in measure:
            key, values = self.ward.facts[measure["value"]]
            return values[scope.picked[key][0]]
        if "holds" in measure:
            return int(self.rule(measure["holds"], replace(scope, cut=False)))
        if "first" in measure or "last" in measure:
            scope = self.select(measure.get("first", measure.get("last")), scope)
            days = self.members("Day")
            worked = [days.index(a[1]) + 1 for a in self.selected(scope)]
            return min([*worked, len(days) + 1]) if "first" in measure else max([*worked, 0])
        ((key, parts),) = measure.items()
        a, b = (self.measure(part, scope) for part in parts)
        return {"plus": a + b, "minus": a - b, "distance": abs(a - b), "most": max(a, b)}[key]

    def within(self, rule, amount, scope):
        limits = [(COMPARISONS[k], self.measure(rule[k], scope)) for k in COMPARISONS if k in rule]
        return all(compare(amount, limit) for compare, limit in limits)

    def track(self, measure, key, scope):
        scope = self.select(measure[key], scope)
        along = measure.get("along", "Day")
        return [
            self.present(measure, self.at_unit(u, along, scope)) for u in self.units(along, scope)
        ]

    def runs(self, rule, scope):
        track = self.track(rule["measure"], "run", scope)
        ring = self.ward.ring and not scope.stretch
        if ring and all(track):
            return "at_most" not in rule or len(track) <= rule["at_most"]
        if ring:
            track = [*track[track.index(False) :], *track[: track.index(False)]]
        runs = [(present, len(list(units))) for present, units in groupby(track)]
        for at, (present, length) in enumerate(runs):
            exempt = at in (0, len(runs) - 1) and not ring and not rule["measure"].get("closed")
            short = length < rule.get("at_least", 0) and not exempt
            if present and (short or length > rule.get("at_most", length)):
                return False
        return True

    def gaps(self, rule, scope):
        measure = rule["measure"]
        starts = self.track(measure, "gap", scope)
        ends = self.track(measure, "to" if "to" in measure else "gap", scope)
        for at, present in enumerate(starts):
            later = ends[at + 1 :] + (ends[:at] if self.ward.ring and not scope.stretch else [])
            if present and True in later and not self.within(rule, later.index(True), scope):
                return False
        return True

    def rests(self, rule, scope):
        def times(selection):
            for _, day, shift in self.selected(self.select(selection, scope)):
                midnight = 24 * self.ward.day_numbers[self.members("Day").index(day)]
                yield tuple(midnight + hour for hour in self.ward.clock[shift])

        measure = rule["measure"]
        starts = [start for start, _ in times(measure.get("to", measure["gap"]))]
        for start, end in times(measure["gap"]):
            later = [time for time in starts if time > start]
            if later and not self.within(rule, min(later) - end, scope):
                return False
        return True

    def comparison(self, rule, scope):
        measure = rule["measure"]
        if "run" in measure:
            return self.runs(rule, scope)
        if "gap" in measure:
            return (self.rests if "in" in measure else self.gaps)(rule, scope)
        if "even" in rule:
            groups = self.groups(rule["even"], scope)
            weight = {"value": rule["by"]} if "by" in rule else 1
            shares = [(self.measure(measure, g), self.measure(weight, g)) for g in groups]
            fair = all((a - 1) * v <= b * u for (a, u), (b, v) in permutations(shares, 2))
            return None if scope.cut and len(groups) > 1 else fair
        amount = self.measure(measure, scope)
        if not scope.cut:
            return self.within(rule, amount, scope)
        if "count" not in measure and "sum" not in measure:
            return None
        verdicts = []
        for key in set(COMPARISONS) & set(rule):
            for side in ("at_least", "at_most") if key == "exactly" else (key,):
                met = COMPARISONS[side](amount, self.measure(rule[key], scope))
                settled = side != "other_than" and met == (side in ("at_least", "more_than"))
                verdicts.append(met if settled else None)
        return all_of(verdicts)

    def sequence(self, rule, scope):
        first, then = rule.get("never") or rule["after"], rule.get("then", [])
        along = rule.get("along", "Day")
        verdicts = []
        for row in self.rows_of(self.units(along, scope), len(first) + len(then), scope):
            steps = [
                self.rule(step, self.at_unit(unit, along, scope))
                for step, unit in zip(first + then, row, strict=True)
            ]
            follows = all_of(steps[len(first) :]) if then else False
            verdicts.append(any_of([negated(all_of(steps[: len(first)])), follows]))
        return all_of(verdicts)

    def verb(self, rule, scope):
        def part(inner):
            return self.rule(inner, scope)

        if "some" in rule or "none" in rule:
            found = bool(self.selected(self.select(rule.get("some", rule.get("none")), scope)))
            found = found or (None if scope.cut else False)
            return found if "some" in rule else negated(found)
        if "measure" in rule:
            return self.comparison(rule, scope)
        if "after" in rule or "never" in rule:
            return self.sequence(rule, scope)
        if "across" in rule:
            key = next(key for key in ("same", "different", "rising") if key in rule)
            values = [self.measure(rule[key], g) for g in self.groups(rule["across"][0], scope)]
            tests = {
                "same": len(set(values)) <= 1,
                "different": len(set(values)) == len(values),
                "rising": all(a <= b for a, b in pairwise(values)),
            }
            return tests[key]
        if "if" in rule:
            condition, consequence = part(rule["if"]), part(rule["then"])
            return any_of([negated(condition), consequence])
        if "iff" in rule:
            a, b = map(part, rule["iff"])
            return None if None in (a, b) else a == b
        if "not" in rule:
            return negated(part(rule["not"]))
        return all_of(map(part, rule["and"])) if "and" in rule else any_of(map(part, rule["or"]))

    def rule(self, rule, scope):
        scopes = [self.select(rule.get("select", {}), scope)]
        for grouping in rule.get("each", []):
            scopes = [inner for outer in scopes for inner in self.groups(grouping, outer)]
        verdicts = []
        for inner in scopes:
            try:
                verdicts.append(self.verb(rule, inner))
            except NotThere:
                if "Day" not in rule.get("each", []):
                    raise
        return all_of(verdicts)
