// Which table a clause is about.
#include "reader/fill/filler.h"

static bool table_has(const TableSchema *table, const Dimension *dimension) {
    if (dimension->key_count)
        return table_has(table, dimension->keys[0]);
    return table_axis_of(table, dimension) >= 0 || table->value == dimension;
}

// How much a name speaks for a table. One that may be its value counts for more than an axis, which
// tables often share.
static int name_score(const TableSchema *table, const Word *word, bool compared) {
    const Table *declared = table->table;
    if (word->sense == SENSE_CELL)
        return word->value >= declared->first && word->value < declared->first + declared->size ? 8
                                                                                                : 0;
    if (word->sense == SENSE_NUMBER || word->sense == SENSE_ORDINAL || word->sense == SENSE_CLOCK)
        return compared && table->value->ordered && table_things(table) ? 7 : 0;
    const Dimension *dimension = word->dimension ? word->dimension : word->noun;
    if (!dimension || !declared->axis_count || !table_has(table, dimension))
        return 0;
    return dimension != table->value ? 4 : compared ? 6 : 5;
}

static int items_score(const Filler *f, const TableSchema *table, SketchItems items,
                       bool compared) {
    int score = 0;
    for (const SketchStep *step = items.steps; step < items.steps + items.count; step++) {
        if (step->keyword == KEY_WORD)
            score += name_score(table, &f->words->words[step->word], compared);
        else if (step->keyword == KEY_TIME)
            score += table->value->role == AXIS_TIME;
        else if (step->keyword >= KEY_FIRST && step->keyword <= KEY_14)
            score += name_score(table, &(Word){.sense = SENSE_NUMBER}, compared);
    }
    return score;
}

static bool needs_order(const SketchClause *clause) {
    if (clause->verb == KEY_IS)
        return clause->limits[0].relation >= KEY_LT;
    return clause->verb > KEY_IS && clause->verb <= KEY_BEHIND && clause->verb != KEY_PAIRING;
}

bool is_named(const Filler *f, const TableSchema *table) {
    for (int i = 0; i < f->words->count; i++)
        if (f->words->words[i].noun == table->value
                ? !introduces_name(f->words, i)
                : table->value->ordered && table_things(table) &&
                      words_have(f->words, i, "time times") &&
                      words_have(f->words, i - 1, "same different"))
            return true;
    return false;
}

const TableSchema *choose_table(const Filler *f, const SketchClause *clause) {
    const TableSchema *best = NULL;
    int best_score = -1;
    for (guint t = 0; t < f->schema->tables->len; t++) {
        const TableSchema *table = f->schema->tables->pdata[t];
        int score = (table->table->axis_count > 0) + items_score(f, table, clause->each, false) +
                    items_score(f, table, clause->in, false) +
                    items_score(f, table, clause->of, false);
        for (int i = 0; i < clause->side_count; i++)
            score += items_score(f, table, clause->sides[i], false);
        if (clause->verb == KEY_IS)
            score += items_score(f, table, clause->limits[0].operand, true);
        if (needs_order(clause) && table_things(table))
            score += table->value->ordered || lists_places(table) ? 12 : 0;
        // "No ties" is about an order, unless the sentence names another table.
        score += clause->verb == KEY_DIFFERENT && items_have(clause->sides[0], KEY_WHO) &&
                 table->value->ordered;
        score += 2 * is_named(f, table);
        if (score > best_score) {
            best = table;
            best_score = score;
        }
    }
    return best;
}
