// Changes cells of an .xlsx file in place, so that all else in it stays as it was.
#include "format/sheet/book/package.h"

#include "format/sheet/arena.h"
#include "model/calendar.h"
#include <string.h>

#define BOOK "xl/workbook.xml"
#define RELATIONSHIPS "xl/_rels/workbook.xml.rels"
#define TYPES "[Content_Types].xml"
#define OFFICE_RELATIONSHIPS "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
#define COLOUR_CODED 0.95

int xlsx_index(const xmlNode *node, int before) {
    const char *stated = xml_attribute(node, "r");
    return !stated              ? before + 1
           : *node->name == 'c' ? column_parse(&stated)
                                : (int)MIN(g_ascii_strtoull(stated, NULL, 10), MAX_CELLS) - 1;
}

// A walk along the rows of a worksheet, or the cells of a row.
typedef struct {
    xmlNode *parent, *next;
    int before; // the index of the one before `next`, since an "r" may be left out
} XlsxCursor;

// The child with this index, made if need be. Indexes must rise.
static xmlNode *seek(XlsxCursor *cursor, const char *name, int index, const char *place) {
    for (; (cursor->next = xml_find(cursor->next, name)); cursor->next = cursor->next->next) {
        int at = xlsx_index(cursor->next, cursor->before);
        if (at == index)
            return cursor->next;
        if (at > index)
            break;
        cursor->before = at;
    }
    xmlNode *made = xml_add(cursor->parent, name, NULL);
    xml_set(made, "r", place);
    if (cursor->next)
        xmlAddPrevSibling(cursor->next, made);
    return cursor->next = made;
}

static void write_cell(xmlNode *cell, const char *text, CellKind kind) {
    xmlUnsetProp(cell, BAD_CAST "t");
    for (xmlNode *child = cell->children, *next; child; child = next) {
        next = child->next;
        if (text || xml_find(child, "f") != child)
            xml_remove(child);
    }
    if (!text || !*text)
        return;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    // A time is a fraction of a day, which only a cell's style shows as a time.
    if (kind == CELL_TIME && time_parse(text) >= 0 && xml_attribute(cell, "s")) {
        xml_add(cell, "v",
                g_ascii_dtostr(digits, sizeof digits, 1.0 * time_parse(text) / MINUTES_A_DAY));
    } else if (kind == CELL_NUMBER) {
        xml_add(cell, "v", text);
    } else {
        xml_set(cell, "t", "inlineStr");
        xml_add(xml_add(cell, "is", NULL), "t", text);
    }
}

// The edits' cells, made if need be. The caller frees the array.
static xmlNode **seek_cells(xmlNode *data, const CellEdit *edits, int count) {
    XlsxCursor rows = {data, data->children, -1}, cells = {0};
    xmlNode **found = g_new(xmlNode *, count);
    for (int i = 0; i < count; i++) {
        const CellEdit *edit = &edits[i];
        g_autofree char *place =
            range_name((CellRange){edit->row, edit->column, edit->row, edit->column});
        if (!i || edit->row != edit[-1].row) {
            xmlNode *row = seek(&rows, "row", edit->row, place + strcspn(place, "123456789"));
            xmlUnsetProp(row, BAD_CAST "spans");
            cells = (XlsxCursor){row, row->children, -1};
        }
        found[i] = seek(&cells, "c", edit->column, place);
    }
    return found;
}

static void write_cells(xmlNode *data, const CellEdit *edits, int count) {
    g_autofree xmlNode **cells = seek_cells(data, edits, count);
    for (int i = 0; i < count; i++)
        write_cell(cells[i], edits[i].text, edits[i].kind);
}

// Where the old cells' styles tell their texts apart, they are a colour code, and go with the
// texts.
static void recolour(xmlNode *data, const CellEdit *edits, int count) {
    g_autoptr(Arena) arena = arena_new();
    g_autofree xmlNode **cells = seek_cells(data, edits, count);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *pairs = arena_table(arena), *of_style = arena_table(arena),
               *of_text = arena_table(arena), *styles = arena_table(arena);
    int total = 0, told = 0;
    for (int i = 0; i < count; i++) {
        if (!edits[i].text)
            continue;
        const char *old = sheet_cell(edits[i].sheet, edits[i].row, edits[i].column)->text,
                   *stated = xml_attribute(cells[i], "s");
        if (!g_hash_table_contains(numbers, old))
            g_hash_table_insert(numbers, (void *)old, GINT_TO_POINTER(i + 1));
        int text = GPOINTER_TO_INT(g_hash_table_lookup(numbers, old)),
            style = stated ? (int)MIN(g_ascii_strtoull(stated, NULL, 10), MAX_CELLS) : 0,
            together = tally_add(pairs, tally_pair(text, style), 1);
        total++;
        if (together > tally_get(of_style, style)) {
            tally_set(of_style, style, together);
            told += together > 1;
        }
        if (together > tally_get(of_text, text)) {
            tally_set(of_text, text, together);
            tally_set(styles, text, style);
        }
    }
    // A style's first cell tells nothing, so it counts on neither side.
    int repeats = total - (int)g_hash_table_size(of_style);
    if (2 * repeats < total || told < COLOUR_CODED * repeats)
        return;
    for (int i = 0; i < count; i++) {
        int text = edits[i].text ? GPOINTER_TO_INT(g_hash_table_lookup(numbers, edits[i].text)) : 0;
        if (text && !g_str_equal(edits[i].text,
                                 sheet_cell(edits[i].sheet, edits[i].row, edits[i].column)->text))
            xml_set(cells[i], "s", arena_printf(arena, "%d", tally_get(styles, text)));
    }
}

static bool is_written(CellRange range, const CellEdit *edits, int count) {
    for (int i = 0; i < count && edits[i].row <= range.bottom; i++)
        if (edits[i].text && edits[i].row >= range.top && edits[i].column >= range.left &&
            edits[i].column <= range.right)
            return true;
    return false;
}

// A week of leave in one cell becomes its days again.
static void unmerge(xmlNode *merges, const CellEdit *edits, int count) {
    for (xmlNode *merge = xml_child(merges, "mergeCell"), *next; merge; merge = next) {
        next = xml_find(merge->next, "mergeCell");
        const char *place = xml_attribute(merge, "ref");
        CellRange range;
        if (place && range_parse(place, &range) && is_written(range, edits, count)) {
            xml_remove(merge);
            xmlUnsetProp(merges, BAD_CAST "count");
        }
    }
    if (merges && !xml_child(merges, "mergeCell"))
        xml_remove(merges);
}

static bool edit_sheet(Package *package, const CellEdit *edits, int count, GError **error) {
    g_autoptr(xmlDoc) document = package_load(package, edits->sheet->part, error);
    xmlNode *root = xmlDocGetRootElement(document);
    if (!xml_child(root, "sheetData"))
        return document && package_fail(package, error);
    recolour(xml_child(root, "sheetData"), edits, count);
    write_cells(xml_child(root, "sheetData"), edits, count);
    unmerge(xml_child(root, "mergeCells"), edits, count);
    package_store(package, edits->sheet->part, document);
    return true;
}

// Excel makes the chain of formulas again, and refuses one that names a cell with none.
static void drop_chain(xmlNode *list, const char *attribute) {
    for (xmlNode *item = xmlFirstElementChild(list), *next; item; item = next) {
        next = xmlNextElementSibling(item);
        const char *part = xml_attribute(item, attribute);
        if (part && g_str_has_suffix(part, "calcChain.xml"))
            xml_remove(item);
    }
}

static void add_sheet(Package *package, const char *name, xmlDoc *document, xmlNode *sheets,
                      xmlNode *relationships, xmlNode *types) {
    guint64 last = 0;
    for (xmlNode *old = xmlFirstElementChild(sheets); old; old = xmlNextElementSibling(old))
        if (xml_attribute(old, "sheetId"))
            last = MAX(last, g_ascii_strtoull(xml_attribute(old, "sheetId"), NULL, 10));
    g_autofree char *id = g_strdup_printf("tacit%" G_GUINT64_FORMAT, last + 1);
    g_autofree char *part = g_strdup_printf("/xl/worksheets/%s.xml", id);
    xmlNode *node = xml_add(sheets, "sheet", NULL);
    xml_set(node, "name", name);
    xml_set(node, "sheetId", id + strlen("tacit"));
    xmlSetNsProp(node, xmlNewNs(node, BAD_CAST OFFICE_RELATIONSHIPS, BAD_CAST "r"), BAD_CAST "id",
                 BAD_CAST id);
    node = xml_add(relationships, "Relationship", NULL);
    xml_set(node, "Id", id);
    xml_set(node, "Type", OFFICE_RELATIONSHIPS "/worksheet");
    xml_set(node, "Target", part + strlen("/xl/"));
    node = xml_add(types, "Override", NULL);
    xml_set(node, "PartName", part);
    xml_set(node, "ContentType",
            "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml");
    package_store(package, part + 1, document);
}

static xmlDoc *plain_sheet(const Worksheet *sheet, const xmlNode *sheets) {
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(CellEdit));
    for (int i = 0; i < sheet->rows * sheet->columns; i++)
        g_array_append_vals(cells,
                            &(CellEdit){sheet, i / sheet->columns, i % sheet->columns,
                                        sheet->cells[i].text, sheet->cells[i].kind},
                            1);
    xmlDoc *document = xmlNewDoc(NULL);
    xmlNode *root = xmlNewDocNode(document, NULL, BAD_CAST "worksheet", NULL);
    xmlDocSetRootElement(document, root);
    xmlSetNs(root, xmlNewNs(root, sheets->ns ? sheets->ns->href : NULL, NULL));
    xmlNode *node = xml_add(root, "sheetFormatPr", NULL);
    xml_set(node, "defaultColWidth", "12");
    xml_set(node, "defaultRowHeight", "15");
    write_cells(xml_add(root, "sheetData", NULL), (const CellEdit *)cells->data, (int)cells->len);
    return document;
}

// Adds `document` under that name or, without one, a plain worksheet of `added`. All may be NULL.
static bool edit_book(Package *package, const char *name, xmlDoc *document, const Worksheet *added,
                      GError **error) {
    g_autoptr(xmlDoc) book = package_load(package, BOOK, error);
    g_autoptr(xmlDoc) relationships = book ? package_load(package, RELATIONSHIPS, error) : NULL;
    g_autoptr(xmlDoc) types = relationships ? package_load(package, TYPES, error) : NULL;
    xmlNode *root = xmlDocGetRootElement(book);
    if (!types || !xml_child(root, "sheets"))
        return types && package_fail(package, error);
    g_hash_table_remove(package->parts, "xl/calcChain.xml");
    drop_chain(xmlDocGetRootElement(relationships), "Target");
    drop_chain(xmlDocGetRootElement(types), "PartName");
    if (xml_child(root, "calcPr"))
        xml_set(xml_child(root, "calcPr"), "fullCalcOnLoad", "1");
    g_autoptr(xmlDoc) plain = added ? plain_sheet(added, xml_child(root, "sheets")) : NULL;
    if (name)
        add_sheet(package, name, added ? plain : document, xml_child(root, "sheets"),
                  xmlDocGetRootElement(relationships), xmlDocGetRootElement(types));
    package_store(package, BOOK, book);
    package_store(package, RELATIONSHIPS, relationships);
    package_store(package, TYPES, types);
    return true;
}

bool xlsx_edit(Package *package, const GArray *edits, const Worksheet *added, GError **error) {
    const CellEdit *all = (const CellEdit *)edits->data;
    for (guint first = 0, end = 0; first < edits->len; first = end) {
        while (end < edits->len && all[end].sheet == all[first].sheet)
            end++;
        if (!edit_sheet(package, all + first, (int)(end - first), error))
            return false;
    }
    return edit_book(package, added ? added->name : NULL, NULL, added, error);
}

bool xlsx_add_copy(Package *package, const SheetCopy *copy, const GArray *edits, GError **error) {
    g_autoptr(xmlDoc) document = xlsx_copy(package, copy, error);
    if (document)
        write_cells(xml_child(xmlDocGetRootElement(document), "sheetData"),
                    (const CellEdit *)edits->data, (int)edits->len);
    return document && edit_book(package, copy->name, document, NULL, error);
}
