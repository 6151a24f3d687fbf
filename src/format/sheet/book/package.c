#include "format/sheet/book/package.h"

#include "model/error.h"
#include <archive.h>
#include <archive_entry.h>
#include <libxml/parser.h>
#include <string.h>

enum {
    CHUNK = 1 << 16,
    MAX_PARTS = 10000,
    ATTRIBUTE_FIELDS = 5, // libxml2's: name, prefix, URI, start and end of the value
    XML_OPTIONS = XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_NOERROR | XML_PARSE_NOWARNING,
};

typedef struct archive ZipReader;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZipReader, archive_free)

bool package_fail(const Package *package, GError **error) {
    g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                "%s: the workbook is damaged; open it in your spreadsheet and save it again",
                package->path);
    return false;
}

static bool fail_size(const Package *package, GError **error) {
    g_set_error(
        error, TACIT_ERROR, ERROR_LIMIT,
        "%s: the workbook unpacks to more than %d MB; save the worksheet that you need as a "
        "workbook of its own",
        package->path, MAX_UNPACKED_SIZE >> 20);
    return false;
}

static bool unpack_part(Package *package, ZipReader *zip, const char *name, gint64 *room,
                        GError **error) {
    g_autoptr(GByteArray) part = g_byte_array_new();
    for (la_ssize_t got = 1; got > 0;) {
        guint length = part->len;
        g_byte_array_set_size(part, length + CHUNK);
        got = archive_read_data(zip, part->data + length, CHUNK);
        if (got < 0)
            return package_fail(package, error);
        g_byte_array_set_size(part, length + got);
        if ((*room -= got) < 0)
            return fail_size(package, error);
    }
    g_ptr_array_add(package->names, g_strdup(name));
    g_hash_table_insert(package->parts, g_strdup(name), g_bytes_new(part->data, part->len));
    return true;
}

// Without `unpack` it only adds up the sizes that the archive states.
static bool scan(Package *package, GBytes *bytes, bool unpack, GError **error) {
    g_autoptr(ZipReader) zip = archive_read_new();
    archive_read_support_format_zip_seekable(zip);
    if (archive_read_open_memory(zip, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
        return package_fail(package, error);
    gint64 room = MAX_UNPACKED_SIZE;
    struct archive_entry *entry;
    for (int count = 0, status; (status = archive_read_next_header(zip, &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN || ++count > MAX_PARTS)
            return package_fail(package, error);
        const char *name = archive_entry_pathname(entry);
        if (!unpack && (room -= CLAMP(archive_entry_size(entry), 0, G_MAXINT)) < 0)
            return fail_size(package, error);
        if (unpack && name && archive_entry_filetype(entry) != AE_IFDIR &&
            !unpack_part(package, zip, name, &room, error))
            return false;
    }
    return true;
}

Package *package_open(const char *path, GBytes *bytes, GError **error) {
    xmlInitParser();
    g_autoptr(Package) package = g_new(Package, 1);
    *package = (Package){
        path, g_ptr_array_new_with_free_func(g_free),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref)};
    return scan(package, bytes, false, error) && scan(package, bytes, true, error)
               ? g_steal_pointer(&package)
               : NULL;
}

void package_free(Package *package) {
    if (!package)
        return;
    g_ptr_array_unref(package->names);
    g_hash_table_unref(package->parts);
    g_free(package);
}

GBytes *package_part(const Package *package, const char *name) {
    return g_hash_table_lookup(package->parts, name);
}

static la_ssize_t append_bytes(struct archive *zip G_GNUC_UNUSED, void *out, const void *bytes,
                               size_t size) {
    g_byte_array_append(out, bytes, size);
    return (la_ssize_t)size;
}

static guint32 read_number(const guint8 *bytes, int size) {
    return size ? bytes[0] | read_number(bytes + 1, size - 1) << 8 : 0;
}

static void lower_offset(guint8 *bytes, guint32 amount) {
    guint32 offset = GUINT32_TO_LE(read_number(bytes, 4) - amount);
    memcpy(bytes, &offset, sizeof offset);
}

// libarchive puts each part's checksum and sizes in a descriptor after it, and newer LibreOffice
// refuses that for a stored part. This moves those of a stored first part into its header.
static void drop_first_descriptor(GByteArray *zip) {
    enum {
        FLAGS = 6,
        METHOD = 8,
        SUMS = 14,
        SUMS_SIZE = 12,
        NAME_SIZE = 26,
        HEADER = 30
    };
    enum {
        ENTRY_FLAGS = 8,
        ENTRY_SIZE = 20,
        ENTRY_LENGTHS = 28,
        ENTRY_OFFSET = 42,
        ENTRY = 46
    };
    enum {
        END_OFFSET = 16,
        END = 22,
        DESCRIPTOR = 16,
        HAS_DESCRIPTOR = 8
    };
    guint8 *header = zip->data, *end = zip->data + zip->len - END;
    if (read_number(header + METHOD, 2) || !(header[FLAGS] & HAS_DESCRIPTOR))
        return;
    guint8 *first = zip->data + read_number(end + END_OFFSET, 4);
    guint descriptor = HEADER + read_number(header + NAME_SIZE, 2) +
                       read_number(header + NAME_SIZE + 2, 2) + read_number(first + ENTRY_SIZE, 4);
    memcpy(header + SUMS, header + descriptor + DESCRIPTOR - SUMS_SIZE, SUMS_SIZE);
    header[FLAGS] &= ~HAS_DESCRIPTOR;
    first[ENTRY_FLAGS] &= ~HAS_DESCRIPTOR;
    for (guint8 *entry = first; entry < end;) {
        if (entry != first)
            lower_offset(entry + ENTRY_OFFSET, DESCRIPTOR);
        const guint8 *lengths = entry + ENTRY_LENGTHS; // of the name, the extras and the comment
        entry += ENTRY + read_number(lengths, 2) + read_number(lengths + 2, 2) +
                 read_number(lengths + 4, 2);
    }
    lower_offset(end + END_OFFSET, DESCRIPTOR);
    g_byte_array_remove_range(zip, descriptor, DESCRIPTOR);
}

GBytes *package_save(const Package *package, GError **error) {
    g_autoptr(GByteArray) out = g_byte_array_new();
    g_autoptr(ZipReader) zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    bool written = archive_write_open(zip, out, NULL, append_bytes, NULL) == ARCHIVE_OK;
    for (guint i = 0; written && i < package->names->len; i++) {
        const char *name = package->names->pdata[i];
        GBytes *part = package_part(package, name);
        if (!part)
            continue;
        // OpenDocument wants its type readable in the raw bytes.
        (g_str_equal(name, "mimetype") ? archive_write_zip_set_compression_store
                                       : archive_write_zip_set_compression_deflate)(zip);
        size_t size = g_bytes_get_size(part);
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, name);
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, (la_int64_t)size);
        written = archive_write_header(zip, entry) >= ARCHIVE_WARN &&
                  (!size || archive_write_data(zip, g_bytes_get_data(part, NULL), size) >= 0);
        archive_entry_free(entry);
    }
    if (written && archive_write_close(zip) == ARCHIVE_OK) {
        drop_first_descriptor(out);
        return g_bytes_new(out->data, out->len);
    }
    g_set_error(error, TACIT_ERROR, ERROR_STORE, "%s: cannot pack the workbook: %s", package->path,
                archive_error_string(zip));
    return NULL;
}

// ---- XML ----

const char *tag_text(const XmlTag *tag, const char *attribute) {
    for (int i = 0; i < tag->attribute_count; i++) {
        const xmlChar **fields = tag->attributes + i * ATTRIBUTE_FIELDS;
        if (g_str_equal((const char *)fields[0], attribute))
            return g_string_chunk_insert_len(tag->strings, (const char *)fields[3],
                                             fields[4] - fields[3]);
    }
    return "";
}

int tag_number(const XmlTag *tag, const char *attribute, int otherwise) {
    gint64 number;
    return g_ascii_string_to_signed(tag_text(tag, attribute), 10, 0, MAX_CELLS, &number, NULL)
               ? (int)number
               : otherwise;
}

typedef struct {
    XmlVisitor visitor;
    xmlParserCtxt *parser;
    GStringChunk *strings;
    bool refused;
} XmlWalk;

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix G_GNUC_UNUSED,
                     const xmlChar *uri G_GNUC_UNUSED, int space_count G_GNUC_UNUSED,
                     const xmlChar **spaces G_GNUC_UNUSED, int count, int defaults G_GNUC_UNUSED,
                     const xmlChar **attributes) {
    const XmlWalk *walk = data;
    if (walk->visitor.start)
        walk->visitor.start(walk->visitor.data,
                            &(XmlTag){(const char *)name, count, attributes, walk->strings});
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix G_GNUC_UNUSED,
                   const xmlChar *uri G_GNUC_UNUSED) {
    const XmlWalk *walk = data;
    if (walk->visitor.end)
        walk->visitor.end(walk->visitor.data, (const char *)name);
}

static void on_text(void *data, const xmlChar *text, int length) {
    const XmlWalk *walk = data;
    if (walk->visitor.text)
        g_string_append_len(walk->visitor.text, (const char *)text, length);
}

static void on_doctype(void *data, const xmlChar *name G_GNUC_UNUSED,
                       const xmlChar *public_id G_GNUC_UNUSED,
                       const xmlChar *system_id G_GNUC_UNUSED) {
    XmlWalk *walk = data;
    walk->refused = true;
    xmlStopParser(walk->parser);
}

static void on_error(void *data G_GNUC_UNUSED, xmlError *error G_GNUC_UNUSED) {
}

bool package_walk(const Package *package, const char *name, XmlVisitor visitor, GError **error) {
    GBytes *part = package_part(package, name);
    if (!part)
        return true;
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .cdataBlock = on_text,
                             .internalSubset = on_doctype,
                             .serror = (xmlStructuredErrorFunc)on_error};
    g_autoptr(GStringChunk) strings = g_string_chunk_new(CHUNK);
    XmlWalk walk = {visitor, .strings = strings};
    walk.parser = xmlCreatePushParserCtxt(&handler, &walk, NULL, 0, NULL);
    xmlCtxtUseOptions(walk.parser, XML_OPTIONS);
    size_t size;
    const char *bytes = g_bytes_get_data(part, &size);
    for (size_t at = 0; at < size && walk.parser->wellFormed && !walk.refused; at += CHUNK) {
        xmlParseChunk(walk.parser, bytes + at, (int)MIN(size - at, CHUNK), at + CHUNK >= size);
        g_string_chunk_clear(strings);
    }
    bool read = size && walk.parser->wellFormed && !walk.refused;
    xmlFreeParserCtxt(walk.parser);
    return read || package_fail(package, error);
}

xmlDoc *package_load(const Package *package, const char *name, GError **error) {
    GBytes *part = package_part(package, name);
    if (!package_walk(package, name, (XmlVisitor){0}, error))
        return NULL;
    xmlDoc *document = part ? xmlReadMemory(g_bytes_get_data(part, NULL),
                                            (int)g_bytes_get_size(part), NULL, NULL, XML_OPTIONS)
                            : NULL;
    if (!document)
        package_fail(package, error);
    return document;
}

void package_store(Package *package, const char *name, xmlDoc *document) {
    xmlChar *text;
    int size;
    xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    if (g_hash_table_insert(package->parts, g_strdup(name), g_bytes_new(text, size)))
        g_ptr_array_add(package->names, g_strdup(name));
    xmlFree(text);
}

xmlNode *xml_find(xmlNode *node, const char *name) {
    while (node && (node->type != XML_ELEMENT_NODE || !g_str_equal((const char *)node->name, name)))
        node = node->next;
    return node;
}

const char *xml_attribute(const xmlNode *node, const char *name) {
    const xmlAttr *attribute = xmlHasProp(node, BAD_CAST name);
    return attribute && attribute->children ? (const char *)attribute->children->content : NULL;
}

xmlNode *xml_child(xmlNode *parent, const char *name) {
    return parent ? xml_find(parent->children, name) : NULL;
}

void xml_remove(xmlNode *node) {
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

void xml_set(xmlNode *node, const char *attribute, const char *text) {
    xmlSetProp(node, BAD_CAST attribute, BAD_CAST text);
}

xmlNode *xml_add(xmlNode *parent, const char *name, const char *text) {
    return xmlNewTextChild(parent, parent->ns, BAD_CAST name, BAD_CAST text);
}
