// How tables lead to each other's dimensions, and to facts.
#include "model/schema.h"

const TableSchema *schema_holder(const Schema *schema, const TableSchema *table,
                                 const Dimension *dimension) {
    if (table->value == dimension)
        return table;
    const TableSchema *named = schema_table(schema, dimension->name);
    for (guint i = 0; i < (named ? 1 : schema->tables->len); i++) {
        const TableSchema *other = named ? named : schema->tables->pdata[i];
        bool linked = other->value == dimension;
        for (int a = 0; a < other->table->axis_count && linked; a++)
            linked = table_axis_of(table, other->axes[a]) >= 0;
        if (linked)
            return other;
    }
    return NULL;
}

int schema_nearness(const Schema *schema, const TableSchema *table, const Dimension *dimension) {
    if (table->value == dimension || table_axis_of(table, dimension) >= 0)
        return 2;
    int least = dimension->key_count ? 2 : schema_holder(schema, table, dimension) != NULL;
    for (int k = 0; k < dimension->key_count; k++)
        least = MIN(least, schema_nearness(schema, table, dimension->keys[k]));
    return least;
}

const TableSchema *schema_table_about(const Schema *schema, const TableSchema *named,
                                      const GPtrArray *dimensions, const Dimension *needed) {
    if (named && (!needed || schema_nearness(schema, named, needed)))
        return named;
    const TableSchema *best = schema->tables->pdata[0];
    int top = -1;
    for (guint t = 0; t < schema->tables->len; t++) {
        const TableSchema *table = schema->tables->pdata[t];
        int score = needed ? schema_nearness(schema, table, needed) : 0;
        if (needed && !score)
            continue;
        // To reach a dimension at all counts for more than to own one.
        for (guint i = 0; i < dimensions->len; i++) {
            int near = schema_nearness(schema, table, dimensions->pdata[i]);
            score += near ? near + 2 * (int)dimensions->len : 0;
        }
        if (score > top) {
            top = score;
            best = table;
        }
    }
    return best;
}
