#include "format/job/lists.h"

#include "format/sheet/spelling.h"
#include "model/calendar.h"
#include "model/naming.h"
#include <string.h>

enum {
    LONGEST_HEADING = 60,
    WIDEST_LIST = 100,
    RUN_OF_DAYS = 3,
    FEW_STRAY_ROWS = 3,
};

static const char SETTINGS[] = "{\"name\": \"settings\", \"needs\": [\"setting\", \"value\"],"
                               " \"columns\": {\"setting\": [\"settings\"], \"value\": []}}";

static const char *text_at(const Worksheet *sheet, int row, int column) {
    const BookCell *cell = sheet_cell(sheet, row, column);
    return cell->merged ? sheet->cells[cell->merged - 1].text : cell->text;
}

static int count_filled(const Worksheet *sheet, int row, int left, int right) {
    int count = 0;
    for (int c = left; c <= right; c++)
        count += *sheet_cell(sheet, row, c)->text != '\0';
    return count;
}

// ---- Headings ----

// Its letters and digits before any bracket, in lower case.
static char *heading_key(const char *text) {
    GString *key = g_string_new("");
    for (; *text && *text != '(' && key->len < LONGEST_HEADING; text++)
        if (g_ascii_isalnum(*text) || (guchar)*text >= 0x80)
            g_string_append_c(key, g_ascii_tolower(*text));
    return g_string_free(key, false);
}

// From each heading's key to the column's name.
static json_t *index_headings(const json_t *kind) {
    json_t *index = json_object(), *others;
    const char *name;
    json_object_foreach(json_object_get(kind, "columns"), name, others) {
        for (size_t i = 0; i <= json_array_size(others); i++) {
            g_autofree char *key =
                heading_key(i ? json_string_value(json_array_get(others, i - 1)) : name);
            json_object_set_new(index, key, json_string(name));
        }
    }
    return index;
}

static int head_column(const ListHead *head, const char *key) {
    for (int c = head->left; key && c <= head->right; c++)
        if (g_strcmp0(head->keys[c - head->left], key) == 0)
            return c;
    return -1;
}

static int count_columns(const ListHead *head, const json_t *keys) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(keys); i++)
        count += head_column(head, json_string_value(json_array_get(keys, i))) >= 0;
    return count;
}

// The cells of `place` as the headings of the kind that knows most of them, or NULL.
static ListHead *match_head(Arena *arena, const json_t *kinds, ListHead place) {
    ListHead *best = NULL;
    int width = place.right - place.left + 1;
    for (size_t k = 0; k < json_array_size(kinds); k++) {
        g_autofree const char **keys = g_new0(const char *, width);
        ListHead head = place;
        head.kind = json_array_get(kinds, k);
        head.keys = keys;
        for (int c = 0; c < width; c++) {
            g_autofree char *key =
                heading_key(sheet_cell(head.sheet, head.row, head.left + c)->text);
            const char *name =
                json_string_value(json_object_get(json_object_get(head.kind, "index"), key));
            keys[c] = head_column(&head, name) < 0 ? name : NULL;
            head.known += keys[c] != NULL;
        }
        const json_t *needs = json_object_get(head.kind, "needs");
        if (count_columns(&head, needs) == (int)json_array_size(needs) &&
            (!best || head.known > best->known)) {
            arena_keep(arena, (void *)g_steal_pointer(&keys), g_free);
            best = arena_keep(arena, g_memdup2(&head, sizeof head), g_free);
        }
    }
    return best;
}

// One known word heads a list only after a break, and not as the title of the list below.
static bool stands_out(Arena *arena, const json_t *kinds, const ListHead *head) {
    const Worksheet *sheet = head->sheet;
    if (head->known > 1)
        return true;
    int above = head->row ? count_filled(sheet, head->row - 1, head->left, head->right) : 0;
    if (above > 1 ||
        (above && head->row > 1 && count_filled(sheet, head->row - 2, head->left, head->right)))
        return false;
    int next = head->row + 1 + !count_filled(sheet, head->row + 1, head->left, head->right);
    return head->left < head->right ||
           !match_head(arena, kinds,
                       (ListHead){.sheet = sheet, next, head->left, sheet->columns - 1});
}

// Lists may stand side by side, with an empty column between.
static void find_heads(Lists *lists, const json_t *kinds, const Worksheet *sheet, int row) {
    ListHead *last = NULL;
    for (int left = 0, right; left < sheet->columns; left = right + 2) {
        for (right = left - 1; *sheet_cell(sheet, row, right + 1)->text;)
            right++;
        if (right < left || right - left >= WIDEST_LIST)
            continue;
        ListHead *head =
            match_head(lists->arena, kinds, (ListHead){.sheet = sheet, row, left, right});
        if (head && stands_out(lists->arena, kinds, head))
            g_ptr_array_add(lists->heads, last = head);
        else if (last)
            *last = *match_head(lists->arena, kinds,
                                (ListHead){.sheet = sheet, row, last->left, right});
    }
}

// ---- Rows ----

static bool has_run_of_days(const Worksheet *sheet, int row) {
    int run = 0, number = 0, last = 0;
    for (int c = 0; c < sheet->columns && run < RUN_OF_DAYS; c++, last = number) {
        const BookCell *cell = sheet_cell(sheet, row, c);
        bool counts_up = !row && spelling_number(cell->text, &number) && number == last + 1;
        run = counts_up || cell->kind == CELL_DATE || date_parse(cell->text) ||
                      label_weekday(cell->text)
                  ? run + 1
                  : 0;
    }
    return run == RUN_OF_DAYS;
}

static void add_row(Lists *lists, GPtrArray *rows, const ListHead *head, int row) {
    g_ptr_array_add(
        rows, arena_keep(lists->arena, g_memdup2(&(ListRow){head, row}, sizeof(ListRow)), g_free));
}

// It ends at the next headings, less their title. `taken` counts the cells of each row.
static void read_rows(Lists *lists, guint index, int *taken) {
    const ListHead *head = lists->heads->pdata[index];
    const Worksheet *sheet = head->sheet;
    int end = sheet->rows;
    for (guint h = index + 1; h < lists->heads->len && end == sheet->rows; h++) {
        const ListHead *next = lists->heads->pdata[h];
        if (next->left <= head->right && next->right >= head->left)
            end = next->row;
    }
    int last = end - 1;
    while (last > head->row && !count_filled(sheet, last, head->left, head->right))
        last--;
    if (end < sheet->rows && last > head->row + 1 &&
        count_filled(sheet, last, head->left, head->right) == 1 &&
        !count_filled(sheet, last - 1, head->left, head->right))
        last--;
    for (int r = head->row; r <= last; r++) {
        int filled = count_filled(sheet, r, head->left, head->right);
        taken[r] += filled;
        if (r > head->row && filled && !spelling_is_aside(text_at(sheet, r, head->left)))
            add_row(lists, lists->rows, head, r);
    }
}

static void read_sheet(Lists *lists, const json_t *kinds, const Worksheet *sheet) {
    guint first = lists->heads->len;
    // A worksheet with more rows than this has a list that is too long, or is no list.
    for (int r = 0; r < MIN(sheet->rows, 4 * MAX_LIST_ROWS); r++) {
        lists->has_days |= has_run_of_days(sheet, r);
        find_heads(lists, kinds, sheet, r);
    }
    g_autofree int *taken = g_new0(int, sheet->rows + 1);
    for (guint h = first; h < lists->heads->len; h++)
        read_rows(lists, h, taken);
    ListHead *whole = arena_array(lists->arena, ListHead, 1);
    *whole = (ListHead){.sheet = sheet, .right = sheet->columns - 1};
    for (int r = 0; r < sheet->rows; r++)
        if (count_filled(sheet, r, 0, whole->right) - taken[r] > 1)
            add_row(lists, lists->stray, whole, r);
}

Lists *lists_find(Arena *arena, const Workbook *book, const json_t *job) {
    Lists *lists = arena_array(arena, Lists, 1);
    *lists = (Lists){arena, arena_list(arena), arena_list(arena), arena_list(arena), false};
    json_t *kinds = arena_json(arena, json_deep_copy(json_object_get(job, "lists")));
    json_array_append_new(kinds, json_loads(SETTINGS, 0, NULL));
    for (size_t k = 0; k < json_array_size(kinds); k++)
        json_object_set_new(json_array_get(kinds, k), "index",
                            index_headings(json_array_get(kinds, k)));
    for (guint s = 0; s < book->sheets->len; s++)
        if (!((const Worksheet *)book->sheets->pdata[s])->hidden)
            read_sheet(lists, kinds, book->sheets->pdata[s]);
    return lists;
}

GPtrArray *lists_rows(const Lists *lists, const char *name) {
    GPtrArray *rows = arena_list(lists->arena);
    for (guint i = 0; i < lists->rows->len; i++) {
        const ListRow *row = lists->rows->pdata[i];
        if (g_str_equal(json_string_value(json_object_get(row->head->kind, "name")), name))
            g_ptr_array_add(rows, (void *)row);
    }
    return rows;
}

static GPtrArray *rows_of_kind(const Lists *lists, const json_t *job, size_t index) {
    const json_t *kind = json_array_get(json_object_get(job, "lists"), index);
    return lists_rows(lists, json_string_value(json_object_get(kind, "name")));
}

bool lists_suggest(const Lists *lists, const json_t *job) {
    const GPtrArray *rows = rows_of_kind(lists, job, 0);
    if (!rows->len || lists->has_days || lists->stray->len > FEW_STRAY_ROWS)
        return false;
    const ListHead *head = ((const ListRow *)rows->pdata[0])->head;
    const char *answer = json_string_value(json_object_get(head->kind, "solved"));
    guint solved = 0;
    for (guint i = 0; i < rows->len; i++)
        solved += *row_text(rows->pdata[i], answer) != '\0';
    g_autofree char *title = heading_key(text_at(head->sheet, head->row, head->left));
    // A lone column of names says nothing, but one of "Guests" or "Teams" does.
    bool lone = head->left == head->right && !g_str_has_suffix(title, "name");
    return solved < rows->len &&
           (count_columns(head, json_object_get(head->kind, "signs")) ||
            rows_of_kind(lists, job, 1)->len || (lone && json_object_get(head->kind, "signs")));
}

int row_column(const ListRow *row, const char *key) {
    return head_column(row->head, key);
}

const char *row_text_at(const ListRow *row, int column) {
    const char *text = column < 0 ? "" : text_at(row->head->sheet, row->row, column);
    return spelling_is_empty(text) ? "" : text;
}

const char *row_text(const ListRow *row, const char *key) {
    return row_text_at(row, row_column(row, key));
}
