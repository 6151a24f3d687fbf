"""Times tacit and FET's command-line solver on examples/jobs/school.csv, under the same rules."""

import csv
import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from xml.sax.saxutils import escape

SCHOOL = Path(__file__).resolve().parent.parent / "examples/jobs/school.csv"
DAYS, PERIODS = ["Mon", "Tue", "Wed", "Thu", "Fri"], [str(p) for p in range(1, 8)]


def tag(name: str, *parts: object) -> str:
    return f"<{name}>{''.join(map(str, parts))}</{name}>\n"


def each(name: str, texts: list[str]) -> str:
    return "".join(tag(name, escape(text)) for text in texts)


def named(name: str, texts: list[str]) -> str:
    return "".join(tag(name, each("Name", [text])) for text in texts)


def rule(name: str, *parts: str) -> str:
    return tag(f"Constraint{name}", tag("Weight_Percentage", 100), *parts)


def span(labels: list[str], text: str) -> list[str]:
    ends = text.split("-")
    return labels[labels.index(ends[0]) : labels.index(ends[-1]) + 1] if text else labels


def slots(cell: str) -> set[tuple[str, str]]:
    items = [item.partition(" ") for item in cell.split(", ") if item]
    return {(d, p) for days, _, at in items for d in span(DAYS, days) for p in span(PERIODS, at)}


def teacher_rules(row: dict[str, str]) -> str:
    who, most = row["Teacher"], row["Most a day"]
    away = slots("Mon-Fri") - slots(row["Works"] or "Mon-Fri") | slots(row["Not available"])
    listed = (tag("Not_Available_Time", tag("Day", d), tag("Hour", p)) for d, p in sorted(away))
    count = tag("Number_of_Not_Available_Times", len(away))
    load = rule(
        "TeacherMaxHoursDaily", each("Teacher_Name", [who]), tag("Maximum_Hours_Daily", most)
    )
    return rule("TeacherNotAvailableTimes", each("Teacher", [who]), count, *listed) + (
        load if most else ""
    )


def fet_file() -> str:
    lessons, staff = (
        list(csv.DictReader(part.splitlines())) for part in SCHOOL.read_text().split("\n\n")[:2]
    )
    activities: list[str] = []
    times = [rule("BasicCompulsoryTime"), rule("StudentsMaxGapsPerWeek", tag("Max_Gaps", 0))]
    places = [rule("BasicCompulsorySpace")]
    for row in lessons:
        lengths = row["Lengths"].split("+") if row["Lengths"] else ["1"] * int(row["How many"])
        ids = [str(len(activities) + n + 1) for n in range(len(lengths))]
        rooms = row["Rooms"].split(" or ")
        what = (
            each("Teacher", row["Teacher"].split("+"))
            + each("Subject", [row["Subject"]])
            + each("Students", row["Class"].split("+"))
        )
        for number, length in zip(ids, lengths, strict=True):
            sizes = tag("Duration", length) + tag("Total_Duration", length)
            activities.append(
                tag("Activity", what, sizes, tag("Id", number), tag("Activity_Group_Id", 0))
            )
            if len(rooms) > 1:
                count = tag("Number_of_Preferred_Rooms", len(rooms))
                places.append(
                    rule(
                        "ActivityPreferredRooms",
                        tag("Activity_Id", number),
                        count,
                        each("Preferred_Room", rooms),
                    )
                )
            elif row["Rooms"]:
                places.append(
                    rule("ActivityPreferredRoom", tag("Activity_Id", number), each("Room", rooms))
                )
        if len(ids) > 1:
            apart = tag("MinDays", int(row["Days between"] or 0) + 1)
            times.append(
                rule(
                    "MinDaysBetweenActivities",
                    tag("Number_of_Activities", len(ids)),
                    each("Activity_Id", ids),
                    apart,
                )
            )

    def column(key: str, separator: str) -> list[str]:
        return sorted({name for row in lessons for name in row[key].split(separator) if name})

    classes = column("Class", "+")
    years = (
        tag(
            "Year",
            each("Name", [name]),
            named("Group", [c for c in classes if c.startswith(name + "/")]),
        )
        for name in classes
        if "/" not in name
    )
    parts = [
        tag("Days_List", tag("Number_of_Days", len(DAYS)), named("Day", DAYS)),
        tag("Hours_List", tag("Number_of_Hours", len(PERIODS)), named("Hour", PERIODS)),
        tag("Subjects_List", named("Subject", column("Subject", "+"))),
        tag("Teachers_List", named("Teacher", column("Teacher", "+"))),
        tag("Students_List", *years),
        tag("Activities_List", *activities),
        tag("Rooms_List", named("Room", column("Rooms", " or "))),
        tag("Time_Constraints_List", *times, *map(teacher_rules, staff)),
        tag("Space_Constraints_List", *places),
    ]
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<fet version="6.8.5">\n{"".join(parts)}</fet>\n'
    )


def measure(*command: str) -> None:
    started, used = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=600)
    cpu = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - used
    print(f"{command[0]}: {time.monotonic() - started:.2f} s, {cpu:.2f} s of CPU")
    print("   ", done.stdout.strip().splitlines()[-1:], flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "school.fet").write_text(fet_file())
        measure(
            "fet-cl", f"--inputfile={folder}/school.fet", f"--outputdir={folder}", "--htmllevel=0"
        )
        tacit = os.environ.get("TACIT", "build/tacit")
        measure(tacit, "init", str(SCHOOL), "-o", f"{folder}/school.mzn")
        measure(tacit, "solve", f"{folder}/school.mzn", "--csv")
