#include "reader/sketch.h"

// clang-format off
const char *const KEYWORD_NAMES[] = {
    ".", "wish", "wish_low", "wish_high", "skip", "none", "some", "only", "count", "even", "run",
    "block", "gap", "after", "never", "ending", "preceded", "apart", "together", "meet",
    "different", "same", "is", "later", "earlier", "distance", "spacing", "between", "sum",
    "product", "average", "difference", "greatest", "least", "rising", "falling", "pairing",
    "multiple", "ahead", "behind", "and", "or", "xor", "iff", "if", "false", "likewise", "group",
    "fact", "alias", ":", "each", "in", "of", "along", "by", "for", "eq", "bare", "ne", "lt", "gt",
    "min", "max", "plus", "minus", "times", "not", "from", "to", "under", "over", "any", "window",
    "blocks", "who", "what", "day", "week", "weekend", "weekday", "month", "slot", "time", "half",
    "hours", "row", "column", "box", "diagonal", "corner", "neighbour", "partner", "off", "work",
    "first", "last", "middle", "ends", "others", "odd", "evens", "step", "seen", "that", "0", "1",
    "2", "3", "7", "14", NULL,
};
const char *const TAG_NAMES[] = {
    "none", "who", "thing", "group", "day", "label", "labels", "number", "ordinal", "clock",
    "who_noun", "day_noun", "slot_noun", "what_noun", "fact_noun", "capital", "timetable", "things",
    "grid", NULL,
};
// clang-format on
G_STATIC_ASSERT(G_N_ELEMENTS(KEYWORD_NAMES) == KEY_WORD + 1);
G_STATIC_ASSERT(G_N_ELEMENTS(TAG_NAMES) == TAG_COUNT + 1);

static bool is_opener(Keyword keyword) {
    return keyword >= KEY_WISH && keyword <= KEY_SKIP;
}

static bool is_verb(Keyword keyword) {
    return keyword >= KEY_NONE && keyword <= KEY_ALIAS;
}

static bool is_section(Keyword keyword) {
    return keyword >= KEY_SIDE && keyword <= KEY_TIMES;
}

static bool is_modifier(Keyword keyword) {
    return keyword >= KEY_NOT && keyword <= KEY_BLOCKS;
}

// The number of rules that a verb joins.
static int arity(Keyword verb) {
    return verb == KEY_FALSE ? 1 : verb >= KEY_AND && verb <= KEY_IF ? 2 : 0;
}

bool sketch_allows(const Sketch *sketch, Keyword next) {
    int missing = 1, verb_at = -1;
    for (int i = 0; i < sketch->count; i++)
        if (is_verb(sketch->steps[i].keyword)) {
            missing += arity(sketch->steps[i].keyword) - 1;
            verb_at = i;
        }
    Keyword last = sketch->count ? sketch->steps[sketch->count - 1].keyword : KEY_END;
    if (last == KEY_SKIP)
        return next == KEY_WORD;
    // Only the "min" of "rising ... min" stands alone.
    bool wants_item = is_modifier(last) || (is_section(last) && last != KEY_MIN);
    if (next == KEY_END)
        return !sketch->count || (!missing && !wants_item);
    if (sketch->count == MAX_STEPS - 1)
        return false;
    if (is_opener(next))
        return verb_at < 0 && sketch->count <= 2;
    if (is_verb(next))
        return missing > 0 && !wants_item;
    if (verb_at < 0 || (wants_item && is_section(next)))
        return false;
    if (arity(sketch->steps[verb_at].keyword))
        return verb_at == sketch->count - 1 ? next == KEY_EACH : !is_section(next);
    return true;
}

// Where the items after a section's keyword belong; NULL if the clause has no room.
static SketchItems *open_section(SketchClause *clause, Keyword section) {
    Limit *limit = clause->limit_count ? &clause->limits[clause->limit_count - 1] : NULL;
    switch (section) {
    case KEY_SIDE:
        return clause->side_count < MAX_SIDES ? &clause->sides[clause->side_count++] : NULL;
    case KEY_EACH:
        return &clause->each;
    case KEY_IN:
        return &clause->in;
    case KEY_OF:
        return &clause->of;
    case KEY_ALONG:
        return &clause->along;
    case KEY_BY:
        return &clause->by;
    case KEY_FOR:
        return &clause->repeats[clause->side_count - 1];
    case KEY_PLUS:
    case KEY_MINUS:
    case KEY_TIMES:
        if (limit)
            limit->arithmetic = section;
        return limit ? &limit->amount : NULL;
    default:
        if (clause->limit_count == MAX_BOUNDS)
            return NULL;
        clause->limits[clause->limit_count].relation = section;
        return &clause->limits[clause->limit_count++].operand;
    }
}

static const SketchClause *parse_clause(const SketchStep **at, const SketchStep *end,
                                        SketchTree *tree) {
    if (*at == end || !is_verb((*at)->keyword))
        return NULL;
    SketchClause *clause = &tree->clauses[tree->count++];
    *clause = (SketchClause){(*at)++->keyword, .side_count = 1};
    for (SketchItems *items = &clause->sides[0]; *at < end && !is_verb((*at)->keyword); (*at)++) {
        if (is_section((*at)->keyword)) {
            items = open_section(clause, (*at)->keyword);
            if (!items || items->count)
                return NULL;
        } else if (!items->count++) {
            items->steps = *at;
        }
    }
    for (int i = 0; i < arity(clause->verb); i++)
        if (!(clause->parts[i] = parse_clause(at, end, tree)))
            return NULL;
    return clause;
}

bool sketch_parse(const Sketch *sketch, SketchTree *tree) {
    const SketchStep *at = sketch->steps, *end = at + sketch->count;
    tree->wish = KEY_END;
    tree->skipped = -1;
    tree->count = 0;
    for (; at < end && is_opener(at->keyword); at++) {
        if (at->keyword != KEY_SKIP)
            tree->wish = at->keyword;
        else if (at + 1 < end)
            tree->skipped = (++at)->word;
    }
    return !sketch->count || (parse_clause(&at, end, tree) && at == end);
}
