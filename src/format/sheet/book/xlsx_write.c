// New workbooks, ready to print.
#include "format/sheet/book/package.h"

#include "model/calendar.h"
#include "model/error.h"
#include <glib/gstdio.h>
#include <string.h>
#include <xlsxwriter.h>

enum {
    PAPER_A4 = 9,
    NARROWEST = 5,
    WIDEST = 32,
    PROSE_WIDTH = 110,
    PAGE_WIDTH = 230, // characters that are still legible across one page
    TITLE_POINTS = 14,
    LONGEST_TEXT = 8000,
};

// Light enough for black text, and apart in hue.
static const lxw_color_t COLOURS[] = {0xFFF2B3, 0xC9E7C4, 0xC3D3F5, 0xF9D0B8, 0xE1CCF0, 0xBFE9EA,
                                      0xF7C6D9, 0xE3E8B0, 0xE6D5BE, 0xD0DDE6, 0xFFD98A, 0xAEDFCB};

enum {
    STYLE_COUNT = CELL_STYLE_COLOUR + G_N_ELEMENTS(COLOURS)
};

static lxw_format *make_format(lxw_workbook *book, int style, bool date) {
    lxw_format *format = workbook_add_format(book);
    bool heading = style == CELL_STYLE_HEADING || style == CELL_STYLE_WEEKEND;
    if (date)
        format_set_num_format(format, "ddd d mmm");
    if (heading || style == CELL_STYLE_TITLE || style == CELL_STYLE_LABEL)
        format_set_bold(format);
    if (heading || style == CELL_STYLE_PROSE)
        format_set_text_wrap(format);
    if (style == CELL_STYLE_TITLE)
        format_set_font_size(format, TITLE_POINTS);
    if (style <= CELL_STYLE_TITLE || style == CELL_STYLE_PROSE)
        return format;
    format_set_border(format, LXW_BORDER_THIN);
    format_set_border_color(format, 0xB0B0B0);
    format_set_align(format, style == CELL_STYLE_LABEL ? LXW_ALIGN_LEFT : LXW_ALIGN_CENTER);
    if (heading || style >= CELL_STYLE_COLOUR)
        format_set_bg_color(format, style == CELL_STYLE_HEADING ? 0xEEEEEE
                                    : style == CELL_STYLE_WEEKEND
                                        ? 0xCFCFCF
                                        : COLOURS[style - CELL_STYLE_COLOUR]);
    return format;
}

static void write_cell(lxw_worksheet *out, int row, int column, const BookCell *cell,
                       lxw_format *formats[2][STYLE_COUNT]) {
    int style = cell->style < STYLE_COUNT ? cell->style
                                          : CELL_STYLE_COLOUR + (cell->style - CELL_STYLE_COLOUR) %
                                                                    (int)G_N_ELEMENTS(COLOURS);
    int serial = cell->kind == CELL_DATE ? (int)date_parse(cell->text) - SERIAL_EPOCH : 0;
    lxw_format *format = formats[serial > 0][style];
    double number = serial > 0 ? serial : g_ascii_strtod(cell->text, NULL);
    if (cell->formula) {
        worksheet_write_formula_num(out, row, column, cell->formula, format, number);
    } else if (serial > 0 || cell->kind == CELL_NUMBER) {
        worksheet_write_number(out, row, column, number, format);
    } else if (*cell->text || style) {
        g_autofree char *text =
            g_utf8_substring(cell->text, 0, MIN(g_utf8_strlen(cell->text, -1), LONGEST_TEXT));
        worksheet_write_string(out, row, column, text, format);
    }
}

static int width_of(const BookCell *cell) {
    return cell->style == CELL_STYLE_PROSE   ? PROSE_WIDTH
           : cell->style <= CELL_STYLE_TITLE ? 0
           : cell->kind == CELL_DATE
               ? (int)strlen(cell->style == CELL_STYLE_LABEL ? "Wed 28 May  " : "28 May ")
               : MIN((int)g_utf8_strlen(cell->text, -1) + 2, WIDEST);
}

static void write_sheet(lxw_worksheet *out, const Worksheet *sheet,
                        lxw_format *formats[2][STYLE_COUNT]) {
    int total = 0;
    for (int c = 0; c < sheet->columns; c++) {
        int width = NARROWEST;
        for (int r = 0; r < sheet->rows; r++) {
            write_cell(out, r, c, sheet_cell(sheet, r, c), formats);
            width = MAX(width, width_of(sheet_cell(sheet, r, c)));
        }
        worksheet_set_column(out, c, c, width, NULL);
        total += width;
    }
    worksheet_set_landscape(out);
    worksheet_set_paper(out, PAPER_A4);
    worksheet_fit_to_pages(out, MAX(1, total / PAGE_WIDTH), 0);
    if (sheet->frozen_rows && sheet->frozen_columns) {
        worksheet_freeze_panes(out, sheet->frozen_rows, sheet->frozen_columns);
        worksheet_repeat_rows(out, 0, sheet->frozen_rows - 1);
        worksheet_repeat_columns(out, 0, sheet->frozen_columns - 1);
    }
}

static lxw_error write_book(const char *path, const Workbook *book) {
    lxw_workbook *out = workbook_new_opt(path, NULL);
    lxw_format *formats[2][STYLE_COUNT];
    for (int i = 0; i < 2 * STYLE_COUNT; i++)
        formats[i % 2][i / 2] = make_format(out, i / 2, i % 2);
    for (guint s = 0; s < book->sheets->len; s++) {
        const Worksheet *sheet = book->sheets->pdata[s];
        bool valid = workbook_validate_sheet_name(out, sheet->name) == LXW_NO_ERROR;
        lxw_worksheet *page = workbook_add_worksheet(out, valid ? sheet->name : NULL);
        if (page)
            write_sheet(page, sheet, formats);
    }
    return workbook_close(out);
}

GBytes *book_write(const Workbook *book, GError **error) {
    for (guint s = 0; s < book->sheets->len; s++)
        if (((const Worksheet *)book->sheets->pdata[s])->columns > LXW_COL_MAX) {
            g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "a worksheet has at most %d columns",
                        LXW_COL_MAX);
            return NULL;
        }
    // libxlsxwriter writes only to a file.
    g_autofree char *path = NULL;
    int file = g_file_open_tmp("tacit-XXXXXX.xlsx", &path, error);
    if (file < 0)
        return NULL;
    g_close(file, NULL);
    lxw_error fault = write_book(path, book);
    char *bytes = NULL;
    size_t size;
    if (fault)
        g_set_error(error, TACIT_ERROR, ERROR_STORE, "cannot make the workbook: %s",
                    lxw_strerror(fault));
    else
        g_file_get_contents(path, &bytes, &size, error);
    g_unlink(path);
    return bytes ? g_bytes_new_take(bytes, size) : NULL;
}
