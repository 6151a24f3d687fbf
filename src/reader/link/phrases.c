#include "reader/link/phrases.h"

#include <math.h>

#include "model/error.h"
#include "reader/link/tokens.h"

typedef struct {
    Problem *problem;
    const Lexicon *lexicon;
    Words *words;
    GError *error;
} Merge;

static const Word *word_at(const Merge *merge, int index) {
    static const Word NO_WORD = {.text = ""};
    return index >= 0 && index < merge->words->count ? &merge->words->words[index] : &NO_WORD;
}

static bool has(const Merge *merge, int index, const char *list) {
    return words_have(merge->words, index, list);
}

static void replace(Merge *merge, int index, int count, Word word) {
    word.start = word_at(merge, index)->start;
    word.end = word_at(merge, index + count - 1)->end;
    merge->words->words[index] = word;
    words_remove(merge->words, index + 1, count - 1);
}

static Word ordinal(int64_t place) {
    const char *text = place == 1 ? "first" : place == -1 ? "last" : SHOWN_ORDINAL;
    return (Word){text, .sense = SENSE_ORDINAL, .number = place};
}

static bool is_line(const Word *word) {
    return word->sense == SENSE_NONE && (word->noun == NOUN_ROW || word->noun == NOUN_COLUMN);
}

static const Layout *first_grid(const Merge *merge) {
    const GArray *layouts = lexicon_layouts(merge->lexicon);
    for (guint i = 0; i < layouts->len; i++)
        if (g_array_index(layouts, Layout, i).grid)
            return &g_array_index(layouts, Layout, i);
    return NULL;
}

// "next to last", "second from the right", "the first three", "the top two", "the top row"
static void merge_ordinal(Merge *merge, int i) {
    Word word = *word_at(merge, i);
    int64_t place = has(merge, i, "next") ? 2 : word.sense == SENSE_ORDINAL ? word.number : 0;
    int end = i + 1 + has(merge, i + 1, "to from");
    end += has(merge, end, "the") && has(merge, i + 1, "from");
    bool from = has(merge, i + 1, "from") && word.sense == SENSE_ORDINAL;
    if (place > 1 && place != PLACE_EITHER_END && has(merge, end, "last")) {
        replace(merge, i, end - i + 1, ordinal(-place));
    } else if (from && place > 0 && has(merge, end, "end right back left start front")) {
        replace(merge, i, end - i + 1, ordinal(has(merge, end, "end right back") ? -place : place));
    } else if (has(merge, i, "two") && has(merge, i + 1, "ends")) {
        replace(merge, i, 2, *word_at(merge, i + 1));
    } else if (has(merge, i, "first last final middle top bottom") &&
               word_at(merge, i + 1)->sense == SENSE_NUMBER && has(merge, i + 1, "two 7") &&
               word_at(merge, i + 1)->number > 0) {
        if (has(merge, i, "top bottom"))
            word = ordinal(has(merge, i, "top") != has(merge, i + 2, "floors storeys") ? 1 : -1);
        word.extent = (int)word_at(merge, i + 1)->number;
        replace(merge, i, 2, word);
    } else if (is_line(word_at(merge, i + 1)) &&
               has(merge, i, "top left leftmost bottom right rightmost")) {
        replace(merge, i, 1, ordinal(has(merge, i, "top left leftmost") ? 1 : -1));
    }
}

// Where the problem has no months, "March 4th" is the 4th.
static void merge_date(Merge *merge, int i) {
    const Word *month = word_at(merge, i);
    if (month->sense == SENSE_NONE && g_ascii_isupper(*month->start) && name_month(month->text) &&
        word_is_numeral(word_at(merge, i + 1)))
        words_remove(merge->words, i, 1);
}

// "half a dozen"
static void merge_half(Merge *merge, int i) {
    Word number = *word_at(merge, i + 2);
    if (has(merge, i, "half") && has(merge, i + 1, "a") && number.sense == SENSE_NUMBER &&
        number.number % 2 == 0) {
        number.number /= 2;
        replace(merge, i, 3, number);
    }
}

// "3x3 box", "2 by 3 squares"
static void merge_box(Merge *merge, int i) {
    const Word *rows = word_at(merge, i), *columns = word_at(merge, i + 2);
    if (rows->sense != SENSE_NUMBER || columns->sense != SENSE_NUMBER || !has(merge, i + 1, "x by"))
        return;
    int noun = i + 3 + has(merge, i + 3, "sub");
    if (word_at(merge, noun)->noun != NOUN_BOX &&
        !has(merge, noun, "square squares grid grids area areas section sections"))
        return;
    Word box = {word_at(merge, noun)->plural ? "boxes" : "box", .noun = NOUN_BOX,
                .rows = (int)rows->number, .columns = (int)columns->number};
    replace(merge, i, noun - i + 1, box);
}

// "the first box", "box 5", "the top left box"
static void merge_one_box(Merge *merge, int i) {
    Word box = *word_at(merge, i);
    if (box.noun != NOUN_BOX || box.set || box.plural || box.sense != SENSE_NONE ||
        !first_grid(merge))
        return;
    box.numbered = true;
    if (has(merge, i - 2, "top upper bottom lower") && has(merge, i - 1, "left right")) {
        bool top = has(merge, i - 2, "top upper"), left = has(merge, i - 1, "left");
        int across = (int)sqrt(first_grid(merge)->sets[1]->size);
        box.number = top ? (left ? 1 : across) : (left ? -across : -1);
        replace(merge, i - 2, 3, box);
    } else if (word_at(merge, i - 1)->sense == SENSE_ORDINAL) {
        box.number = word_at(merge, i - 1)->number;
        replace(merge, i - 1, 2, box);
    } else if (word_at(merge, i + 1)->sense == SENSE_NUMBER &&
               !has(merge, i - 1, "each every per a any")) {
        box.number = word_at(merge, i + 1)->number;
        replace(merge, i, 2, box);
    }
}

// The number that "row 3" or "the third row" at `*at` gives. `*at` moves past it.
static const Word *read_line(const Merge *merge, int *at, Noun *noun) {
    const Word *first = word_at(merge, *at), *second = word_at(merge, *at + 1);
    bool numbered = is_line(first) && second->sense == SENSE_NUMBER;
    if (!numbered && !(first->sense == SENSE_ORDINAL && is_line(second)))
        return NULL;
    *noun = (numbered ? first : second)->noun;
    *at += 2;
    return numbered ? second : first;
}

// The cell of the first grid, or the lone variable with a name such as r2c5; else -1.
static VarId find_cell(const Merge *merge, const Word *row, const Word *column) {
    const Layout *grid = first_grid(merge);
    int positions[] = {-1, -1};
    for (int a = 0; a < 2 && grid; a++) {
        const ValueSet *line = word_members(merge->problem, a ? column : row, grid->sets[a]);
        positions[a] = line && line->size == 1 ? set_position(grid->sets[a], line->min) : -1;
    }
    if (positions[0] >= 0 && positions[1] >= 0)
        return table_cell(grid->table, positions);
    g_autofree char *key = g_strdup_printf("r%dc%d", (int)row->number, (int)column->number);
    const Entry *entry = lexicon_find(merge->lexicon, key, SPELLING_KEY);
    return entry && entry->word.sense == SENSE_VARIABLE ? entry->word.variable : -1;
}

static void replace_by_cell(Merge *merge, int i, int count, const Word *row, const Word *column) {
    VarId cell = find_cell(merge, row, column);
    if (cell >= 0)
        replace(merge, i, count, (Word){SHOWN_THING, .sense = SENSE_VARIABLE, .variable = cell});
}

// "row 2, column 5", "the top left corner", "the centre cell"
static void merge_cell(Merge *merge, int i) {
    Noun first_noun = NOUN_NONE, second_noun = NOUN_NONE;
    int at = i;
    const Word *first = read_line(merge, &at, &first_noun);
    while (first && has(merge, at, ", and of in the s"))
        at++;
    const Word *second = first ? read_line(merge, &at, &second_noun) : NULL;
    if (second && first_noun != second_noun) {
        bool by_rows = first_noun == NOUN_ROW;
        replace_by_cell(merge, i, at - i, by_rows ? first : second, by_rows ? second : first);
    } else if (has(merge, i, "top upper bottom lower") && has(merge, i + 1, "left right")) {
        Word row = ordinal(has(merge, i, "top upper") ? 1 : -1);
        Word column = ordinal(has(merge, i + 1, "left") ? 1 : -1);
        if (word_at(merge, i + 2)->noun != NOUN_BOX)
            replace_by_cell(merge, i, 2 + has(merge, i + 2, "corner"), &row, &column);
    } else if (has(merge, i, "centre center middle central") && !is_line(word_at(merge, i + 1)) &&
               word_at(merge, i + 1)->noun != NOUN_BOX) {
        replace_by_cell(merge, i, 1, word_at(merge, i), word_at(merge, i));
    }
}

// A table of days and of periods within them, or NULL.
static const Layout *first_timetable(const Merge *merge) {
    const GArray *layouts = lexicon_layouts(merge->lexicon);
    for (guint i = 0; i < layouts->len; i++) {
        const Layout *layout = &g_array_index(layouts, Layout, i);
        if (layout->step != layout->time && layout->person != layout->value)
            return layout;
    }
    return NULL;
}

// The axis, or the set of people, whose members `noun` numbers.
static const ValueSet *numbered_set(const Merge *merge, const Word *noun, bool by_ordinal) {
    const GArray *layouts = lexicon_layouts(merge->lexicon);
    for (guint i = 0; i < layouts->len && noun->sense == SENSE_NONE; i++) {
        const Layout *layout = &g_array_index(layouts, Layout, i);
        for (int d = 0; d <= layout->value; d++) {
            const ValueSet *set = layout->sets[d];
            // "The last job" is about its place in the solution, not in the enum.
            bool unordered = set->enum_type && !noun_is_time(layout->nouns[d]) &&
                             (layout->value == 1 || d == layout->person || !by_ordinal);
            if (unordered || (d == layout->value && d != layout->person))
                continue;
            bool line = layout->value == 2 && noun->noun == (d ? NOUN_COLUMN : NOUN_ROW);
            bool unnamed_list = layout->value == 1 && !set->name && !set->enum_type &&
                                (noun->noun == NOUN_CELL || noun->table == layout->table);
            bool synonym = noun->noun && noun->noun == layout->nouns[d] &&
                           (noun->noun == NOUN_PERSON || noun->noun == NOUN_SLOT);
            if (noun->set ? sets_are_alike(noun->set, set) : line || unnamed_list || synonym)
                return set;
        }
    }
    return NULL;
}

// The axis of days that "week 2" is a part of.
static const ValueSet *weeks_of_days(const Merge *merge, const Word *noun) {
    const GArray *layouts = lexicon_layouts(merge->lexicon);
    for (guint i = 0; i < layouts->len && noun->noun == NOUN_WEEK && !noun->set; i++) {
        const Layout *layout = &g_array_index(layouts, Layout, i);
        if (layout->time != NO_DIMENSION && layout->nouns[layout->time] == NOUN_DAY &&
            layout->sets[layout->time]->size > DAYS_A_WEEK)
            return layout->sets[layout->time];
    }
    return NULL;
}

static const ValueSet *numbered_members(Merge *merge, const Word *noun, const ValueSet *set,
                                        Word numeral) {
    Problem *problem = merge->problem;
    bool weeks = set == weeks_of_days(merge, noun);
    const ValueSet *numbered =
        weeks ? set_range(problem, 1, (set->size + DAYS_A_WEEK - 1) / DAYS_A_WEEK, NULL) : set;
    if (numbered->enum_type && numeral.sense == SENSE_NUMBER && numeral.number > 0)
        numeral.sense = SENSE_ORDINAL;
    const ValueSet *members = word_members(problem, &numeral, numbered);
    if (!members || set_position(numbered, members->min) < 0)
        return NULL;
    return !weeks ? members
                  : set_between(problem, set, set->min + (members->min - 1) * DAYS_A_WEEK,
                                set->min + members->max * DAYS_A_WEEK - 1);
}

static void make_member(Merge *merge, int index, const Word *noun, const ValueSet *set) {
    const Word *numeral = word_at(merge, index);
    const ValueSet *members = numbered_members(merge, noun, set, *numeral);
    if (!members && !merge->error)
        g_set_error(&merge->error, TACIT_ERROR, ERROR_INPUT, "This problem has no %s \"%.*s\".",
                    set->name ? set->name : noun->text, (int)(numeral->end - numeral->start),
                    numeral->start);
    Word word = lexicon_members(merge->lexicon, set, members ? members : set);
    word.noun = is_line(noun) ? noun->noun : NOUN_NONE;
    replace(merge, index, 1, word);
}

static const ValueSet *set_numbered_by(const Merge *merge, const Word *noun, bool by_ordinal) {
    const Layout *timetable = first_timetable(merge);
    if (timetable && by_ordinal && is_among(noun->text, "lesson lessons class classes"))
        return timetable->sets[timetable->step];
    const ValueSet *set = numbered_set(merge, noun, by_ordinal);
    return set ? set : weeks_of_days(merge, noun);
}

// "day 3", "days 3, 4 and 6", "rows 1-3"
static void merge_numbered(Merge *merge, int i) {
    Word noun = *word_at(merge, i);
    int at = i + 1 + has(merge, i + 1, "number no");
    if (word_at(merge, at)->sense != SENSE_NUMBER || !has(merge, at, "one two 7") ||
        has(merge, i - 1, "each every per a any same one two 7 consecutive"))
        return;
    const ValueSet *set = set_numbered_by(merge, &noun, false);
    if (!set)
        return;
    words_remove(merge->words, i, at - i);
    for (at = i;;) {
        make_member(merge, at, &noun, set);
        int next = at + 1 + (noun.plural && has(merge, at + 1, ","));
        next += has(merge, next, "and or to through until -");
        // In "on day 6 and 2 nurses", the 2 counts something else.
        const Word *after = word_at(merge, next + 1);
        if (next == at + 1 || word_at(merge, next)->sense != SENSE_NUMBER ||
            (!noun.plural && (after->noun || after->set || word_is_name(after))))
            return;
        at = next;
    }
}

// "the third row", "the first and last days"
static void merge_ranked(Merge *merge, int i) {
    Word noun = *word_at(merge, i);
    if (word_at(merge, i - 1)->sense != SENSE_ORDINAL || has(merge, i - 1, "end ends"))
        return;
    const ValueSet *set = set_numbered_by(merge, &noun, true);
    if (!set)
        return;
    words_remove(merge->words, i, 1);
    for (int at = i - 1; word_at(merge, at)->sense == SENSE_ORDINAL;) {
        make_member(merge, at--, &noun, set);
        while (has(merge, at, ", and or to the"))
            at--;
    }
}

// In a timetable, "each day starts with art" is about its first period.
static void merge_edge(Merge *merge, int i) {
    const Layout *timetable = first_timetable(merge);
    int with = i + 1 + 2 * (has(merge, i + 1, "the each every a") && has(merge, i + 2, "day"));
    with += has(merge, with, "off");
    bool opens = has(merge, i, "start starts begin begins open opens kick kicks");
    if (!timetable || !has(merge, with, "with") ||
        (!opens && !has(merge, i, "end ends finish finishes close closes")))
        return;
    const ValueSet *periods = timetable->sets[timetable->step];
    int period = opens ? periods->min : periods->max;
    const ValueSet *edge = set_between(merge->problem, periods, period, period);
    replace(merge, with, 1, lexicon_members(merge->lexicon, periods, edge));
    replace(merge, i, with - i, (Word){.text = "have"});
}

// "Monday free", "a free day" and "a rest day" are time off.
static void mark_free(Merge *merge, int i) {
    bool beside_day = has(merge, i - 1, SHOWN_TIME " day days") || has(merge, i + 1, "day days") ||
                      (has(merge, i - 2, "day days") && has(merge, i - 1, "of s"));
    if (has(merge, i, "free rest") && word_at(merge, i)->sense == SENSE_NONE && beside_day &&
        !has(merge, i - 1, "the"))
        replace(merge, i, 1, (Word){SHOWN_REST, .sense = SENSE_REST});
}

// In Sudoku, "twice in a row" is about rows and not about runs.
static void mark_row(Merge *merge, int i) {
    const Layout *grid = first_grid(merge);
    if (grid && grid->table->domain->size >= grid->sets[1]->size && has(merge, i, "a") &&
        has(merge, i + 1, "row"))
        merge->words->words[i].text = "any";
}

// In a grid, "going across" is "per row".
static void mark_direction(Merge *merge, int i) {
    if (!first_grid(merge) || !has(merge, i, "going reading") ||
        !has(merge, i + 1, "across down") ||
        words_find(merge->words, "row rows column columns") >= 0)
        return;
    bool across = has(merge, i + 1, "across");
    replace(merge, i, 1, (Word){.text = "per"});
    replace(merge, i + 1, 1,
            (Word){across ? "row" : "column", .noun = across ? NOUN_ROW : NOUN_COLUMN});
}

bool phrases_merge(Problem *problem, const Lexicon *lexicon, Words *words, GError **error) {
    static void (*const STEPS[])(Merge *, int) = {
        merge_date,     merge_half,   merge_ordinal, merge_box, merge_one_box, merge_cell,
        merge_numbered, merge_ranked, merge_edge,    mark_free, mark_row,      mark_direction,
    };
    Merge merge = {problem, lexicon, words, NULL};
    for (size_t step = 0; step < G_N_ELEMENTS(STEPS); step++)
        for (int i = 0; i < words->count; i++)
            STEPS[step](&merge, i);
    while (has(&merge, words->count - 1, ", ;"))
        words->count--;
    if (merge.error)
        g_propagate_error(error, merge.error);
    return !merge.error;
}
