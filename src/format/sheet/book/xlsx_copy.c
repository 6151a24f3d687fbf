// Copies a worksheet of an .xlsx file with more or fewer rows and columns. Styles, widths, merged
// ranges and formulas follow, as when lines are inserted and deleted by hand.
#include "format/sheet/book/package.h"

#include "format/sheet/arena.h"
#include <string.h>

enum {
    LAST_COLUMN = 16383,
    LAST_ROW = 1048575,
};

#define PLACE "(\\$?)([A-Z]{1,3})(\\$?)([0-9]{1,7})"
// A string, or a reference with its worksheet.
#define REFERENCE                                                                                  \
    "\"[^\"]*\"|(?<![\\w.$])((?:'[^']*')+!|[\\w.]+!|)" PLACE "(?::" PLACE ")?(?![\\w(])"

typedef struct {
    Arena *arena;
    const SheetCopy *copy; // NULL to move every relative reference by `shift`
    GRegex *references;
    int shift[2]; // how far the formula's own cell has come
    bool moved[2];
} Rewriter;

// Where a range that starts at this line starts in the copy.
static int new_start(const LineChange *change, int line) {
    return line < change->first   ? line
           : line <= change->last ? change->first + change->before[line - change->first]
                                  : line + change->count - (change->last - change->first + 1);
}

static int new_line(const Rewriter *rewriter, int side, int line, bool absolute, bool is_end) {
    const LineChange *change = rewriter->copy ? &rewriter->copy->sides[side] : NULL;
    if (!change)
        return absolute ? line : line + rewriter->shift[side];
    if (rewriter->moved[side] && !absolute && line >= change->first && line <= change->last)
        return line + rewriter->shift[side];
    return MIN(is_end ? new_start(change, line + 1) - 1 : new_start(change, line),
               side ? LAST_COLUMN : LAST_ROW);
}

static gboolean rewrite_reference(const GMatchInfo *match, GString *out, void *data) {
    const Rewriter *rewriter = data;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    if (*parts[0] == '"' || (*parts[1] && rewriter->copy)) {
        g_string_append(out, parts[0]);
        return false;
    }
    bool is_range = g_strv_length(parts) > 6;
    char **places[] = {parts + 2, parts + (is_range ? 6 : 2)};
    int lines[2][2];
    for (int end = 0; end < 2; end++) {
        const char *letters = places[end][1];
        int row = (int)g_ascii_strtoll(places[end][3], NULL, 10) - 1;
        lines[end][0] = new_line(rewriter, 0, row, *places[end][2], end && is_range);
        lines[end][1] =
            new_line(rewriter, 1, column_parse(&letters), *places[end][0], end && is_range);
    }
    if (MIN(lines[0][0], lines[0][1]) < 0 || lines[1][0] < lines[0][0] ||
        lines[1][1] < lines[0][1]) {
        g_string_append(out, "#REF!");
        return false;
    }
    for (int end = 0; end <= is_range; end++) {
        g_autofree char *column = column_name(lines[end][1]);
        g_string_append_printf(out, "%s%s%s%s%d", end ? ":" : parts[1], places[end][0], column,
                               places[end][2], lines[end][0] + 1);
    }
    return false;
}

static const char *rewrite(const Rewriter *rewriter, const char *text) {
    char *result = g_regex_replace_eval(rewriter->references, text, -1, 0, 0, rewrite_reference,
                                        (void *)rewriter, NULL);
    return result ? arena_take(rewriter->arena, result) : text;
}

static const char *content(const xmlNode *node) {
    return node->children && node->children->content ? (const char *)node->children->content : "";
}

static void set_content(xmlNode *node, const char *text) {
    xmlNodeSetContent(node, NULL);
    xmlNodeAddContent(node, BAD_CAST text);
}

// The children of that name by their index, which is also listed in `indexes`.
static GHashTable *index_lines(Arena *arena, xmlNode *parent, const char *name, Ints *indexes) {
    GHashTable *nodes =
        arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    int index = -1;
    for (xmlNode *node = xml_child(parent, name); node; node = xml_find(node->next, name)) {
        index = xlsx_index(node, index);
        g_hash_table_insert(nodes, GINT_TO_POINTER(index), node);
        ints_add(indexes, index);
    }
    return nodes;
}

typedef struct {
    const char *formula;
    int row, column;
} SharedFormula;

// Cells may share one formula, whose own cell the copy might lack.
static void unshare_formulas(Rewriter rewriter, xmlNode *data) {
    g_autoptr(GHashTable) shared = g_hash_table_new(g_str_hash, g_str_equal);
    int r = -1;
    for (xmlNode *row = xml_child(data, "row"); row; row = xml_find(row->next, "row")) {
        int c = -1;
        r = xlsx_index(row, r);
        for (xmlNode *cell = xml_child(row, "c"); cell; cell = xml_find(cell->next, "c")) {
            xmlNode *formula = xml_child(cell, "f");
            const char *id = formula ? xml_attribute(formula, "si") : NULL;
            c = xlsx_index(cell, c);
            if (!id)
                continue;
            SharedFormula *first = g_hash_table_lookup(shared, id);
            if (!first) {
                first = arena_array(rewriter.arena, SharedFormula, 1);
                *first =
                    (SharedFormula){arena_printf(rewriter.arena, "%s", content(formula)), r, c};
                g_hash_table_insert(shared, (void *)arena_printf(rewriter.arena, "%s", id), first);
            }
            rewriter.shift[0] = r - first->row;
            rewriter.shift[1] = c - first->column;
            set_content(formula, rewrite(&rewriter, first->formula));
            while (formula->properties)
                xmlRemoveProp(formula->properties);
        }
    }
}

// The lines of the copy that have a node, given those of the original.
static Ints *new_lines(Arena *arena, const LineChange *change, const Ints *old) {
    Ints *lines = arena_ints(arena);
    for (int i = 0; i < old->count; i++)
        if (old->at[i] < change->first)
            ints_add(lines, old->at[i]);
    for (int i = 0; i < change->count; i++)
        ints_add(lines, change->first + i);
    for (int i = 0; i < old->count; i++)
        if (old->at[i] > change->last)
            ints_add(lines, new_start(change, old->at[i]));
    return lines;
}

static xmlNode *append_clone(xmlNode *parent, xmlNode *node, bool deep) {
    xmlNode *clone = xmlNewChild(parent, node->ns, node->name, NULL);
    clone->properties = xmlCopyPropList(clone, node->properties);
    if (deep && node->children && node->children->type == XML_TEXT_NODE && !node->children->next)
        xmlNodeAddContent(clone, node->children->content);
    for (xmlNode *child = xmlFirstElementChild(node); deep && child;
         child = xmlNextElementSibling(child))
        append_clone(clone, child, true);
    return clone;
}

static void copy_cell(Rewriter rewriter, xmlNode *row, xmlNode *old, CellOrigin origin,
                      const int place[2]) {
    xmlNode *cell = append_clone(row, old, !origin.is_blank), *formula = xml_child(cell, "f");
    g_autofree char *name = range_name((CellRange){place[0], place[1], place[0], place[1]});
    xml_set(cell, "r", name);
    if (origin.is_blank)
        xmlUnsetProp(cell, BAD_CAST "t");
    for (int side = 0; side < 2; side++) {
        const LineChange *change = &rewriter.copy->sides[side];
        rewriter.shift[side] = place[side] - origin.lines[side];
        rewriter.moved[side] =
            origin.lines[side] >= change->first && origin.lines[side] <= change->last;
    }
    if (formula)
        set_content(formula, rewrite(&rewriter, content(formula)));
    if (formula && xml_attribute(formula, "ref"))
        xml_set(formula, "ref", rewrite(&rewriter, xml_attribute(formula, "ref")));
}

static void copy_cells(Rewriter rewriter, xmlNode *old_data) {
    Arena *arena = rewriter.arena;
    const SheetCopy *copy = rewriter.copy;
    xmlNode *data = xmlAddNextSibling(
        old_data, xmlNewDocNode(old_data->doc, old_data->ns, old_data->name, NULL));
    Ints *old_rows = arena_ints(arena), *old_columns = arena_ints(arena);
    GHashTable *row_nodes = index_lines(arena, old_data, "row", old_rows);
    g_autoptr(GHashTable) cell_nodes = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < old_rows->count; i++) {
        xmlNode *row = g_hash_table_lookup(row_nodes, GINT_TO_POINTER(old_rows->at[i]));
        Ints *present = arena_ints(arena);
        g_hash_table_insert(cell_nodes, GINT_TO_POINTER(old_rows->at[i]),
                            index_lines(arena, row, "c", present));
        for (int c = 0; c < present->count; c++)
            if (present->at[c] <= copy->sheet->columns)
                ints_insert(old_columns, present->at[c]);
    }
    const Ints *rows = new_lines(arena, &copy->sides[0], old_rows),
               *columns = new_lines(arena, &copy->sides[1], old_columns);
    for (int r = 0; r < rows->count; r++) {
        int model = copy_origin(copy, rows->at[r], 0).lines[0];
        xmlNode *old = g_hash_table_lookup(row_nodes, GINT_TO_POINTER(model));
        xmlNode *row = old ? append_clone(data, old, false) : xml_add(data, "row", NULL);
        xml_set(row, "r", arena_printf(arena, "%d", rows->at[r] + 1));
        xmlUnsetProp(row, BAD_CAST "spans");
        for (int c = 0;
             c < columns->count && rows->at[r] <= copy->sheet->rows + copy->sides[0].count; c++) {
            CellOrigin origin = copy_origin(copy, rows->at[r], columns->at[c]);
            GHashTable *cells = g_hash_table_lookup(cell_nodes, GINT_TO_POINTER(origin.lines[0]));
            old = cells ? g_hash_table_lookup(cells, GINT_TO_POINTER(origin.lines[1])) : NULL;
            if (old)
                copy_cell(rewriter, row, old, origin, (int[]){rows->at[r], columns->at[c]});
        }
    }
    xml_remove(old_data);
}

// False if the columns have gone.
static bool move_width(const Rewriter *rewriter, xmlNode *width) {
    int ends[2];
    for (int end = 0; end < 2; end++) {
        const char *key = end ? "max" : "min", *old = xml_attribute(width, key);
        int column = (int)MIN(g_ascii_strtoull(old ? old : "1", NULL, 10), LAST_COLUMN + 1) - 1;
        ends[end] = new_line(rewriter, 1, column, true, end);
        xml_set(width, key, arena_printf(rewriter->arena, "%d", ends[end] + 1));
    }
    return ends[0] <= ends[1];
}

// False if it is to go: its cells have, or it needs a file of the original's, as pictures do.
static bool move_setting(const Rewriter *rewriter, xmlNode *node) {
    const char *name = (const char *)node->name;
    if (g_str_equal(name, "sheetData"))
        return true;
    if (g_str_equal(name, "col"))
        return move_width(rewriter, node);
    if (g_str_equal(name, "pageSetup") && xmlHasProp(node, BAD_CAST "id"))
        xmlRemoveProp(xmlHasProp(node, BAD_CAST "id"));
    if (xml_attribute(node, "id") || g_str_equal(name, "extLst") || g_str_equal(name, "selection"))
        return false;
    xmlUnsetProp(node, BAD_CAST "tabSelected");
    xmlUnsetProp(node, BAD_CAST "codeName");
    xmlUnsetProp(node, BAD_CAST "count");
    const char *key = xml_attribute(node, "ref") ? "ref" : "sqref";
    if (xml_attribute(node, key))
        xml_set(node, key, rewrite(rewriter, xml_attribute(node, key)));
    if (g_str_has_prefix(name, "formula"))
        set_content(node, rewrite(rewriter, content(node)));
    bool had_children = xmlFirstElementChild(node);
    for (xmlNode *child = xmlFirstElementChild(node), *next; child; child = next) {
        next = xmlNextElementSibling(child);
        if (!move_setting(rewriter, child))
            xml_remove(child);
    }
    if (xml_attribute(node, key) && strchr(xml_attribute(node, key), '#'))
        return false;
    return !had_children || xmlFirstElementChild(node) || g_str_equal(name, "sheetView");
}

xmlDoc *xlsx_copy(const Package *package, const SheetCopy *copy, GError **error) {
    g_autoptr(xmlDoc) document = package_load(package, copy->sheet->part, error);
    xmlNode *root = xmlDocGetRootElement(document), *data = xml_child(root, "sheetData");
    if (!data) {
        if (document)
            package_fail(package, error);
        return NULL;
    }
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GRegex) references = g_regex_new(REFERENCE, 0, 0, NULL);
    Rewriter rewriter = {arena, .references = references};
    unshare_formulas(rewriter, data);
    rewriter.copy = copy;
    copy_cells(rewriter, data);
    move_setting(&rewriter, root);
    return g_steal_pointer(&document);
}
