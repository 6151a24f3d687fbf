// A sketch is the network's short spelling of a rule form: keywords, and pointers to words. It
// leaves out what the schema can fill in. docs/reader.md has its grammar, and training/sketch.py
// the same keywords.
#pragma once

#include "reader/link/word.h"

enum {
    MAX_STEPS = 96,
    MAX_SIDES = 3,
    MAX_BOUNDS = 2,
};

// In runs: the end, openers, verbs, sections, modifiers and nouns.
typedef enum {
    KEY_END,
    KEY_WISH,
    KEY_WISH_LOW,
    KEY_WISH_HIGH,
    KEY_SKIP,
    KEY_NONE,
    KEY_SOME,
    KEY_ONLY,
    KEY_COUNT,
    KEY_EVEN,
    KEY_RUN,
    KEY_BLOCK,
    KEY_GAP,
    KEY_AFTER,
    KEY_NEVER,
    KEY_ENDING,
    KEY_PRECEDED,
    KEY_APART,
    KEY_TOGETHER,
    KEY_MEET,
    KEY_DIFFERENT,
    KEY_SAME,
    KEY_IS,
    KEY_LATER,
    KEY_EARLIER,
    KEY_DISTANCE,
    KEY_SPACING,
    KEY_BETWEEN,
    KEY_SUM,
    KEY_PRODUCT,
    KEY_AVERAGE,
    KEY_DIFFERENCE,
    KEY_GREATEST,
    KEY_LEAST,
    KEY_RISING,
    KEY_FALLING,
    KEY_PAIRING,
    KEY_MULTIPLE,
    KEY_AHEAD,
    KEY_BEHIND,
    KEY_AND,
    KEY_OR,
    KEY_XOR,
    KEY_IFF,
    KEY_IF,
    KEY_FALSE,
    KEY_LIKEWISE,
    KEY_GROUP,
    KEY_FACT,
    KEY_ALIAS,
    KEY_SIDE,
    KEY_EACH,
    KEY_IN,
    KEY_OF,
    KEY_ALONG,
    KEY_BY,
    KEY_FOR,
    KEY_EQ,
    KEY_BARE,
    KEY_NE,
    KEY_LT,
    KEY_GT,
    KEY_MIN,
    KEY_MAX,
    KEY_PLUS,
    KEY_MINUS,
    KEY_TIMES,
    KEY_NOT,
    KEY_FROM,
    KEY_TO,
    KEY_UNDER,
    KEY_OVER,
    KEY_ANY,
    KEY_WINDOW,
    KEY_BLOCKS,
    KEY_WHO,
    KEY_WHAT,
    KEY_DAY,
    KEY_WEEK,
    KEY_WEEKEND,
    KEY_WEEKDAY,
    KEY_MONTH,
    KEY_SLOT,
    KEY_TIME,
    KEY_HALF,
    KEY_HOURS,
    KEY_ROW,
    KEY_COLUMN,
    KEY_BOX,
    KEY_DIAGONAL,
    KEY_CORNER,
    KEY_NEIGHBOUR,
    KEY_PARTNER,
    KEY_OFF,
    KEY_WORK,
    KEY_FIRST,
    KEY_LAST,
    KEY_MIDDLE,
    KEY_ENDS,
    KEY_OTHERS,
    KEY_ODD,
    KEY_EVENS,
    KEY_STEP,
    KEY_SEEN,
    KEY_THAT,
    KEY_0,
    KEY_1,
    KEY_2,
    KEY_3,
    KEY_7,
    KEY_14,
    KEY_WORD, // a pointer; also the number of keywords
} Keyword;

// As in a model's config.json, in the order of their enums. Each list ends with NULL.
extern const char *const KEYWORD_NAMES[];
extern const char *const TAG_NAMES[];

typedef struct {
    Keyword keyword;
    int word; // its index, for KEY_WORD
} SketchStep;

// Without its end.
typedef struct {
    int count;
    SketchStep steps[MAX_STEPS];
    double cost; // minus the log of its probability
} Sketch;

// Whether the grammar lets a step with this keyword come next.
bool sketch_allows(const Sketch *sketch, Keyword next);

// A run of a sketch's steps.
typedef struct {
    const SketchStep *steps;
    int count;
} SketchItems;

typedef struct {
    Keyword relation; // from KEY_EQ to KEY_MAX
    SketchItems operand;
    Keyword arithmetic; // KEY_PLUS, KEY_MINUS or KEY_TIMES with `amount`; else KEY_END
    SketchItems amount;
} Limit;

// A verb with its sections.
typedef struct SketchClause {
    Keyword verb;
    int side_count;
    SketchItems sides[MAX_SIDES];
    SketchItems repeats[MAX_SIDES]; // after "for"
    SketchItems each, in, of, along, by;
    int limit_count;
    Limit limits[MAX_BOUNDS];
    const struct SketchClause *parts[2]; // of a logical verb
} SketchClause;

typedef struct {
    Keyword wish; // or KEY_END
    int skipped;  // the word that starts a part which no rule can say, or -1
    int count;
    SketchClause clauses[MAX_STEPS]; // the first is the whole; none for a sentence without a rule
} SketchTree;

// The tree points into the sketch. False if it is not in the grammar.
bool sketch_parse(const Sketch *sketch, SketchTree *tree);

static inline bool items_have(SketchItems items, Keyword keyword) {
    for (int i = 0; i < items.count; i++)
        if (items.steps[i].keyword == keyword)
            return true;
    return false;
}

static inline SketchItems items_part(SketchItems items, int first, int count) {
    return (SketchItems){items.steps + first, count};
}
