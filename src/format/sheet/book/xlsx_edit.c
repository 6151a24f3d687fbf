// Changes cells of an .xlsx file in place, so that all else in it stays as it was.
#include "format/sheet/book/package.h"

#include "model/calendar.h"
#include <string.h>

#define BOOK "xl/workbook.xml"
#define RELATIONSHIPS "xl/_rels/workbook.xml.rels"
#define TYPES "[Content_Types].xml"
#define OFFICE_RELATIONSHIPS "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

static xmlNode *child_of(xmlNode *parent, const char *name) {
    return parent ? xml_find(parent->children, name) : NULL;
}

static void remove_node(xmlNode *node) {
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

static void set(xmlNode *node, const char *attribute, const char *text) {
    xmlSetProp(node, BAD_CAST attribute, BAD_CAST text);
}

static xmlNode *add(xmlNode *parent, const char *name, const char *text) {
    return xmlNewTextChild(parent, parent->ns, BAD_CAST name, BAD_CAST text);
}

// A walk along the rows of a worksheet, or the cells of a row.
typedef struct {
    xmlNode *parent, *next;
    int before; // the index of the one before `next`, since an "r" may be left out
} XlsxCursor;

// The child with this index, made if need be. Indexes must rise.
static xmlNode *seek(XlsxCursor *cursor, const char *name, int index, const char *place) {
    for (; (cursor->next = xml_find(cursor->next, name)); cursor->next = cursor->next->next) {
        const char *stated = xml_attribute(cursor->next, "r");
        int at = !stated        ? cursor->before + 1
                 : *name == 'c' ? column_parse(&stated)
                                : (int)MIN(g_ascii_strtoull(stated, NULL, 10), MAX_CELLS) - 1;
        if (at == index)
            return cursor->next;
        if (at > index)
            break;
        cursor->before = at;
    }
    xmlNode *made = add(cursor->parent, name, NULL);
    set(made, "r", place);
    if (cursor->next)
        xmlAddPrevSibling(cursor->next, made);
    return cursor->next = made;
}

static void write_cell(xmlNode *cell, const char *text, CellKind kind) {
    xmlUnsetProp(cell, BAD_CAST "t");
    for (xmlNode *child = cell->children, *next; child; child = next) {
        next = child->next;
        if (text || xml_find(child, "f") != child)
            remove_node(child);
    }
    if (!text || !*text)
        return;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    // A time is a fraction of a day, which only a cell's style shows as a time.
    if (kind == CELL_TIME && time_parse(text) >= 0 && xml_attribute(cell, "s")) {
        add(cell, "v",
            g_ascii_dtostr(digits, sizeof digits, 1.0 * time_parse(text) / MINUTES_A_DAY));
    } else if (kind == CELL_NUMBER) {
        add(cell, "v", text);
    } else {
        set(cell, "t", "inlineStr");
        add(add(cell, "is", NULL), "t", text);
    }
}

static void write_cells(xmlNode *data, const CellEdit *edits, int count) {
    XlsxCursor rows = {data, data->children, -1}, cells = {0};
    for (int i = 0; i < count; i++) {
        const CellEdit *edit = &edits[i];
        g_autofree char *place =
            range_name((CellRange){edit->row, edit->column, edit->row, edit->column});
        if (!i || edit->row != edit[-1].row) {
            xmlNode *row = seek(&rows, "row", edit->row, place + strcspn(place, "123456789"));
            xmlUnsetProp(row, BAD_CAST "spans");
            cells = (XlsxCursor){row, row->children, -1};
        }
        write_cell(seek(&cells, "c", edit->column, place), edit->text, edit->kind);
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
    for (xmlNode *merge = child_of(merges, "mergeCell"), *next; merge; merge = next) {
        next = xml_find(merge->next, "mergeCell");
        const char *place = xml_attribute(merge, "ref");
        CellRange range;
        if (place && range_parse(place, &range) && is_written(range, edits, count)) {
            remove_node(merge);
            xmlUnsetProp(merges, BAD_CAST "count");
        }
    }
    if (merges && !child_of(merges, "mergeCell"))
        remove_node(merges);
}

static bool edit_sheet(Package *package, const CellEdit *edits, int count, GError **error) {
    g_autoptr(xmlDoc) document = package_load(package, edits->sheet->part, error);
    xmlNode *root = xmlDocGetRootElement(document);
    if (!child_of(root, "sheetData"))
        return document && package_fail(package, error);
    write_cells(child_of(root, "sheetData"), edits, count);
    unmerge(child_of(root, "mergeCells"), edits, count);
    package_store(package, edits->sheet->part, document);
    return true;
}

// Excel makes the chain of formulas again, and refuses one that names a cell with none.
static void drop_chain(xmlNode *list, const char *attribute) {
    for (xmlNode *item = xmlFirstElementChild(list), *next; item; item = next) {
        next = xmlNextElementSibling(item);
        const char *part = xml_attribute(item, attribute);
        if (part && g_str_has_suffix(part, "calcChain.xml"))
            remove_node(item);
    }
}

static void add_sheet(Package *package, const Worksheet *sheet, xmlNode *sheets,
                      xmlNode *relationships, xmlNode *types) {
    guint64 last = 0;
    for (xmlNode *old = xmlFirstElementChild(sheets); old; old = xmlNextElementSibling(old))
        if (xml_attribute(old, "sheetId"))
            last = MAX(last, g_ascii_strtoull(xml_attribute(old, "sheetId"), NULL, 10));
    g_autofree char *id = g_strdup_printf("tacit%" G_GUINT64_FORMAT, last + 1);
    g_autofree char *part = g_strdup_printf("/xl/worksheets/%s.xml", id);
    xmlNode *node = add(sheets, "sheet", NULL);
    set(node, "name", sheet->name);
    set(node, "sheetId", id + strlen("tacit"));
    xmlSetNsProp(node, xmlNewNs(node, BAD_CAST OFFICE_RELATIONSHIPS, BAD_CAST "r"), BAD_CAST "id",
                 BAD_CAST id);
    node = add(relationships, "Relationship", NULL);
    set(node, "Id", id);
    set(node, "Type", OFFICE_RELATIONSHIPS "/worksheet");
    set(node, "Target", part + strlen("/xl/"));
    node = add(types, "Override", NULL);
    set(node, "PartName", part);
    set(node, "ContentType",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml");

    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(CellEdit));
    for (int i = 0; i < sheet->rows * sheet->columns; i++)
        g_array_append_vals(cells,
                            &(CellEdit){sheet, i / sheet->columns, i % sheet->columns,
                                        sheet->cells[i].text, sheet->cells[i].kind},
                            1);
    g_autoptr(xmlDoc) document = xmlNewDoc(NULL);
    xmlNode *root = xmlNewDocNode(document, NULL, BAD_CAST "worksheet", NULL);
    xmlDocSetRootElement(document, root);
    xmlSetNs(root, xmlNewNs(root, sheets->ns ? sheets->ns->href : NULL, NULL));
    node = add(root, "sheetFormatPr", NULL);
    set(node, "defaultColWidth", "12");
    set(node, "defaultRowHeight", "15");
    write_cells(add(root, "sheetData", NULL), (const CellEdit *)cells->data, (int)cells->len);
    package_store(package, part + 1, document);
}

bool xlsx_edit(Package *package, const GArray *edits, const Worksheet *added, GError **error) {
    const CellEdit *all = (const CellEdit *)edits->data;
    for (guint first = 0, end = 0; first < edits->len; first = end) {
        while (end < edits->len && all[end].sheet == all[first].sheet)
            end++;
        if (!edit_sheet(package, all + first, (int)(end - first), error))
            return false;
    }
    g_autoptr(xmlDoc) book = package_load(package, BOOK, error);
    g_autoptr(xmlDoc) relationships = book ? package_load(package, RELATIONSHIPS, error) : NULL;
    g_autoptr(xmlDoc) types = relationships ? package_load(package, TYPES, error) : NULL;
    xmlNode *root = xmlDocGetRootElement(book);
    if (!types || !child_of(root, "sheets"))
        return types && package_fail(package, error);
    g_hash_table_remove(package->parts, "xl/calcChain.xml");
    drop_chain(xmlDocGetRootElement(relationships), "Target");
    drop_chain(xmlDocGetRootElement(types), "PartName");
    if (child_of(root, "calcPr"))
        set(child_of(root, "calcPr"), "fullCalcOnLoad", "1");
    if (added)
        add_sheet(package, added, child_of(root, "sheets"), xmlDocGetRootElement(relationships),
                  xmlDocGetRootElement(types));
    package_store(package, BOOK, book);
    package_store(package, RELATIONSHIPS, relationships);
    package_store(package, TYPES, types);
    return true;
}
