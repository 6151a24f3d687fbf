// A zip archive of XML files, as .xlsx and .ods are, and the readers and editors of each.
#pragma once

#include "format/sheet/book/workbook.h"
#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

typedef struct {
    const char *path;
    GPtrArray *names;  // in the archive's order
    GHashTable *parts; // name to GBytes
} Package;

// Fails past MAX_UNPACKED_SIZE.
Package *package_open(const char *path, GBytes *bytes, GError **error);
void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)
GBytes *package_part(const Package *package, const char *name);
GBytes *package_save(const Package *package, GError **error);
// Sets the error of a damaged file. Returns false.
bool package_fail(const Package *package, GError **error);

typedef struct {
    const char *name; // without its prefix
    int attribute_count;
    const xmlChar **attributes;
    GStringChunk *strings;
} XmlTag;

// "" when there is none. It lasts until the callback returns.
const char *tag_text(const XmlTag *tag, const char *attribute);
int tag_number(const XmlTag *tag, const char *attribute, int otherwise);

typedef struct {
    void (*start)(void *data, const XmlTag *tag);
    void (*end)(void *data, const char *name); // may be NULL
    GString *text;                             // gathers the characters; may be NULL
    void *data;
} XmlVisitor;

// Streams through a part. A missing part has no elements. A DTD is refused, so no entity is read.
bool package_walk(const Package *package, const char *name, XmlVisitor visitor, GError **error);

// For editing a part as a tree.
xmlDoc *package_load(const Package *package, const char *name, GError **error);
void package_store(Package *package, const char *name, xmlDoc *document);
// The first element of that name from `node` on, among its siblings. `node` may be NULL.
xmlNode *xml_find(xmlNode *node, const char *name);
xmlNode *xml_child(xmlNode *parent, const char *name);
// NULL when there is none. It stays with the node.
const char *xml_attribute(const xmlNode *node, const char *name);
void xml_set(xmlNode *node, const char *attribute, const char *text);
// A last child, in its parent's namespace. `text` may be NULL.
xmlNode *xml_add(xmlNode *parent, const char *name, const char *text);
void xml_remove(xmlNode *node);

bool xlsx_read(Workbook *book, const Package *package, GError **error);
bool ods_read(Workbook *book, const Package *package, GError **error);
// `edits` are in the order of their worksheets, rows and columns.
bool xlsx_edit(Package *package, const GArray *edits, const Worksheet *added, GError **error);
bool xlsx_add_copy(Package *package, const SheetCopy *copy, const GArray *edits, GError **error);
xmlDoc *xlsx_copy(const Package *package, const SheetCopy *copy, GError **error);
// Of a row or a cell, which may leave it out if it is the next after `before`.
int xlsx_index(const xmlNode *node, int before);
bool ods_edit(Package *package, const Workbook *book, const GArray *edits, const Worksheet *added,
              GError **error);

// Spreadsheets count days from 30 December 1899, which is this day to g_date_get_julian.
enum {
    SERIAL_EPOCH = 693594
};
