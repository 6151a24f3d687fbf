// Cells, named by their table and their keys.
#include "reader/link/scan.h"

#include <string.h>

#include "model/error.h"

static int add_cell(Scan *scan, VarId variable, int length) {
    return scan_add(scan, (Word){"alice", .tag = TAG_THING, .sense = SENSE_CELL, .value = variable},
                    length);
}

// The place on `axis` of the key at `*at`, which moves past it; or -1.
static int read_key(const Scan *scan, const TextToken **at, const ValueSet *axis) {
    const TextToken *token = *at;
    if (!axis->enum_type) {
        bool negative = g_str_equal(token->text, "-");
        if (token[negative].kind != TOKEN_DIGITS)
            return -1;
        *at += negative + 1;
        int64_t number = g_ascii_strtoll(token[negative].text, NULL, 10);
        return set_position(axis, negative ? -number : number);
    }
    g_autoptr(GString) key = g_string_new(NULL);
    for (; !token_is_end(*at) && !is_among((*at)->text, ", ] )"); (*at)++)
        g_string_append(key, (*at)->kind == TOKEN_SIGN ? "" : (*at)->text);
    const Name *name = lexicon_find(scan->linker->lexicon, key->str, SPELLING_KEY);
    bool fits = name && name->word.sense == SENSE_MEMBER &&
                name->word.dimension->set->enum_type == axis->enum_type;
    return fits ? set_position(axis, name->word.value) : -1;
}

int read_cell(Scan *scan, const Table *table, int length) {
    const TextToken *at = scan->at + length;
    bool bracket =
        g_str_equal(at->text, "[") || (g_str_equal(at->text, "(") && (at->joined || !length));
    bool letter = length == 1 && strlen(scan->at->text) == 1 && table->axis_count == 1;
    if (!bracket && !(at->joined && g_str_equal(at->text, "_")) &&
        !(at->kind == TOKEN_DIGITS && (at->joined || letter)))
        return 0;
    int positions[MAX_AXES];
    bool found = true;
    for (int a = 0; a < table->axis_count; a++) {
        while (is_among(at->text, "[ ( _ , ] {"))
            at++;
        positions[a] = read_key(scan, &at, table->axes[a]);
        found &= positions[a] >= 0;
    }
    at += bracket && is_among(at->text, "] )");
    length = (int)(at - scan->at);
    if (found)
        return add_cell(scan, table_cell(table, positions), length);
    g_set_error(&scan->error, TACIT_ERROR, ERROR_INPUT, "\"%.*s\" is not a cell of %s.",
                (int)(at[-1].end - scan->at->start), scan->at->start, table->name);
    return length;
}

static const Table *first_grid(const Schema *schema) {
    for (guint i = 0; i < schema->tables->len; i++) {
        const TableSchema *table = schema->tables->pdata[i];
        if (table->grid)
            return table->table;
    }
    return NULL;
}

// "row 3", "the third column" or "c2" at `*at`, which moves past it. It sets places[0] or [1].
static bool read_line(const TextToken **at, int *places) {
    const TextToken *token = *at;
    bool noun_first = is_among(token->text, "row r column col c");
    Numeral number = numeral_read(token + noun_first);
    if (!noun_first && g_str_equal(token->text, "last"))
        number = (Numeral){1, -1, .ordinal = true};
    const TextToken *noun = noun_first ? token : token + number.length;
    if (!number.length || number.ordinal == noun_first || number.value > MAX_VARIABLES ||
        !is_among(noun->text, "row r column col c"))
        return false;
    places[*noun->text == 'c'] = (int)number.value;
    *at += number.length + 1;
    return true;
}

int read_coordinates(Scan *scan) {
    const Table *grid = first_grid(scan->linker->problem->schema);
    const TextToken *at = scan->at;
    if (grid && g_str_equal(at->text, "(") && at[1].kind == TOKEN_DIGITS &&
        g_str_equal(at[2].text, ",") && at[3].kind == TOKEN_DIGITS && g_str_equal(at[4].text, ")"))
        return read_cell(scan, grid, 0);
    int places[2] = {0};
    if (is_among(at->text, "top upper bottom lower")) {
        const TextToken *side = at + 1 + g_str_equal(at[1].text, "-");
        if (!is_among(side->text, "left right") || !is_among(side[1].text, "corner cell square"))
            return 0;
        places[0] = is_among(at->text, "top upper") ? 1 : -1;
        places[1] = g_str_equal(side->text, "left") ? 1 : -1;
        at = side + 2;
    } else if (read_line(&at, places)) {
        while (is_among(at->text, ", of in the"))
            at++;
        read_line(&at, places);
    }
    if (!places[0] || !places[1])
        return 0;
    g_autofree char *key = g_strdup_printf("r%dc%d", places[0], places[1]);
    const Name *lone = lexicon_find(scan->linker->lexicon, key, SPELLING_KEY);
    if (lone || !grid)
        return lone ? scan_add(scan, lone->word, (int)(at - scan->at)) : 0;
    for (int a = 0; a < 2; a++) {
        places[a] =
            places[a] < 0 ? grid->axes[a]->size - 1 : set_position(grid->axes[a], places[a]);
        if (places[a] < 0)
            return 0;
    }
    return add_cell(scan, table_cell(grid, places), (int)(at - scan->at));
}
