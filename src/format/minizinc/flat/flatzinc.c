#include "format/minizinc/flat/flatzinc.h"

#include "model/error.h"
#include <stdio.h>
#include <string.h>

// The text can be a hundred times the size of a file that people write, so it is not tokenized.
typedef struct {
    FlatZinc *flat;
    const char *at;
    GHashTable *names; // to FlatValue
    GString *word;
} Scanner;

static bool skip(Scanner *scanner, const char *sign) {
    scanner->at += strspn(scanner->at, " \t\r\n");
    bool found = strncmp(scanner->at, sign, strlen(sign)) == 0;
    scanner->at += found ? strlen(sign) : 0;
    return found;
}

// Valid until the next one.
static const char *scan_word(Scanner *scanner) {
    skip(scanner, "");
    g_string_truncate(scanner->word, 0);
    if (*scanner->at == '\'') {
        size_t length = 1 + strcspn(scanner->at + 1, "'");
        g_string_append_len(scanner->word, scanner->at, (gssize)length);
        scanner->at += length + (scanner->at[length] != '\0');
    }
    while (g_ascii_isalnum(*scanner->at) || *scanner->at == '_')
        g_string_append_c(scanner->word, *scanner->at++);
    return scanner->word->str;
}

static void *keep(Scanner *scanner, const void *data, size_t size) {
    void *block = g_memdup2(data, size);
    g_ptr_array_add(scanner->flat->blocks, block);
    return block;
}

static FlatValue scan_value(Scanner *scanner);

static FlatValue scan_items(Scanner *scanner, FlatKind kind, const char *close) {
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(FlatValue));
    while (!skip(scanner, close) && *scanner->at) {
        FlatValue item = scan_value(scanner);
        g_array_append_val(items, item);
        skip(scanner, ",");
    }
    FlatValue list = {kind, (int)items->len,
                      .items = keep(scanner, items->data, sizeof(FlatValue) * items->len)};
    if (kind == FLAT_SET) {
        list.number = list.count ? list.items[0].number : 1;
        list.max = list.count ? list.items[list.count - 1].number : 0;
    }
    return list;
}

static FlatValue scan_string(Scanner *scanner) {
    const char *start = scanner->at;
    while (*scanner->at && *scanner->at != '"')
        scanner->at += 1 + (*scanner->at == '\\' && scanner->at[1]);
    g_autofree char *escaped = g_strndup(start, scanner->at - start);
    g_autofree char *text = g_strcompress(escaped);
    skip(scanner, "\"");
    return (FlatValue){FLAT_STRING, .text = g_string_chunk_insert(scanner->flat->strings, text)};
}

static FlatValue scan_scalar(Scanner *scanner) {
    int sign = skip(scanner, "-") ? -1 : 1;
    const char *word = scan_word(scanner);
    if (g_ascii_isdigit(*word) && scanner->at[0] == '.' && scanner->at[1] != '.')
        return scanner->at++, scan_word(scanner), (FlatValue){.kind = FLAT_OTHER};
    if (g_ascii_isdigit(*word))
        return (FlatValue){.number = sign * MIN(g_ascii_strtoll(word, NULL, 10), TERM_HUGE)};
    if (g_str_equal(word, "infinity"))
        return (FlatValue){.number = sign * TERM_HUGE};
    if (g_str_equal(word, "true") || g_str_equal(word, "false"))
        return (FlatValue){.number = *word == 't'};
    const FlatValue *named = g_hash_table_lookup(scanner->names, word);
    scanner->at += !*word && *scanner->at;
    return named ? *named : (FlatValue){.kind = FLAT_OTHER};
}

static FlatValue scan_value(Scanner *scanner) {
    if (skip(scanner, "["))
        return scan_items(scanner, FLAT_ARRAY, "]");
    if (skip(scanner, "{"))
        return scan_items(scanner, FLAT_SET, "}");
    if (skip(scanner, "\""))
        return scan_string(scanner);
    FlatValue first = scan_scalar(scanner);
    if (skip(scanner, "("))
        scan_items(scanner, FLAT_OTHER, ")");
    if (!skip(scanner, ".."))
        return first;
    FlatValue last = scan_scalar(scanner);
    return (FlatValue){first.kind == FLAT_NUMBER ? FLAT_SET : FLAT_OTHER, .number = first.number,
                       .max = last.number};
}

static void scan_constraint(Scanner *scanner) {
    const char *name = g_string_chunk_insert_const(scanner->flat->strings, scan_word(scanner));
    skip(scanner, "(");
    FlatValue args = scan_items(scanner, FLAT_ARRAY, ")");
    if (!g_str_has_prefix(name, "tacit_probe_") || args.count != 2) {
        g_array_append_vals(scanner->flat->constraints,
                            &(FlatConstraint){name, args.count, args.items}, 1);
        return;
    }
    Probe probe = {args.items[1], g_str_has_suffix(name, "truths")};
    g_hash_table_insert(scanner->flat->probes, GINT_TO_POINTER(args.items[0].number),
                        keep(scanner, &probe, sizeof probe));
}

// What follows the colon. `variable` is NULL for an array or a parameter.
static void scan_declaration(Scanner *scanner, FlatVariable *variable) {
    FlatZinc *flat = scanner->flat;
    char *name = g_string_chunk_insert(flat->strings, scan_word(scanner));
    bool defined = false;
    while (skip(scanner, "::"))
        if (skip(scanner, "is_defined_var"))
            defined = true;
        else
            scan_value(scanner);
    bool given = skip(scanner, "=");
    FlatValue sides[] = {{FLAT_VARIABLE, .number = flat->variables->len},
                         given ? scan_value(scanner) : (FlatValue){.kind = FLAT_OTHER}};
    g_hash_table_insert(scanner->names, name, keep(scanner, &sides[!variable], sizeof(FlatValue)));
    if (!variable)
        return;
    variable->defined = defined || given;
    g_array_append_vals(flat->variables, variable, 1);
    if (given)
        g_array_append_vals(flat->constraints,
                            &(FlatConstraint){"int_eq", 2, keep(scanner, sides, sizeof sides)}, 1);
}

static bool scan_variable(Scanner *scanner, GError **error) {
    FlatVariable variable = {.domain = {FLAT_SET, .number = -TERM_HUGE, .max = TERM_HUGE}};
    bool set = skip(scanner, "set of");
    if ((variable.boolean = skip(scanner, "bool")))
        variable.domain = (FlatValue){FLAT_SET, .max = 1};
    else if (!skip(scanner, "int"))
        variable.domain = scan_value(scanner);
    if (set || variable.domain.kind != FLAT_SET) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s variables are not supported",
                    set ? "these set" : "float");
        return false;
    }
    skip(scanner, ":");
    scan_declaration(scanner, &variable);
    return true;
}

// Each item has a line of its own.
FlatZinc *flatzinc_read(const char *text, GError **error) {
    FlatZinc empty = {g_array_new(false, false, sizeof(FlatVariable)),
                      g_array_new(false, false, sizeof(FlatConstraint)),
                      g_hash_table_new(NULL, NULL), g_ptr_array_new_with_free_func(g_free),
                      g_string_chunk_new(BUFSIZ)};
    g_autoptr(FlatZinc) flat = g_memdup2(&empty, sizeof empty);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) word = g_string_new("");
    Scanner scanner = {flat, text, names, word};
    for (; !skip(&scanner, "solve "); scanner.at += strcspn(scanner.at, "\n")) {
        if (!*scanner.at) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "MiniZinc's FlatZinc is cut short");
            return NULL;
        }
        if (skip(&scanner, "constraint ")) {
            scan_constraint(&scanner);
        } else if (skip(&scanner, "var ")) {
            if (!scan_variable(&scanner, error))
                return NULL;
        } else if (!skip(&scanner, "%") && !skip(&scanner, "predicate ")) {
            scanner.at += strcspn(scanner.at, ":\n");
            if (skip(&scanner, ":"))
                scan_declaration(&scanner, NULL);
        }
    }
    return g_steal_pointer(&flat);
}

void flatzinc_free(FlatZinc *flat) {
    if (!flat)
        return;
    g_array_unref(flat->variables);
    g_array_unref(flat->constraints);
    g_hash_table_unref(flat->probes);
    g_ptr_array_unref(flat->blocks);
    g_string_chunk_free(flat->strings);
    g_free(flat);
}

const Probe *flatzinc_probe(const FlatZinc *flat, int number) {
    return g_hash_table_lookup(flat->probes, GINT_TO_POINTER(number));
}
