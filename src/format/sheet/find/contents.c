// What the cells hold: amounts, or labels, of which a cell may have several or be made of parts.
#include "format/sheet/find/found.h"

#include "format/sheet/spelling.h"
#include "model/naming.h"
#include <string.h>

enum {
    LARGEST_AMOUNT = 24, // numbers above it, few and far apart, are names
    SHORTEST_NAME = 3,
    LONGEST_LIST = 40,
    MOST_REMARKS = 5,
};

typedef struct {
    FoundTable *found;
    GPtrArray *data;    // const Datum *: each working text once
    GHashTable *counts; // of each datum
    int work;           // cells
    const Datum *rest;  // as the user gave it, or NULL
    const char *list_pattern, *part_separator;
    GHashTable *pieces; // a datum to its GPtrArray of data
} Contents;

static int count_of(const Contents *contents, const Datum *datum) {
    return tally_get(contents->counts, (gint64)GPOINTER_TO_SIZE(datum));
}

static double share(const Contents *contents, bool (*fits)(const Datum *datum)) {
    int count = 0;
    for (guint i = 0; i < contents->data->len; i++)
        count += fits(contents->data->pdata[i]) ? count_of(contents, contents->data->pdata[i]) : 0;
    return (double)count / MAX(contents->work, 1);
}

static bool is_whole(const Datum *datum) {
    return datum->whole;
}

static bool is_proper(const Datum *datum) {
    bool digits = strpbrk(datum->text, "0123456789") && datum->when.start == NO_TIME;
    return datum->kind == DATUM_TEXT && !digits && g_utf8_strlen(datum->text, -1) > 1 &&
           !datum->leave && !name_sort(datum->text);
}

static bool is_long_name(const Datum *datum) {
    return is_proper(datum) && g_utf8_strlen(datum->text, -1) >= SHORTEST_NAME &&
           !g_unichar_islower(g_utf8_get_char(datum->text)) &&
           !g_unichar_isupper(g_utf8_get_char(g_utf8_next_char(datum->text)));
}

static double share_of_labels(const FoundTable *found, const FoundField *field,
                              bool (*fits)(const Datum *datum)) {
    int count = 0;
    for (int i = 0; i < field_size(field); i++)
        count += fits(glossary_datum(found->glossary, field_label(field, i)->label));
    return (double)count / field_size(field);
}

static bool names_a_duty(const Datum *datum) {
    return name_sort(datum->text) > SORT_PERSON || datum->kind != DATUM_TEXT;
}

// ---- Amounts and people ----

static bool are_amounts(const Contents *contents) {
    double least = G_MAXDOUBLE, most = 0;
    for (guint i = 0; i < contents->data->len; i++) {
        least = MIN(least, ((const Datum *)contents->data->pdata[i])->number);
        most = MAX(most, ((const Datum *)contents->data->pdata[i])->number);
    }
    const FoundTable *found = contents->found;
    bool names = found_axis(found, FIELD_DAYS) >= 0 && most > LARGEST_AMOUNT &&
                 most - least > 4 * contents->data->len &&
                 2 * (int)contents->data->len <= contents->work &&
                 ((const SheetBlock *)found->blocks->pdata[0])->days_down;
    for (guint e = 0; e < found->entries->len; e++)
        names |= found_entry(found, e)->datum->off &&
                 found_entry(found, e)->datum->kind == DATUM_TEXT &&
                 g_unichar_isalpha(g_utf8_get_char(found_entry(found, e)->datum->text));
    return contents->work && share(contents, is_whole) == 1 && !names;
}

// People are either an axis or in the cells. Headings say which, or else the look of the words.
static bool are_people(const Contents *contents) {
    const FoundTable *found = contents->found;
    if (found->options.cells)
        return g_str_equal(found->options.cells, "people");
    NounSort own = name_sort(found->values->heading);
    if (own || found_axis(found, FIELD_DAYS) < 0)
        return own == SORT_PERSON;
    const FoundField *plain = NULL;
    for (int a = 0; a < found->axis_count; a++) {
        if (name_sort(found->axes[a]->heading) == SORT_PERSON)
            return false;
        plain = found->axes[a]->kind == FIELD_PLAIN ? found->axes[a] : plain;
    }
    const FoundField *days = found->axes[found_axis(found, FIELD_DAYS)];
    bool weeks =
        plain && glossary_datum(found->glossary, field_label(plain, 0)->label)->kind == DATUM_DATE;
    bool dated = weeks || field_label(days, 0)->date;
    if (share(contents, is_whole) == 1)
        return true;
    if (share(contents, is_proper) < 0.8 ||
        (!dated && (!plain || found_axis(found, FIELD_SLOTS) >= 0)))
        return false;
    if (!plain || field_size(plain) == 1 || weeks)
        return true;
    bool posts = name_sort(plain->heading) > SORT_MONTH ||
                 share_of_labels(found, plain, names_a_duty) >= 0.5;
    bool more = (int)contents->data->len > field_size(plain);
    bool named = share(contents, is_long_name) >= 0.8;
    if (!dated && share_of_labels(found, plain, is_proper) < 0.5)
        return false;
    return (posts && (named || more)) ||
           (more && (named || days->side == SIDE_ROWS) && (dated || days->side == SIDE_COLUMNS));
}

// ---- Lists and parts ----

static bool is_off(const Contents *contents, const Datum *datum) {
    if (contents->rest && datum->id == contents->rest->id)
        return true;
    // Among initials, RD and WO are people.
    bool initials =
        contents->found->of_people && strlen(datum->text) == 2 && g_ascii_isalpha(*datum->text);
    bool crossed =
        !contents->rest && !g_ascii_strcasecmp(datum->text, "x") && contents->data->len > 3;
    return (datum->off && !initials) || crossed;
}

// The pieces of a text, or just itself if some piece is one letter, as in A/L.
static GPtrArray *split(const Contents *contents, const Datum *datum, GRegex *separator) {
    GPtrArray *pieces = arena_list(contents->found->arena);
    g_auto(GStrv) texts =
        datum->kind == DATUM_TEXT ? g_regex_split(separator, datum->raw, 0) : NULL;
    bool whole = !texts || g_strv_length(texts) > LONGEST_LIST;
    for (char **text = texts; !whole && *text; text++) {
        whole |= g_utf8_strlen(g_strstrip(*text), -1) == 1 && g_ascii_isalpha(**text) &&
                 datum->words == 1 && strlen(datum->text) <= SHORTEST_NAME;
        const Datum *piece = glossary_datum(contents->found->glossary, *text);
        if (piece->id)
            g_ptr_array_add(pieces, (void *)piece);
    }
    if (whole || !pieces->len) {
        g_ptr_array_set_size(pieces, 0);
        g_ptr_array_add(pieces, (void *)datum);
    }
    return pieces;
}

typedef struct {
    GHashTable *pieces;
    int split;   // cells with several pieces
    int later;   // pieces after the first
    int leading; // those of them that are the first of some cell too
    bool paired; // each first piece has its own second, as in "Surname, Name"
} CellSplit;

static CellSplit try_split(const Contents *contents, const char *pattern) {
    Arena *arena = contents->found->arena;
    g_autoptr(GRegex) separator = g_regex_new(pattern, 0, 0, NULL);
    CellSplit result = {arena_table(arena), .paired = true};
    GHashTable *firsts = arena_table(arena), *seconds = arena_table(arena);
    for (guint i = 0; i < contents->data->len; i++) {
        GPtrArray *pieces = split(contents, contents->data->pdata[i], separator);
        g_hash_table_insert(result.pieces, contents->data->pdata[i], pieces);
        tally_add(firsts, ((const Datum *)pieces->pdata[0])->id, 1);
        result.paired &= pieces->len <= 2;
        if (pieces->len == 2)
            tally_set(seconds, ((const Datum *)pieces->pdata[1])->id, 1);
    }
    result.paired &= 2 * g_hash_table_size(seconds) > contents->data->len;
    for (guint i = 0; i < contents->data->len; i++) {
        const GPtrArray *pieces = g_hash_table_lookup(result.pieces, contents->data->pdata[i]);
        int count = count_of(contents, contents->data->pdata[i]);
        result.split += pieces->len > 1 ? count : 0;
        for (guint p = 1; p < pieces->len; p++) {
            const Datum *piece = pieces->pdata[p];
            result.later += count;
            result.leading += piece->kind == DATUM_TEXT && tally_get(firsts, piece->id) ? count : 0;
        }
    }
    return result;
}

// In a list any name may come first. Parts keep their places.
static bool find_lists(Contents *contents) {
    static const char *const patterns[] = {"[/&+;\\n]| and ", "[/&+;,\\n]| and "};
    CellSplit best = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        CellSplit tried = try_split(contents, patterns[i]);
        if (5 * tried.leading >= 2 * tried.later && tried.leading > best.leading &&
            (contents->found->of_people || contents->found->options.several ||
             5 * tried.split >= contents->work))
            best = tried;
    }
    contents->pieces = best.pieces;
    return best.pieces;
}

static bool find_parts(Contents *contents) {
    static const char *const patterns[] = {"\\n", "[/|;]", "[()\\[\\]]", " [-–@] ", ","};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns) && !contents->found->part_count; i++) {
        CellSplit tried = try_split(contents, patterns[i]);
        if (5 * tried.split >= 3 * contents->work && tried.split > 2 &&
            !(*patterns[i] == ',' && tried.paired)) {
            contents->pieces = tried.pieces;
            return true;
        }
    }
    return false;
}

// ---- Values ----

static int add_value(Contents *contents, const Datum *datum) {
    FoundTable *found = contents->found;
    FoundField *values = found->values;
    if (found->of_numbers || !is_off(contents, datum)) {
        int index = field_add(values, datum);
        FoundLabel *label = field_label(values, index);
        label->leave = datum->leave && !found->of_people;
        if (datum->kind == DATUM_CLOCK && label->count == 1)
            label->label = clock_text(found->arena, label->start, label->end);
        return index;
    }
    if (values->rest == NO_LABEL) {
        values->rest = field_add(values, found->glossary->empty);
        *field_label(values, values->rest) =
            (FoundLabel){EMPTY_LABEL, "", .start = NO_TIME, .order = G_MAXINT};
    }
    // The commonest spelling stands for all, and the commonest word is the label.
    FoundLabel *rest = field_label(values, values->rest);
    if (count_of(contents, datum) > rest->count) {
        rest->spelling = datum->text;
        rest->count = count_of(contents, datum);
    }
    if (g_unichar_isalpha(g_utf8_get_char(datum->text)) &&
        count_of(contents, datum) >
            count_of(contents, glossary_datum(found->glossary, rest->label))) {
        rest->label = datum->text;
        rest->order = values->rest;
    }
    tally_set(values->by_id, datum->id, values->rest + 1);
    return values->rest;
}

static void take_parts(Contents *contents, FoundEntry *entry, const GPtrArray *pieces) {
    FoundTable *found = contents->found;
    guint main = pieces->len > 1 && ((const Datum *)pieces->pdata[0])->kind == DATUM_CLOCK;
    ints_add(found->picks, add_value(contents, pieces->pdata[main]));
    for (guint p = 0, part = 0; p < pieces->len && part < MAX_PARTS; p++)
        if (p != main) {
            if ((int)part == found->part_count)
                found->parts[found->part_count++] = field_new(found->arena, "", FIELD_PLAIN);
            entry->parts[part++] = pieces->pdata[p];
        }
}

static void take_entry(Contents *contents, FoundEntry *entry, bool lists) {
    FoundTable *found = contents->found;
    const GPtrArray *pieces =
        contents->pieces ? g_hash_table_lookup(contents->pieces, entry->datum) : NULL;
    entry->first = found->picks->count;
    found->has_blank |= spelling_is_empty(entry->datum->text);
    if (entry->datum->kind == DATUM_UNKNOWN ||
        (found->of_numbers && entry->datum->kind != DATUM_NUMBER))
        return;
    if (pieces && !lists)
        take_parts(contents, entry, pieces);
    for (guint p = 0; pieces && lists && p < pieces->len; p++)
        ints_add(found->picks, add_value(contents, pieces->pdata[p]));
    if (!pieces)
        ints_add(found->picks, add_value(contents, entry->datum));
    entry->count = found->picks->count - entry->first;
    if (entry->count > 1 && !found->separator) {
        const char *text = entry->datum->raw + strlen(((const Datum *)pieces->pdata[0])->raw);
        const char *next = text <= strchr(entry->datum->raw, '\0')
                               ? strstr(text, ((const Datum *)pieces->pdata[1])->raw)
                               : NULL;
        found->separator = next ? arena_take(found->arena, g_strndup(text, next - text)) : NULL;
    }
}

// The entries of each place with more than one working value, as lists of their indexes.
static GPtrArray *crowded_places(const FoundTable *found, int *places) {
    g_autoptr(Arena) arena = arena_new();
    GHashTable *firsts = arena_table(arena), *lists = arena_table(arena);
    GPtrArray *crowded = arena_list(found->arena);
    for (guint e = 0; e < found->entries->len; e++) {
        const FoundEntry *entry = found_entry(found, e);
        if (!entry->count || found->picks->at[entry->first] == found->values->rest)
            continue;
        gint64 place = entry_place(found, entry, -1);
        int first = tally_get(firsts, place) - 1;
        if (first < 0)
            tally_set(firsts, place, (int)e + 1);
        if (entry->count == 1 &&
            (first < 0 || found_entry(found, first)->datum->id == entry->datum->id))
            continue;
        if (!tally_get(lists, place)) {
            g_ptr_array_add(crowded, arena_ints(found->arena));
            tally_set(lists, place, (int)crowded->len);
            if (first >= 0)
                ints_add(crowded->pdata[crowded->len - 1], first);
        }
        ints_add(crowded->pdata[tally_get(lists, place) - 1], (int)e);
    }
    *places = (int)g_hash_table_size(firsts);
    return crowded;
}

// A few split shifts are values of their own. Many need an axis for the values.
static void settle_crowds(Contents *contents) {
    FoundTable *found = contents->found;
    int places;
    const GPtrArray *crowded = crowded_places(found, &places);
    found->several = crowded->len && (found->of_people || found->options.several ||
                                      10 * (int)crowded->len > places);
    for (guint c = 0; c < crowded->len && !found->several; c++) {
        const Ints *entries = crowded->pdata[c];
        g_autoptr(GString) text = g_string_new("");
        for (int i = 0; i < entries->count; i++) {
            const FoundEntry *entry = found_entry(found, entries->at[i]);
            for (int p = 0; p < entry->count; p++) {
                FoundLabel *label = field_label(found->values, found->picks->at[entry->first + p]);
                g_string_append_printf(text, "%s%s", text->len ? " + " : "", label->label);
                label->count--;
            }
        }
        int value = field_add(found->values, glossary_datum(found->glossary, text->str));
        field_label(found->values, value)->start = NO_TIME;
        found->of_numbers = false;
        for (int i = 0; i < entries->count; i++) {
            FoundEntry *entry = found_entry(found, entries->at[i]);
            found->picks->at[entry->first] = value;
            entry->count = 1;
            if (!i && c < MOST_REMARKS)
                remark_add(found->remarks, true, entry->sheet->sheet,
                           (CellRange){entry->row, entry->column, entry->row, entry->column},
                           "this place has several entries, which are taken as the one value '%s'",
                           text->str);
        }
    }
}

// A part that the value settles, as a subject may its teacher, is a fact. The others are tables.
static void settle_parts(FoundTable *found) {
    int kept = 0;
    for (int p = 0; p < found->part_count; p++) {
        FoundField *part = found->parts[p];
        const Datum **values =
            arena_array(found->arena, const Datum *, field_size(found->values) + 1);
        int filled = 0, times = 0, numbered = 0;
        bool settled = true;
        for (guint e = 0; e < found->entries->len; e++) {
            FoundEntry *entry = found_entry(found, e);
            const Datum *datum = entry->parts[kept] = entry->parts[p];
            if (!datum || !datum->id || !entry->count)
                continue;
            const Datum **value = &values[found->picks->at[entry->first]];
            settled &= !*value || (*value)->id == datum->id;
            *value = datum;
            field_add(part, datum);
            filled++;
            times += datum->kind == DATUM_CLOCK;
            numbered += strpbrk(datum->text, "0123456789") != NULL;
        }
        if (!*part->heading)
            part->heading = 2 * times > filled      ? "Times"
                            : found->of_people      ? "Detail"
                            : 2 * numbered > filled ? "Room"
                                                    : "Teacher";
        if (settled) {
            FoundFact *fact = arena_array(found->arena, FoundFact, 1);
            *fact = (FoundFact){found->values, part->heading, values};
            g_ptr_array_add(found->facts, fact);
        } else if (!found->several || found->of_people) {
            found->parts[kept++] = part;
        }
    }
    found->part_count = kept;
}

static void remark_on_cells(const Contents *contents) {
    const FoundTable *found = contents->found;
    GHashTable *told = arena_table(found->arena);
    int unknown = 0, remarks = 0;
    for (guint e = 0; e < found->entries->len; e++) {
        const FoundEntry *entry = found_entry(found, e);
        const Datum *datum = entry->datum;
        CellRange place = {entry->row, entry->column, entry->row, entry->column};
        int index = field_find(found->values, datum);
        const FoundLabel *label = index == NO_LABEL ? NULL : field_label(found->values, index);
        if (datum->kind == DATUM_UNKNOWN && unknown++ < MOST_REMARKS)
            remark_add(found->remarks, true, entry->sheet->sheet, place,
                       "an error, or a formula with no saved result, is taken as unknown");
        if (!label || index == found->values->rest ||
            tally_add(told, (gint64)GPOINTER_TO_SIZE(datum), 1) > 1 || remarks >= MOST_REMARKS)
            continue;
        size_t before = json_array_size(found->remarks);
        if (datum->grouped && found->of_numbers)
            remark_add(found->remarks, true, entry->sheet->sheet, place, "'%s' is taken for %.0f",
                       datum->text, datum->number);
        else if (g_ascii_strcasecmp(label->spelling, datum->text) && datum->kind == DATUM_TEXT)
            remark_add(found->remarks, false, entry->sheet->sheet, place, "'%s' is taken for '%s'",
                       datum->text, label->label);
        else if (label->count == 1 && (datum->words > 4 || (datum->kind != DATUM_NUMBER &&
                                                            share(contents, is_whole) > 0.8)))
            remark_add(found->remarks, true, entry->sheet->sheet, place,
                       "'%.60s' is unlike the other cells, but is taken for a value", datum->text);
        remarks += json_array_size(found->remarks) > before;
    }
}

// A place that the sheet has no cell for is as good as an empty one.
static void add_missing_places(Contents *contents) {
    FoundTable *found = contents->found;
    GHashTable *places = arena_table(found->arena);
    double all = found->example_count;
    for (guint e = 0; e < found->entries->len; e++)
        tally_set(places, entry_place(found, found_entry(found, e), -1), 1);
    for (int a = 0; a < found->axis_count; a++)
        all *= field_size(found->axes[a]);
    found->has_blank |= g_hash_table_size(places) < all;
    if (found->has_blank && !found->of_numbers && found->values->rest == NO_LABEL)
        add_value(contents, found->glossary->empty);
}

void contents_read(FoundTable *found) {
    Contents contents = {found, arena_list(found->arena), .counts = arena_table(found->arena)};
    contents.rest =
        found->options.rest ? glossary_datum(found->glossary, found->options.rest) : NULL;
    for (guint e = 0; e < found->entries->len; e++) {
        const Datum *datum = found_entry(found, e)->datum;
        bool work = datum_is_work(datum) && !(contents.rest && datum->id == contents.rest->id);
        if (tally_add(contents.counts, (gint64)GPOINTER_TO_SIZE(datum), 1) == 1 && work)
            g_ptr_array_add(contents.data, (void *)datum);
        contents.work += work;
    }
    found->of_numbers = !found->options.cells && are_amounts(&contents);
    found->of_people = !found->of_numbers && are_people(&contents);
    bool lists = !found->of_numbers && find_lists(&contents);
    if (!lists && !found->of_numbers)
        find_parts(&contents);
    for (guint e = 0; e < found->entries->len; e++)
        take_entry(&contents, found_entry(found, e), lists);
    add_missing_places(&contents);
    settle_crowds(&contents);
    settle_parts(found);
    remark_on_cells(&contents);
}
