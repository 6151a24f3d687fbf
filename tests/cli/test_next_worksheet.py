"""Another period's roster goes into the user's workbook on a worksheet that looks like theirs."""

import csv
import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

WARD = Path(__file__).resolve().parents[2] / "examples" / "month" / "ward.xlsx"


def write_next(tacit, book, *changes):
    """The last worksheet of the filled copy, and the roster that it should hold."""
    tacit("init", book, "-o", "p.mzn")
    tacit("carry", "p.mzn", *changes, "-o", "next.mzn")
    text = tacit("solve", "next.mzn", "--seed", 1, "--csv", "--into", book, "-o", "o.xlsx").stdout
    assert tacit("solve", "next.mzn", "--near", "o.xlsx", "--csv").stdout == text
    sheet = openpyxl.load_workbook(tacit.folder / "o.xlsx").worksheets[-1]
    return sheet, list(csv.reader(io.StringIO(text)))[1:]


@pytest.mark.parametrize(
    ("month", "days", "last"), [("March", 31, "AH"), ("April", 30, "AG"), ("June", 9, "L")]
)
def test_headings_shading_and_totals_follow_the_dates(tacit, month, days, last):
    first = datetime.datetime.strptime(f"{month} 2027", "%B %Y")
    dates = [first + datetime.timedelta(day) for day in range(days)]
    sheet, _ = write_next(tacit, WARD, "--from", dates[0].date(), "--to", dates[-1].date())
    assert (sheet.title, sheet["A1"].value) == (
        f"{month[:3]} 2027",
        f"Ward 4 roster, {month} 2027",
    )
    for column, date in enumerate(dates, 4):
        heading, total = sheet.cell(3, column), sheet.cell(17, column)
        assert (heading.value, sheet.cell(2, column).value) == (date, f"{date:%a}")
        assert (heading.fill.fgColor.rgb == "FFCCCCCC") == (date.weekday() > 4)
        letter = total.column_letter
        assert total.value == f'=COUNTIF({letter}$4:{letter}$15,"early")'
    assert sheet.cell(4, days + 4).value == f'=COUNTIF(D4:{last}4,"night")'


def test_people_come_and_go_and_colours_follow_the_shifts(tacit):
    changes = "--next --remove Nurse=Dev --add Nurse=Mo --add Nurse==1+1 --set band:Mo=6"
    sheet, roster = write_next(tacit, WARD, *changes.split())
    assert [row[0].value for row in sheet["A6:A7"]] == ["Chloe", "Elif"]
    assert [cell.value for cell in sheet["A15:B15"][0]] == ["Mo", 6]
    assert (sheet["A16"].value, sheet["A16"].data_type) == ("=1+1", "s")
    assert sheet["AI16"].value == '=COUNTIF(D16:AH16,"night")'
    assert sheet["D18"].value == '=COUNTIF(D$4:D$16,"early")'
    cells = [cell for row in sheet["D4:AH16"] for cell in row]
    assert [cell.value for cell in cells] == [shift for row in roster for shift in row[1:]]
    old = openpyxl.load_workbook(WARD).worksheets[0]["D4:AE15"]
    colours = {(cell.value, cell.fill.fgColor.rgb) for row in old for cell in row}
    assert {(cell.value, cell.fill.fgColor.rgb) for cell in cells} == colours


def test_days_down_the_side_with_shared_formulas_and_settings(tacit):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["ROTA 1 FEB - 10 FEB"])
    sheet.append(["Date", "Anna", "Ben", "Cy", "Total"])
    for day in range(1, 11):
        sheet.append([f"{day:02}/02/2027", *("ELN"[(day + i) % 3] for i in range(3)), "=SHARED"])
    sheet.merge_cells("A1:E1")
    sheet.freeze_panes = "B3"
    sheet["B3"].comment = openpyxl.comments.Comment("swapped", "")
    rule = openpyxl.formatting.rule.FormulaRule(['B3="N"'], font=openpyxl.styles.Font(bold=True))
    sheet.conditional_formatting.add("B3:D12", rule)
    book.save(tacit.folder / "plain.xlsx")
    with (
        zipfile.ZipFile(tacit.folder / "plain.xlsx") as plain,
        zipfile.ZipFile(tacit.folder / "own.xlsx", "w") as own,
    ):
        for name in plain.namelist():
            first = b'<f t="shared" ref="E3:E12" si="0">COUNTIF(B3:D3,"A1")</f>'
            part = plain.read(name).replace(b"<f>SHARED</f>", first, 1)
            own.writestr(name, part.replace(b"<f>SHARED</f>", b'<f t="shared" si="0"/>'))
    sheet, _ = write_next(tacit, "own.xlsx", "--from", "2027-03-13", "--to", "2027-03-24")
    assert sheet["A1"].value == "ROTA 13 MAR - 24 MAR"
    assert [cell.value for cell in sheet[14]][::4] == ["24/03/2027", '=COUNTIF(B14:D14,"A1")']
    assert [str(style.sqref) for style in sheet.conditional_formatting] == ["B3:D14"]
    assert (str(sheet.merged_cells), sheet.freeze_panes) == ("A1:E1", "B3")
    assert not any(cell.comment for row in sheet for cell in row)
