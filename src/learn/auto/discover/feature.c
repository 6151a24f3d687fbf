#include "learn/auto/discover/feature.h"

#include "learn/auto/tuning.h"
#include <string.h>

void *features_alloc(Features *features, size_t size) {
    void *block = g_malloc0(size);
    g_ptr_array_add(features->blocks, block);
    return block;
}

void *features_copy(Features *features, const void *data, size_t size) {
    return size ? memcpy(features_alloc(features, size), data, size) : NULL;
}

static bool is_often_broken(const Features *features, const Feature *feature) {
    g_autoptr(GArray) readings = g_array_new(false, false, sizeof(int64_t));
    guint broken = 0, count = features->tables->len;
    for (guint t = 0; t < count; t++) {
        g_array_set_size(readings, 0);
        feature->read(feature->data, features->tables->pdata[t], readings);
        for (guint i = 0; i < readings->len; i++)
            broken += g_array_index(readings, int64_t, i) > 0;
        if (!readings->len || broken * CASES_PER_EXCEPTION > readings->len * count)
            return true;
    }
    return false;
}

void features_add(Features *features, const Table *table, Feature feature) {
    g_assert(feature.form);
    if (features->all->len >= MOST_FEATURES_LISTED ||
        (!feature.fit && is_often_broken(features, &feature))) {
        json_decref(feature.form);
        return;
    }
    if (features->problem->tables->len > 1)
        json_object_set_new(feature.form, "table", json_string(table->name));
    g_array_append_val(features->all, feature);
}

static void release_json(void *json) {
    json_decref(json);
}

Features *features_new(Problem *problem, const GPtrArray *tables) {
    Features *features = g_new(Features, 1);
    *features = (Features){problem,
                           tables,
                           g_array_new(false, false, sizeof(Feature)),
                           g_ptr_array_new_with_free_func(g_free),
                           g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                           g_ptr_array_new_with_free_func(release_json)};
    static void (*const families[])(Features *, const TableSchema *) = {
        arithmetic_list, sequences_list, counts_list, availability_list};
    for (size_t f = 0; f < G_N_ELEMENTS(families); f++) {
        for (guint t = 0; t < problem->tables->len; t++) {
            const TableSchema *table = problem->schema->tables->pdata[t];
            if (table->table->size > 1 && features->all->len < MOST_FEATURES_LISTED)
                families[f](features, table);
        }
    }
    features->tables = NULL;
    return features;
}

void features_free(Features *features) {
    for (guint i = 0; i < features->all->len; i++)
        json_decref(g_array_index(features->all, Feature, i).form);
    g_array_unref(features->all);
    g_ptr_array_unref(features->blocks);
    g_ptr_array_unref(features->arrays);
    g_ptr_array_unref(features->documents);
    g_free(features);
}

static void set_limit(json_t *form, const Feature *feature, const char *key, int64_t limit) {
    int unit = feature->in_hours ? MINUTES_AN_HOUR : 1;
    json_object_set_new(
        form, key, limit % unit ? json_real((double)limit / unit) : json_integer(limit / unit));
}

json_t *feature_form(const Feature *feature, const int64_t *low, const int64_t *high) {
    json_t *form = json_deep_copy(feature->form);
    if (!feature->fit)
        return form;
    const json_t *measure = json_object_get(form, "measure");
    bool counts = json_object_size(measure) == 1 && json_object_get(measure, "count");
    bool none = counts && high && *high == 0, some = counts && low && !high && *low == 1;
    if (none || some) {
        json_object_del(form, "measure");
        json_object_set_new(form, none ? "none" : "some", json_object());
        if (none)
            json_object_del(form, "each");
    } else if (low && high && *low == *high) {
        set_limit(form, feature, "exactly", *low);
    } else {
        if (low)
            set_limit(form, feature, "at_least", *low);
        if (high)
            set_limit(form, feature, "at_most", *high);
    }
    return form;
}
