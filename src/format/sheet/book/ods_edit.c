// Changes cells of an .ods file in place. Equal rows and cells are stored once, with a count.
#include "format/sheet/book/package.h"

#include "model/calendar.h"
#include <string.h>

#define CONTENT "content.xml"
#define ROWS_REPEATED "number-rows-repeated"
#define COLUMNS_REPEATED "number-columns-repeated"

typedef struct {
    xmlNs *table, *office, *text;
} OdsSpaces;

// A walk along rows or cells.
typedef struct {
    xmlNode *parent, *node;
    int index; // of the first that `node` stands for
    const char *name, *repeats;
} OdsCursor;

static xmlNs *find_space(xmlNode *node, const char *name) {
    g_autofree char *uri = g_strdup_printf("urn:oasis:names:tc:opendocument:xmlns:%s:1.0", name);
    return xmlSearchNsByHref(node->doc, node, BAD_CAST uri);
}

static void unset(xmlNode *node, const char *name) {
    for (xmlAttr *attribute; (attribute = xmlHasProp(node, BAD_CAST name));)
        xmlRemoveProp(attribute);
}

static int count_of(const xmlNode *node, const char *attribute) {
    const char *text = xml_attribute(node, attribute);
    return text ? (int)MIN(g_ascii_strtoull(text, NULL, 10), MAX_CELLS) : 1;
}

static void set_count(xmlNode *node, const char *attribute, int count) {
    g_autofree char *digits = g_strdup_printf("%d", count);
    xmlSetNsProp(node, node->ns, BAD_CAST attribute, BAD_CAST digits);
}

// Leaves `node` standing for its first `count`, and returns the node of the rest.
static xmlNode *split(xmlNode *node, const char *repeats, int count) {
    xmlNode *rest = NULL;
    xmlDOMWrapCloneNode(NULL, node->doc, node, &rest, node->doc, node->parent, true, 0);
    set_count(rest, repeats, count_of(node, repeats) - count);
    set_count(node, repeats, count);
    return xmlAddNextSibling(node, rest);
}

static bool is_sought(const OdsCursor *cursor, const xmlNode *node) {
    return g_str_has_suffix((const char *)node->name, cursor->name);
}

// Rows may lie in groups and among the rows to print on every page.
static xmlNode *step(const OdsCursor *cursor, xmlNode *node) {
    xmlNode *next =
        node == cursor->parent || !is_sought(cursor, node) ? xmlFirstElementChild(node) : NULL;
    for (; !next && node != cursor->parent; node = node->parent)
        next = xmlNextElementSibling(node);
    return next;
}

// The row or cell with this index, on its own. Indexes must rise.
static xmlNode *seek(OdsCursor *cursor, int index) {
    for (;;) {
        if (!cursor->node) {
            cursor->node =
                xmlNewChild(cursor->parent, cursor->parent->ns, BAD_CAST cursor->name, NULL);
            set_count(cursor->node, cursor->repeats, index - cursor->index + 1);
        }
        bool sought = cursor->node != cursor->parent && is_sought(cursor, cursor->node);
        int count = sought ? count_of(cursor->node, cursor->repeats) : 0;
        if (cursor->index + count > index)
            break;
        cursor->index += count;
        cursor->node = step(cursor, cursor->node);
    }
    if (cursor->index < index)
        cursor->node = split(cursor->node, cursor->repeats, index - cursor->index);
    cursor->index = index;
    if (count_of(cursor->node, cursor->repeats) > 1)
        split(cursor->node, cursor->repeats, 1);
    return cursor->node;
}

static void write_cell(const OdsSpaces *spaces, xmlNode *cell, const char *text, CellKind kind) {
    static const char *const results[] = {"value-type", "value",         "date-value",
                                          "time-value", "boolean-value", "string-value"};
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
        unset(cell, results[i]);
    for (xmlNode *line; (line = xml_find(cell->children, "p"));) {
        xmlUnlinkNode(line);
        xmlFreeNode(line);
    }
    if (!text)
        return;
    unset(cell, "formula");
    unset(cell, "number-rows-spanned");
    unset(cell, "number-columns-spanned");
    xmlNodeSetName(cell, BAD_CAST "table-cell");
    if (!*text)
        return;
    int time = kind == CELL_TIME ? time_parse(text) : -1;
    g_autofree char *duration =
        g_strdup_printf("PT%02dH%02dM00S", time / MINUTES_AN_HOUR, time % MINUTES_AN_HOUR);
    xmlSetNsProp(cell, spaces->office, BAD_CAST "value-type",
                 BAD_CAST(time >= 0             ? "time"
                          : kind == CELL_NUMBER ? "float"
                                                : "string"));
    if (time >= 0 || kind == CELL_NUMBER)
        xmlSetNsProp(cell, spaces->office, BAD_CAST(time >= 0 ? "time-value" : "value"),
                     BAD_CAST(time >= 0 ? duration : text));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        xmlNewTextChild(cell, spaces->text, BAD_CAST "p", BAD_CAST * line);
}

static void edit_table(const OdsSpaces *spaces, xmlNode *table, const Worksheet *sheet,
                       const GArray *edits) {
    OdsCursor rows = {table, table, 0, "table-row", ROWS_REPEATED}, cells = {0};
    for (guint i = 0; i < edits->len; i++) {
        const CellEdit *edit = &g_array_index(edits, CellEdit, i);
        if (edit->sheet != sheet)
            continue;
        if (!cells.parent || edit->row != rows.index) {
            xmlNode *row = seek(&rows, edit->row);
            cells = (OdsCursor){row, row, 0, "table-cell", COLUMNS_REPEATED};
        }
        write_cell(spaces, seek(&cells, edit->column), edit->text, edit->kind);
    }
}

static void add_table(const OdsSpaces *spaces, xmlNode *last, const Worksheet *sheet) {
    xmlNode *table = xmlNewDocNode(last->doc, spaces->table, BAD_CAST "table", NULL);
    xmlAddNextSibling(last, table);
    xmlSetNsProp(table, spaces->table, BAD_CAST "name", BAD_CAST sheet->name);
    set_count(xmlNewChild(table, spaces->table, BAD_CAST "table-column", NULL), COLUMNS_REPEATED,
              sheet->columns);
    for (int r = 0; r < sheet->rows; r++) {
        xmlNode *row = xmlNewChild(table, spaces->table, BAD_CAST "table-row", NULL);
        for (int c = 0; c < sheet->columns; c++)
            write_cell(spaces, xmlNewChild(row, spaces->table, BAD_CAST "table-cell", NULL),
                       sheet_cell(sheet, r, c)->text, sheet_cell(sheet, r, c)->kind);
    }
}

bool ods_edit(Package *package, const Workbook *book, const GArray *edits, const Worksheet *added,
              GError **error) {
    static const char *const path[] = {"body", "spreadsheet", "table"};
    g_autoptr(xmlDoc) document = package_load(package, CONTENT, error);
    xmlNode *table = xmlDocGetRootElement(document), *last = NULL;
    for (size_t i = 0; table && i < G_N_ELEMENTS(path); i++)
        table = xml_find(table->children, path[i]);
    if (!table)
        return document && package_fail(package, error);
    OdsSpaces spaces = {table->ns, find_space(table, "office"), find_space(table, "text")};
    for (guint s = 0; table && s < book->sheets->len; s++, table = xml_find(table->next, "table"))
        edit_table(&spaces, last = table, book->sheets->pdata[s], edits);
    if (added && last)
        add_table(&spaces, last, added);
    package_store(package, CONTENT, document);
    return true;
}
