"""Workbooks in and out. tests/format/sheets has invented sheets; the rest are made here."""

import csv
import datetime
import io
import json
import random
import re
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest

ROOT = Path(__file__).resolve().parents[2]
SHEETS = ROOT / "tests" / "format" / "sheets"
WARD = ROOT / "examples" / "month" / "ward.csv"
NAMES = ["Anna", "Ben", "Chloe", "Dev", "Elif", "Femi"]


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def table_of(tacit, sheet, *flags):
    """What init made of a sheet, as the rows of the solution nearest to it."""
    tacit("init", sheet, "-o", "p.mzn", *flags)
    return rows_of(tacit("solve", "p.mzn", "--near", sheet, "--csv").stdout)


def convert(tacit, kind, *names):
    profile = f"-env:UserInstallation=file://{tacit.folder}/office"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "office-out"]
    subprocess.run(
        [*command, *names], cwd=tacit.folder, check=True, capture_output=True, timeout=110
    )
    return tacit.folder / "office-out"


# A file, what init says of it, and a row of its table.
CASES = [
    ("assignments.csv", "3 salles by 10 days by 2 demi", "Salle 3,2027/04/05,318,630"),
    ("blank-heading.csv", "3 nurses by 3 days", "Anna,early,late,off"),
    ("class-and-day.csv", "facts: teacher, room", "7 Oak,Friday,LAT,GEO,ALG,BIO,"),
    ("names-both-sides.csv", "9 operators by 30 days", "tamsin.harbottle,L,N,0,0,E"),
    ("no-header-grid.csv", "6 times by 5 days", "08:30,Historia,Dibujo,Libre"),
    ("no-header-list.csv", "15 days, with 5 people", "13.01.2027,207"),
    ("pairs-and-pagers.csv", "7 people by 12 days", "Odalys Quillon,Bridge,none,Engine room"),
    ("preamble-and-teams.csv", "8 technicians", "Ysolde Ashgrove,NIL,Bench A,Cold room"),
    ("rooms-between-hours.csv", "6 days by 4 times", "THU,ECON,LAW,ACCT,X"),
    ("stacked-weeks.csv", "6 baristas by 21 days", "Odalys,Open,Open,Mid,Close,Close,,,Mid"),
    ("week-ranges.csv", "13 weeks by 5 posts", "2028-01-10,CP,PT,OQ,,WF"),
    ("formulas-and-facts.xlsx", "team, contract_minutes", "Odalys Quillon,RD,RD,06:30-14:30"),
    ("in-and-out.xlsx", "5 colleagues", "Lorcan Marlowe,08:00-14:00 + 18:00-20:00,08:00-14:00"),
    (
        "merged-fortnights.xlsx",
        "6 officers by 31",
        "Perpetua,1500-2300" + ",ON HOLIDAY" * 8 + ",23",
    ),
    ("plain-timetable.xlsx", "6 hours by 5 days", "1.00-1.50,Weave,Wheel,,Print,Weave"),
    ("serial-dates.xlsx", "18 days by 3 posts", "2027-03-06,Perpetua Thorncroft,Ottilie Oakhurst"),
    ("sheet-per-month.xlsx", "4 posts by 89 days", "Weekend cover,,,,,,Corvin,Corvin,"),
]


@pytest.mark.parametrize(("name", "summary", "row"), CASES)
def test_the_cells_of_each_layout(tacit, name, summary, row):
    assert summary in " ".join(tacit("init", SHEETS / name).stderr.split())
    assert any(",".join(cells).startswith(row) for cells in table_of(tacit, SHEETS / name))


@pytest.mark.parametrize("name", [case[0] for case in CASES])
def test_a_filled_copy_reads_back(tacit, name):
    tacit("init", SHEETS / name, "-o", "p.mzn")
    copy = "copy" + Path(name).suffix
    written = tacit("solve", "p.mzn", "--seed", 3, "--csv", "--into", SHEETS / name, "-o", copy)
    assert tacit("solve", "p.mzn", "--near", copy, "--csv").stdout == written.stdout


def test_parts_of_cells_are_linked_tables(tacit):
    head, values = table_of(tacit, SHEETS / "report-by-post.xlsx")
    cells = dict(zip(head, values, strict=True))
    assert cells["roster[Fenwick, Wendell,2027-08-03]"] == "Tickets"
    assert cells["times[Fenwick, Wendell,2027-08-03]"] == "11:00 - 19:00"
    assert cells["roster[Fenwick, Wendell,2027-08-02]"] == "none"
    written = tacit("solve", "p.mzn", "--seed", 1, "--csv", "-o", "new.xlsx").stdout
    assert tacit("solve", "p.mzn", "--near", "new.xlsx", "--csv").stdout == written


def test_the_ward(tacit):
    made = tacit("init", WARD).stdout
    assert "enum Shift = {early, late, night, off};" in made
    assert (
        "band = [7, 6, 6, 6, 6, 5, 5, 5, 5, 5, 5, 5];" in made and "hours = [8, 8, 10, 0];" in made
    )
    model = WARD.with_suffix(".mzn")
    tacit("check", model, WARD)
    tacit("check", model, tacit.write("new.csv", tacit("solve", model, "--csv").stdout))


def random_roster(rng):
    """The rows of a sheet in a random layout, and the plain table that they hold."""
    start = datetime.date(2027, 1, 1) + datetime.timedelta(rng.randrange(365))
    days = [start + datetime.timedelta(i) for i in range(rng.choice([14, 21, 28]))]
    shifts = rng.choice([["E", "L", "N", "OFF"], ["early", "late", "off"], ["M", "S", "T", "D/O"]])
    cells = {name: [rng.choice(shifts) for _ in days] for name in NAMES}
    lines = rng.choice([["%d/%m/%Y"], ["%a", "%m/%d/%Y"], ["%B %Y", "%d", "%a"], ["%a %d %b %Y"]])
    step = rng.choice([7, len(days)])
    facts, totals, down = (rng.random() < 0.5 for _ in range(3))
    facts &= not down
    rows = [["Ward 9"], []]
    for at in range(0, len(days), step):
        block = [
            ["Nurse" * (line == lines[-1]), *["Band" * (line == lines[-1])] * facts]
            + [day.strftime(line) for day in days[at : at + step]]
            + ["Worked" * (line == lines[-1])] * totals
            for line in lines
        ]
        for i, name in enumerate(NAMES):
            own = cells[name][at : at + step]
            block.append(
                [name, *[5 + i % 2] * facts, *own] + [step - own.count(shifts[-1])] * totals
            )
        if totals and not down:
            block.append(["On duty", *[""] * facts, *(rng.randrange(7) for _ in range(step))])
        if down:
            block = [list(row) for row in zip(*block, strict=True)][: step + 1]
        rows += [*block, []]
    plain = [["Nurse", *(day.isoformat() for day in days)], *([n, *cells[n]] for n in NAMES)]
    return [*rows, ["Signed:"]], plain


@pytest.mark.parametrize("seed", range(40))
def test_random_layouts_hold_the_same_table(tacit, seed):
    rows, plain = random_roster(random.Random(seed))
    with (tacit.folder / "s.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    tacit.write("plain.csv", "\n".join(",".join(row) for row in plain))
    own = table_of(tacit, "s.csv")
    assert rows_of(tacit("solve", "p.mzn", "--near", "plain.csv", "--csv").stdout) == own
    tacit("init", "plain.csv", "-o", "plain.mzn")
    assert rows_of(tacit("solve", "plain.mzn", "--near", "s.csv", "--csv").stdout) == plain


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Nurse,Mon,Tue,Wed,\nAnna,a,b,a,swap\nBen,b,a,a,\n", "E2: left out: 'swap'"),
        (',a,b\nx,"1,200",3\ny,4,5\n', "B2: '1,200' is taken for 1200"),
        (",Mon,Tue\nAnna,a,b\nBen,b,a\nanna,b,b\n", "A4: 'anna' comes twice"),
        (",Mon,Tue\nAnna,a,#N/A\nBen,b,a\n", "C2: an error"),
        (",01/02/2027,02/01/2027\nAnna,a,b\nBen,b,a\n", "B1:C1: the day or the month"),
        (",Mon 01/02/2027,Wed 02/02/2027\nAnna,a,b\nBen,b,a\n", "B1:C1: 1 of the weekdays"),
        (",Mon,Tue\nAnna,a,b\nBen\nCy,b,a\n", "A3: this row has no entries"),
    ],
)
def test_doubts_point_at_their_cells(tacit, text, remark):
    assert f"Check s.csv, {remark}" in tacit("init", tacit.write("s.csv", text)).stderr


def test_corrections(tacit):
    tacit.write(
        "s.csv", "No,Who,Team,1 Feb,2 Feb,3 Feb\n7,Al,red,a,b,z\n9,Bo,red,z,a,b\n4,Cy,tan,a,a,a\n"
    )
    flags = "--label-columns B --fact-columns A --skip-rows 4 --rest z --first-date 2030-02-01"
    assert table_of(tacit, "s.csv", *flags.split())[1:] == [
        ["Al", "a", "b", "z"],
        ["Bo", "z", "a", "b"],
    ]
    made = tacit.read("p.mzn")
    assert (
        "no = [7, 9]" in made
        and "red" not in made
        and '"rest": "z"' in made
        and "2030-02-03" in made
    )
    book = SHEETS / "sheet-per-month.xlsx"
    assert "by 7 days" in tacit("init", book, "--worksheet", "Mar", "--range", "A1:H6").stderr
    assert "'Feb', 'Mar'" in tacit("init", book, "--worksheet", "May", status=2).stderr
    tacit.write("s.csv", ",a,b\nx,p,q\ny,q,p\nz,p,p\n")
    assert "enum Column = {p, q};" in tacit("init", "s.csv", "--header-rows", 2).stdout


def test_files_that_cannot_be_read_say_what_to_do(tacit):
    whole = (SHEETS / "plain-timetable.xlsx").read_bytes()
    (tacit.folder / "cut.xlsx").write_bytes(whole[:-200])
    (tacit.folder / "old.xls").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
    with zipfile.ZipFile(
        tacit.folder / "huge.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as huge:
        huge.writestr("xl/workbook.xml", bytes(129 << 20))
    with zipfile.ZipFile(tacit.folder / "entity.ods", "w") as entity:
        entity.writestr("content.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')
    for name, advice in [
        ("cut.xlsx", "save it again"),
        ("old.xls", "without a password"),
        ("huge.xlsx", "more than 128 MB"),
        ("entity.ods", "damaged"),
    ]:
        assert advice in tacit("init", name, status=2).stderr


def own_workbook(tacit):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["Name", *(datetime.date(2027, 2, day) for day in range(1, 8)), "Earlies"])
    for row, name in enumerate(["O'Neil", "=1+1", "Zoë"], 2):
        sheet.append(
            [name, *("ELN"[(row + i) % 3] for i in range(7)), f'=COUNTIF(B{row}:H{row},"E")']
        )
        sheet.cell(row, 1).data_type = "s"
    sheet["B2"].font = openpyxl.styles.Font(bold=True)
    book.create_sheet("Notes")["A1"] = "keep me"
    book.save(tacit.folder / "own.xlsx")
    tacit("init", "own.xlsx", "-o", "p.mzn")


def test_libreoffice_opens_what_is_written(tacit):
    own_workbook(tacit)
    ods = convert(tacit, "ods", "own.xlsx") / "own.ods"
    assert tacit("init", ods).stdout == tacit.read("p.mzn")
    tacit("carry", "p.mzn", "--next", "-o", "next.mzn")
    outputs = {"a.xlsx": ["--into", "own.xlsx"], "b.ods": ["--into", ods], "c.xlsx": []}
    for name, flags in outputs.items():
        table = rows_of(tacit("solve", "p.mzn", "--seed", 5, "--csv", "-o", name, *flags).stdout)
        later = tacit(
            "solve", "next.mzn", "--seed", 6, "--csv", "-o", f"next-{name}", *flags
        ).stdout
        assert tacit("solve", "next.mzn", "--near", f"next-{name}", "--csv").stdout == later
    with zipfile.ZipFile(tacit.folder / "b.ods") as package:
        # Newer LibreOffice refuses a stored part that has a data descriptor.
        assert package.testzip() is None and not package.getinfo("mimetype").flag_bits & 8
    filled = openpyxl.load_workbook(tacit.folder / "a.xlsx")
    assert filled.active["B2"].font.bold and filled.active["I2"].value == '=COUNTIF(B2:H2,"E")'
    assert filled["Notes"]["A1"].value == "keep me"
    every_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"
    folder = convert(tacit, every_sheet, *outputs, "next-a.xlsx", "next-b.ods")
    for name in ("a-Sheet", "b-Sheet", "c-roster"):
        shown = rows_of((folder / f"{name}.csv").read_text(encoding="utf-8"))
        for seen, own in zip(shown[1:4], table[1:], strict=True):
            assert seen[:8] == [own[0].lstrip("'"), *own[1:]]
            assert str(own[1:].count("E")) in seen[8:]
    for name in "ab":
        shown = (folder / f"next-{name}-From 2027-02-08.csv").read_text(encoding="utf-8")
        own = rows_of(later)[1]
        assert rows_of(shown)[1] == own + [str(own.count("E"))] * (name == "a")


def test_calendars(tacit):
    tacit("init", SHEETS / "merged-fortnights.xlsx", "-o", "p.mzn")
    tacit("solve", "p.mzn", "--near", SHEETS / "merged-fortnights.xlsx", "--calendars", "out")
    text = (tacit.folder / "out" / "Lorcan.ics").read_bytes().decode()
    assert "DTSTART:20270724T230000\r\nDTEND:20270725T070000\r\nSUMMARY:Overnight\r\n" in text
    assert "DTSTART:20270730" not in text and len(list((tacit.folder / "out").iterdir())) == 6


# ---- Tables of rules ----

WEEK = (
    "enum Nurse = {Anna, Ben, Cy}; enum Shift = {early, night, off};"
    "enum Day = {'2027-02-05', '2027-02-06', '2027-02-07', '2027-02-08'};"
    "array[Nurse] of int: band = [6, 5, 5]; array[Nurse, Day] of var Shift: roster;\n"
)
COVER = (
    "constraint forall(d in Day)(count(n in Nurse)(roster[n, d] = early) >= [2, 1, 1, 2][d]"
    " /\\ count(n in Nurse)(roster[n, d] = night) >= 1);"
)


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("Shift,Mon-Fri,Weekend\nEarlies,2,1\nnight,1,1\nTotal,3,2\n", ""),
        ("Cover\n\n,early,night\nFriday,2,1\nSaturday,1,1\nSunday,1,1\nMonday,2,1\n", ""),
        ("Day,Shift,Needed\nWeekdays,early,2\n06/02/2027,early,1\nSun,early,1\nAll,night,1\n", ""),
        (
            "Shift,Grade,Weekday,Weekend\nearly,All,2,1\nnight,All,1,1\n,Band 6+,0,1\n",
            "constraint roster[Anna, '2027-02-06'] = night /\\ roster[Anna, '2027-02-07'] = night;",
        ),
        (
            ",early,,night\n,min,max,min\nweekdays,2,3,1\nweekends,1,1,1\n",
            "constraint forall(d in Day where d in 2..3)"
            "(count(n in Nurse)(roster[n, d] = early) = 1);",
        ),
    ],
)
def test_demand(tacit, text, more):
    tacit("add", tacit.write("p.mzn", WEEK), "--demand", tacit.write("d.csv", text), "-o", "m.mzn")
    tacit("compare", "m.mzn", tacit.write("target.mzn", WEEK + COVER + more))


@pytest.mark.parametrize(
    "text",
    [
        "Name,From,To,Shift,Kind\nAnna,05/02/2027,06/02/2027,,leave\nBen,Sundays,,night,can't\n"
        "Cy,8 Feb,,early,would like\nCy,Fri,,night,would rather not\nZed,8 Feb,,,leave\n",
        ",5 Feb,6 Feb,7 Feb,8 Feb\nAnna,AL,AL,,\nBen,,,no nights,\n"
        "Cy,avoid night,,,early\nZed,AL,,,\n",
    ],
)
def test_requests(tacit, text):
    added = tacit(
        "add", tacit.write("p.mzn", WEEK), "--requests", tacit.write("r.csv", text), "-o", "m.mzn"
    )
    assert "no person of the problem" in added.stderr
    rules = (
        "constraint roster[Anna, '2027-02-05'] = off /\\ roster[Anna, '2027-02-06'] = off;"
        "constraint roster[Ben, '2027-02-07'] != night;"
    )
    tacit("compare", "m.mzn", tacit.write("target.mzn", WEEK + rules))
    head = (
        ",2027-02-05,2027-02-06,2027-02-07,2027-02-08\nAnna,off,off,off,off\nBen,off,off,off,off\n"
    )
    for row, cost in [
        ("off,off,off,early", 0),
        ("off,off,off,off", 5),
        ("night,off,off,night", 10),
    ]:
        assert (
            f" is {cost}."
            in tacit("check", "m.mzn", tacit.write("t.csv", f"{head}Cy,{row}\n")).stdout
        )


def test_fixed_entries(tacit):
    tacit.write("f.csv", ",5 Feb 2027,6 Feb 2027\nAnna,night,\nCy,,off\n")
    tacit("add", tacit.write("p.mzn", WEEK), "--fixed", "f.csv", "-o", "m.mzn")
    rule = "constraint roster[Anna, '2027-02-05'] = night /\\ roster[Cy, '2027-02-06'] = off;"
    tacit("compare", "m.mzn", tacit.write("target.mzn", WEEK + rule))


# ---- Carrying ----


def with_forms(tacit, problem, forms):
    """A model whose rules are forms, as a session writes it."""
    lines = "".join(json.dumps({"tell": form}) + "\n" for form in forms)
    result = tacit(
        "learn", tacit.write("bare.mzn", problem), "--jsonl", stdin=lines + '{"answer": "stop"}\n'
    )
    return tacit.write("model.mzn", json.loads(result.stdout.splitlines()[-1])["model"])


def test_next_month_keeps_what_still_applies(tacit):
    forms = (ROOT / "tests" / "model" / "forms" / "month-ward.jsonl").read_text().splitlines()
    model = with_forms(tacit, tacit("init", WARD).stdout, map(json.loads, forms))
    changes = "--remove Nurse=Kim --add Nurse=Mo --set band:Mo=6 --set contract:Mo=40"
    carried = tacit(
        "carry", model, "--next", *changes.split(), "--rename-fact", "band=grade", "-o", "m.mzn"
    )
    assert "10 rules carried" in carried.stderr and "Kim is not in the new table" in carried.stderr
    assert "its dates are not in the new table" in carried.stderr
    table = rows_of(tacit("solve", "m.mzn", "--csv").stdout)
    assert (table[0][1], table[0][-1], table[-1][0]) == ("01/03/2027", "31/03/2027", "Mo")
    assert "night" not in table[1] and all(
        (row[6] == "off") == (row[7] == "off") for row in table[1:]
    )


def test_rules_go_to_another_sheets_names(tacit):
    forms = [
        {"none": {"Nurse": ["Anna", "Cy"], "Day": {"weekday": "Sat"}}},
        {"none": {"band": 5, "Shift": "night"}},
    ]
    other = (
        "enum Staff = {Ann, Ben}; enum Date = {'2027-03-05', '2027-03-06'};"
        "enum Shift = {early, night, off}; array[Date, Staff] of var Shift: rota;\n"
    )
    model = with_forms(tacit, WEEK, forms)
    carried = tacit(
        "carry", model, tacit.write("o.mzn", other), "--rename", "Staff:Anna=Ann", "-o", "m.mzn"
    )
    assert "Cy is not in the new table" in carried.stderr
    rules = "constraint rota['2027-03-06', Ann] = off /\\ forall(d in Date)(rota[d, Ben] != night);"
    tacit("compare", "m.mzn", tacit.write("target.mzn", other + rules))


def test_rules_go_on_from_the_last_period(tacit):
    forms = [
        {
            "each": ["Nurse"],
            "after": [{"some": {"Shift": "night"}}],
            "then": [{"none": {"Shift": "early"}}],
        },
        {"each": ["Nurse"], "measure": {"run": {}}, "at_most": 3},
        {"measure": {"count": {"Shift": "night"}}, "even": "Nurse"},
    ]
    model = with_forms(tacit, WEEK, forms)
    last = (
        ",5/2/2027,6/2/2027,7/2/2027,8/2/2027\nAnna,off,off,off,night\n"
        "Ben,off,off,early,early\nCy,off,off,off,off\n"
    )
    period = ["--from", "2027-02-09", "--to", "2027-02-10"]
    tacit("carry", model, *period, "--after", tacit.write("last.csv", last), "-o", "m.mzn")
    target = re.sub(r"enum Day = {.*?}", "enum Day = {'2027-02-09', '2027-02-10'}", WEEK) + (
        "constraint forall(n in Nurse)(roster[n, '2027-02-09'] = night"
        " -> roster[n, '2027-02-10'] != early);"
        "constraint roster[Anna, '2027-02-09'] != early /\\ exists(d in Day)(roster[Ben, d] = off);"
        "constraint forall(a, b in Nurse)(count(d in Day)(roster[a, d] = night)"
        " + bool2int(a = Anna)"
        " <= count(d in Day)(roster[b, d] = night) + bool2int(b = Anna) + 1);"
    )
    tacit("compare", "m.mzn", tacit.write("target.mzn", target))


def test_weekly_demand_moves_with_the_dates(tacit):
    demand = tacit.write("d.csv", "Shift,Mon-Fri,Weekend,7 Feb\nearly,2,1,3\nnight,1,1,0\n")
    tacit("add", tacit.write("p.mzn", WEEK), "--demand", demand, "-o", "m.mzn")
    tacit("carry", "m.mzn", "--next", "-o", "next.mzn")
    later = re.sub(r"02-0(\d)", lambda day: f"02-{int(day[1]) + 7}", WEEK)
    tacit("compare", "next.mzn", tacit.write("target.mzn", later + COVER))


def test_a_puzzle_at_another_size(tacit):
    paper = ROOT / "examples" / "paper"
    tacit(
        "carry",
        paper / "sudoku.mzn",
        tacit.write("p.mzn", "array[1..4, 1..4] of var 1..4: grid;"),
        "-o",
        "m.mzn",
    )
    tacit("compare", "m.mzn", paper / "sudoku4.mzn")


def test_an_empty_template_is_filled(tacit):
    rows = rows_of(WARD.read_text())
    template = [row[:3] if 3 <= i < 15 else row for i, row in enumerate(rows)]
    tacit.write("blank.csv", "\n".join(",".join(row) for row in template))
    model = WARD.with_suffix(".mzn")
    tacit("solve", model, "--near", WARD, "--into", "blank.csv", "-o", "filled.csv")
    assert rows_of(tacit.read("filled.csv"))[1:15] == rows[1:15]
