// Tells the lines of a table's body from the totals, notes, keys and section rows among them.
// The test is what a line holds: cells of a table use the same few values as their neighbours.
#include "format/sheet/find/block.h"

#include "format/sheet/spelling.h"
#include "model/naming.h"
#include <string.h>

enum {
    LONGEST_NAME = 4, // words
    LONGEST_VALUE = 6,
    LINES_COMPARED = 24,
    CLOCK_ID = -1, // all times count as one value
};

typedef struct {
    int line;
    int filled, work; // cells of its own; those of them that are no day off
    int kinds[DATUM_UNKNOWN + 1];
    int formulas, distinct, words;
    int shared;         // working cells whose value another line has too
    const Datum *label; // its last word among the heads, else its last number, else empty
    int labels;
} LineProfile;

static int value_id(const Datum *datum) {
    return datum->kind == DATUM_CLOCK ? CLOCK_ID : datum->id;
}

static LineProfile profile_of(SheetView view, int line, const BlockSide *places) {
    LineProfile profile = {line, .label = view.sheet->glossary->empty};
    for (int i = 0; i < places->heads->count; i++) {
        const Datum *datum = view_own(view, line, places->heads->at[i]);
        profile.labels += datum->id != 0;
        if (datum->id && (!profile.label->id || profile.label->kind == DATUM_NUMBER || view.turned))
            profile.label = datum;
    }
    g_autofree const Datum **data = view_data(view, line, places->body);
    for (int i = 0; i < places->body->count; i++) {
        profile.filled += data[i]->id != 0;
        profile.work += datum_is_work(data[i]);
        profile.words += datum_is_work(data[i]) ? data[i]->words : 0;
        profile.kinds[data[i]->kind] += datum_is_work(data[i]) || data[i]->kind == DATUM_UNKNOWN;
        profile.formulas += view_cell(view, line, places->body->at[i])->formula != NULL;
    }
    profile.distinct = data_distinct(data, places->body->count);
    return profile;
}

// Counts the line once for each value in it.
static void add_values(GHashTable *values, SheetView view, int line, const Ints *places) {
    g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < places->count; i++) {
        const Datum *datum = view_own(view, line, places->at[i]);
        if (datum->id && tally_add(own, value_id(datum), 1) == 1)
            tally_add(values, value_id(datum), 1);
    }
}

// The cells whose value at least `lines` lines have.
static int count_known(GHashTable *values, int lines, SheetView view, int line, const Ints *places,
                       bool work) {
    int known = 0;
    for (int i = 0; i < places->count; i++) {
        const Datum *datum = view_own(view, line, places->at[i]);
        known += (work ? datum_is_work(datum) : datum->id) &&
                 tally_get(values, value_id(datum)) >= lines;
    }
    return known;
}

int first_sharing_line(SheetView view, const Ints *places, int from, int to) {
    int end = from;
    while (end < MIN(to, from + LINES_COMPARED) &&
           (view_filled(view, end, places) || view_filled(view, end + 1, places)))
        end++;
    g_autoptr(GHashTable) later = g_hash_table_new(NULL, NULL);
    int first = -1;
    for (int line = end - 1; line >= from; line--) {
        int words = 0, shared = 0;
        for (int i = 0; i < places->count; i++) {
            const Datum *datum = view_own(view, line, places->at[i]);
            bool word = datum->kind == DATUM_TEXT && !datum->off;
            words += word;
            shared += word && tally_get(later, datum->id);
        }
        if (shared && 5 * shared >= words)
            first = line;
        add_values(later, view, line, places);
    }
    return first;
}

// ---- Which lines there are ----

typedef struct {
    SheetBlock *block;
    SheetView view;
    const BlockSide *places;
    GHashTable *values;
    int lines, filled; // with cells, so far
    bool has_sections, is_template;
    int usual_labels;
} BodyWalk;

static bool is_blank_line(const BodyWalk *walk, int line) {
    const Ints *heads = walk->places->heads;
    for (int i = 0; i < heads->count; i++)
        if (view_at(walk->view, line, heads->at[i])->id &&
            !(walk->view.turned && i + 1 < heads->count))
            return false;
    return !view_filled(walk->view, line, walk->places->body);
}

// After an empty line another table may start.
static bool group_belongs(const BodyWalk *walk, int from, int to) {
    int fitting = 0, others = 0;
    for (int line = from; line < to; line++) {
        LineProfile profile = profile_of(walk->view, line, walk->places);
        int known = count_known(walk->values, 1, walk->view, line, walk->places->body, false);
        bool dense = 4 * profile.filled * walk->lines >= 3 * walk->filled;
        bool fits = walk->view.turned
                        ? dense && (known || profile.labels)
                        : (2 * known >= profile.filled || datum_is_time(profile.label) ||
                           (dense && profile.labels && profile.filled > 2)) &&
                              !tally_get(walk->values, profile.label->id);
        fits &= !profile.kinds[DATUM_NUMBER] || known || datum_is_time(profile.label);
        fitting += profile.filled && fits;
        others += profile.filled && !fits;
    }
    return !walk->lines || (fitting && fitting >= others);
}

// It runs from the labels across the cells.
static bool is_banner(const BodyWalk *walk, int line) {
    const Ints *heads = walk->places->heads;
    int first = walk->places->body->at[0];
    return heads->count && view_cell(walk->view, line, first)->merged &&
           view_at(walk->view, line, first) == view_at(walk->view, line, heads->at[0]);
}

static bool could_be_name(const Datum *label) {
    return label->words <= LONGEST_NAME && label->kind != DATUM_DATE &&
           !strpbrk(label->text, ":=*") && !spelling_is_aside(label->text);
}

static bool has_cells_soon(const BodyWalk *walk, int line, int to) {
    return (line + 1 < to && view_filled(walk->view, line + 1, walk->places->body)) ||
           (line + 2 < to && is_blank_line(walk, line + 1) &&
            view_filled(walk->view, line + 2, walk->places->body));
}

// A row with a label and no cells is a group's name, someone who has no shifts, or a note.
static void take_label_only(BodyWalk *walk, const LineProfile *profile, bool after_gap, int to) {
    Ints *body = block_lines(walk->block, walk->view)->body;
    int line = profile->line;
    bool banner = is_banner(walk, line), named = could_be_name(profile->label);
    g_autofree char *phrase = name_phrase(profile->label->text);
    bool bare = profile->labels < walk->usual_labels;
    bool heads = banner || bare || walk->has_sections || (after_gap && body->count) ||
                 (name_sort(phrase) == SORT_PERSON && noun_is_plural(phrase));
    if (walk->view.turned || datum_is_time(profile->label) || (profile->labels > 1 && !bare)) {
        if (!walk->view.turned || !after_gap)
            ints_add(body, line);
    } else if (heads && has_cells_soon(walk, line, to) && profile->labels == 1) {
        ints_add(walk->block->sections, line);
        walk->has_sections = !body->count && !banner && !bare;
    } else if (named && !banner && (walk->is_template || !after_gap || !body->count)) {
        ints_add(body, line);
    }
}

// The first of several lone labels that are each set apart is a group's name too.
static bool has_later_section(const BodyWalk *walk, int from, int to) {
    for (int line = from + 2; line < to; line++)
        if (is_blank_line(walk, line - 1) && !is_blank_line(walk, line) &&
            !view_filled(walk->view, line, walk->places->body) && line + 1 < to &&
            view_filled(walk->view, line + 1, walk->places->heads) &&
            2 * view_filled(walk->view, line + 1, walk->places->body) > walk->places->body->count)
            return !view_filled(walk->view, from, walk->places->body);
    return false;
}

static void take_group(BodyWalk *walk, int from, int to, int limit) {
    Ints *body = block_lines(walk->block, walk->view)->body;
    for (int line = from; line < to; line++) {
        LineProfile profile = profile_of(walk->view, line, walk->places);
        bool follows = body->count && ints_last(body) == line - 1;
        bool after_gap = !follows && !(walk->block->sections->count &&
                                       ints_last(walk->block->sections) == line - 1);
        int known = count_known(walk->values, 1, walk->view, line, walk->places->body, false);
        if (!profile.filled && profile.labels) {
            take_label_only(walk, &profile, after_gap && (body->count || !walk->view.turned),
                            limit);
        } else if (!profile.labels && profile.filled == 1 && !known && !walk->view.turned &&
                   walk->places->heads->count &&
                   (!follows ||
                    view_cell(walk->view, line, ints_last(walk->places->body))->merged)) {
            if (has_cells_soon(walk, line, limit))
                ints_add(walk->block->sections, line);
        } else if (profile.labels || follows || !walk->places->heads->count) {
            ints_add(body, line);
            add_values(walk->values, walk->view, line, walk->places->body);
            walk->lines += profile.filled > 0;
            walk->filled += profile.filled;
        }
    }
}

void body_take(SheetBlock *block, SheetView view, int from, int to) {
    g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
    BodyWalk walk = {block, view, block_places(block, view), values, .is_template = true};
    if (!walk.places->body->count)
        return;
    walk.usual_labels = G_MAXINT;
    for (int line = from; line < to; line++) {
        int labels = view_filled(view, line, walk.places->heads);
        if (labels && view_filled(view, line, walk.places->body)) {
            walk.is_template = false;
            walk.usual_labels = MIN(walk.usual_labels, labels);
        }
    }
    walk.usual_labels *= !walk.is_template;
    walk.has_sections = !view.turned && has_later_section(&walk, from, to);
    for (int line = from, end; line < to; line = end + 1) {
        for (end = line; end < to && !is_blank_line(&walk, end);)
            end++;
        if (end == line + 1
                ? !view_filled(view, line, walk.places->body) || group_belongs(&walk, line, end)
                : end > line && group_belongs(&walk, line, end))
            take_group(&walk, line, end, to);
    }
    body_prune(block, view);
    Ints *body = block_lines(block, view)->body;
    while (block->sections->count && (!body->count || ints_last(block->sections) > ints_last(body)))
        block->sections->count--;
}

// ---- Totals and notes ----

typedef struct {
    SheetView view;
    const BlockSide *places;
    LineProfile *lines;
    int count;
    GHashTable *values; // to the number of lines that have each
    GHashTable *coded;  // the values of the lines that have words
    bool of_numbers;
    bool has_sharing; // two lines have much the same words
    bool has_words;   // some line has words that come again
} BodyTally;

static bool is_numbers(const LineProfile *line) {
    int numbers = line->kinds[DATUM_NUMBER] + line->kinds[DATUM_UNKNOWN];
    return numbers ? 5 * numbers >= 4 * (line->work + line->kinds[DATUM_UNKNOWN]) : false;
}

static bool is_sum(const BodyTally *tally, int index) {
    const Ints *places = tally->places->body;
    for (int p = 0; p < places->count; p++) {
        double sum = 0;
        for (int i = 0; i < index; i++)
            sum += view_own(tally->view, tally->lines[i].line, places->at[p])->number;
        if (ABS(sum - view_own(tally->view, tally->lines[index].line, places->at[p])->number) >
            0.01)
            return false;
    }
    return index > 2 && places->count > 2 && tally->lines[index].work;
}

// Columns beside days that hold another sort of thing than the rest: times, phones, topics.
static bool is_odd_column(const BodyTally *tally, int index) {
    const LineProfile *line = &tally->lines[index];
    if (!tally->has_words || !line->work)
        return false;
    bool repeats = 5 * line->distinct <= 4 * line->filled;
    bool sparse = 2 * line->filled < tally->places->body->count;
    bool details = index && line->label->id && tally->lines[index - 1].label->id &&
                   line->label != tally->lines[index - 1].label &&
                   g_str_has_prefix(line->label->text, tally->lines[index - 1].label->text) &&
                   line->label->words > tally->lines[index - 1].label->words;
    if (2 * line->kinds[DATUM_TEXT] < line->work)
        return line->kinds[DATUM_TEXT] == 0 || !line->shared;
    return !line->shared &&
           (details || line->words > LONGEST_VALUE * line->work ||
            (!repeats &&
             (sparse || line->filled > (tally->has_sharing ? LONGEST_NAME : LONGEST_VALUE))));
}

static bool is_aside(const BodyTally *tally, int index) {
    const LineProfile *line = &tally->lines[index];
    bool unshared = !line->shared;
    if (spelling_is_aside(line->label->text) && !tally_get(tally->values, line->label->id))
        return true;
    if (tally->of_numbers)
        return (2 * line->formulas > line->filled && !tally->lines[0].formulas) ||
               (index + 1 == tally->count && is_sum(tally, index)) ||
               (2 * line->kinds[DATUM_TEXT] > line->filled && unshared && line->distinct > 1);
    if (is_numbers(line) || (!line->work && line->formulas && !tally->lines[0].formulas))
        return 2 * count_known(tally->coded, 1, tally->view, line->line, tally->places->body,
                               true) <=
               line->work;
    if (tally->view.turned)
        return is_odd_column(tally, index);
    return unshared && line->work && tally->count > 2 &&
           (tally_get(tally->values, line->label->id) ||
            (!datum_is_time(line->label) && line->work <= 2 &&
             (!could_be_name(line->label) || line->words > LONGEST_VALUE * line->work)));
}

// The lines of one label that hold parts of a cell, such as in, out and paid, stay together.
static bool is_sub_line(const BodyTally *tally, int index) {
    const LineProfile *line = &tally->lines[index];
    return tally->view.turned && tally->places->heads->count > 1 && line->kinds[DATUM_CLOCK] &&
           line->work == line->kinds[DATUM_CLOCK];
}

void body_prune(SheetBlock *block, SheetView view) {
    g_autoptr(Arena) arena = arena_new();
    BlockSide *side = block_lines(block, view);
    Ints *body = side->body;
    BodyTally tally = {
        view,        block_places(block, view), arena_array(arena, LineProfile, body->count),
        body->count, arena_table(arena),        .coded = arena_table(arena)};
    int worded = 0, numbered = 0;
    for (int i = 0; i < body->count; i++) {
        LineProfile *line = &tally.lines[i];
        *line = profile_of(view, body->at[i], tally.places);
        add_values(tally.values, view, line->line, tally.places->body);
        if (!is_numbers(line))
            add_values(tally.coded, view, line->line, tally.places->body);
        numbered += is_numbers(line);
        worded += !is_numbers(line) && 2 * line->filled >= tally.places->body->count && line->work;
    }
    for (int i = 0; i < body->count; i++) {
        LineProfile *line = &tally.lines[i];
        line->shared = count_known(tally.values, 2, view, line->line, tally.places->body, true);
        tally.has_sharing |= line->kinds[DATUM_TEXT] && 2 * line->shared > line->work;
        tally.has_words |= 2 * line->kinds[DATUM_TEXT] > line->work &&
                           (line->shared || 5 * line->distinct <= 4 * line->filled) &&
                           2 * line->filled >= tally.places->body->count;
    }
    int first = 0;
    while (first + 1 < body->count && !tally.lines[first].work)
        first++;
    tally.of_numbers = body->count &&
                       (numbered > 3 * worded || (numbered > worded && !view.turned)) &&
                       (is_numbers(&tally.lines[first]) || numbered > 3 * MAX(worded, 2));
    bool *aside = arena_array(arena, bool, body->count);
    int kept = 0;
    for (int i = 0; i < body->count; i++) {
        aside[i] = is_aside(&tally, i) && !is_sub_line(&tally, i);
        kept += !aside[i];
    }
    if (!kept || (view.turned && tally.places->body->count < 2))
        return;
    body->count = 0;
    for (int i = 0; i < tally.count; i++) {
        const LineProfile *line = &tally.lines[i];
        if (!aside[i]) {
            ints_add(body, line->line);
        } else if (view.turned && !block->days && !line->formulas &&
                   2 * line->filled > tally.places->body->count &&
                   !spelling_is_aside(line->label->text) && !tally.of_numbers) {
            ints_insert(side->heads, line->line);
            ints_insert(block->facts, line->line);
        }
    }
}

// ---- Breaks ----

// LUNCH in every cell, or one letter of it in each.
static bool is_break(SheetView view, const LineProfile *line, const Ints *places,
                     GHashTable *values) {
    if (!line->work || line->work < line->filled ||
        count_known(values, 2, view, line->line, places, true))
        return false;
    int covered = 0, letters = 0;
    for (int i = 0; i < places->count; i++) {
        const Datum *datum = view_at(view, line->line, places->at[i]);
        covered += datum->id != 0;
        letters += g_utf8_strlen(datum->text, -1) == 1 && datum->kind == DATUM_TEXT;
    }
    return (line->distinct == 1 && 4 * covered >= 3 * places->count && covered > 2) ||
           (letters == line->work && letters > 3 && line->distinct + 1 >= letters);
}

void body_drop_breaks(SheetBlock *block, SheetView view) {
    g_autoptr(Arena) arena = arena_new();
    Ints *body = block_lines(block, view)->body;
    const BlockSide *places = block_places(block, view);
    LineProfile *lines = arena_array(arena, LineProfile, body->count);
    GHashTable *values = arena_table(arena), *labels = arena_table(arena);
    int times = 0, numbered = 0, count = body->count;
    for (int i = 0; i < count; i++) {
        lines[i] = profile_of(view, body->at[i], places);
        add_values(values, view, body->at[i], places->body);
        tally_add(labels, lines[i].label->id, 1);
        times += lines[i].label->when.start != NO_TIME;
        numbered += strpbrk(lines[i].label->text, "0123456789") != NULL;
    }
    bool of_times = times > 1 && 2 * times >= count;
    if (!of_times && (2 * numbered <= count || block->days > DAYS_WEEKDAYS || !block->days))
        return;
    body->count = 0;
    for (int i = 0; i < count; i++) {
        const Datum *label = lines[i].label;
        bool between = of_times && label->id && label->when.start == NO_TIME &&
                       (tally_get(labels, label->id) > 1 || !lines[i].shared) &&
                       (tally_get(labels, label->id) > 1 || !lines[i].work);
        bool pause = is_break(view, &lines[i], places->body, values) && count > 3 && i &&
                     i + 1 < count && (of_times || !strpbrk(label->text, "0123456789"));
        if (!between && !pause)
            ints_add(body, lines[i].line);
    }
}
