// Reads the labels down the side or across the top. The fewest heads that tell the lines apart are
// axes, and the others are facts about them.
#include "format/sheet/find/found.h"

#include "model/naming.h"
#include "model/schema.h"
#include <string.h>

enum {
    MOST_HEADS = 16,
    EVENING = 7 * MINUTES_AN_HOUR, // a slot before this, after a later one, is in the afternoon
    NOON = 12 * MINUTES_AN_HOUR,
};

int margin_head(const Margin *margin, const SheetBlock *block, int head) {
    const Ints *heads = block->sides[!margin->side].heads;
    int index = head - (margin->depth - heads->count);
    return head < margin->depth && index >= 0 ? heads->at[index] : -1;
}

static Margin *gather(FoundTable *found, int side) {
    Margin *margin = arena_array(found->arena, Margin, 1);
    margin->side = side;
    for (guint b = 0; b < found->blocks->len; b++) {
        const SheetBlock *block = found->blocks->pdata[b];
        margin->count += block->sides[side].body->count;
        margin->depth = CLAMP(block->sides[!side].heads->count, margin->depth, MOST_HEADS);
    }
    margin->lines = arena_array(found->arena, MarginLine, margin->count);
    for (guint b = 0, i = 0; b < found->blocks->len; b++) {
        SheetBlock *block = found->blocks->pdata[b];
        for (int k = 0; k < block->sides[side].body->count; k++)
            margin->lines[i++] =
                (MarginLine){block, block->sides[side].body->at[k], .partners = {-1, -1}};
    }
    // One more head is what the days' cells say beside the day.
    margin->own = arena_array(found->arena, const Datum **, margin->depth + 1);
    margin->data = arena_array(found->arena, const Datum **, margin->depth + 1);
    margin->used = arena_array(found->arena, bool, margin->depth + 1);
    for (int h = 0; h < margin->depth; h++) {
        margin->own[h] = arena_array(found->arena, const Datum *, margin->count);
        for (int i = 0; i < margin->count; i++) {
            const MarginLine *line = &margin->lines[i];
            margin->own[h][i] = view_own((SheetView){line->block->sheet, side}, line->line,
                                         margin_head(margin, line->block, h));
        }
    }
    return margin;
}

// An empty cell repeats the one before, unless a head further out starts afresh there.
static void fill_heads(FoundTable *found, Margin *margin) {
    for (int h = 0; h < margin->depth; h++)
        margin->data[h] = arena_array(found->arena, const Datum *, margin->count);
    for (int i = 0; i < margin->count; i++) {
        MarginLine *line = &margin->lines[i];
        bool goes_on = i && line[-1].block == line->block && !line->block->records;
        for (int h = 0; h < margin->depth; h++) {
            const Datum *merged = view_at((SheetView){line->block->sheet, margin->side}, line->line,
                                          margin_head(margin, line->block, h));
            goes_on &= !margin->own[h][i]->id;
            margin->data[h][i] = margin->own[h][i]->id ? margin->own[h][i]
                                 : goes_on             ? margin->data[h][i - 1]
                                                       : merged;
        }
        line->follows = goes_on && margin->depth;
    }
    margin->data[margin->depth] = margin->rests;
    margin->used[margin->depth] = !margin->rests;
}

static int count_fitting(const Margin *margin, int head, bool (*fits)(const Datum *datum)) {
    int count = 0;
    for (int i = 0; i < margin->count; i++)
        count += fits(margin->data[head][i]);
    return count;
}

static bool is_instant(const Datum *datum) {
    return datum_is_time(datum) && datum->when.end == NO_TIME;
}

static bool has_time(const Datum *datum) {
    return datum->when.start != NO_TIME;
}

static bool is_word(const Datum *datum) {
    return datum->kind == DATUM_TEXT;
}

static bool is_name(const Datum *datum) {
    return datum->kind == DATUM_TEXT && !strpbrk(datum->text, "0123456789");
}

// A start and an end are one head.
static void join_times(FoundTable *found, Margin *margin) {
    for (int h = 0; h + 1 < margin->depth; h++) {
        if (margin->used[h] || 2 * count_fitting(margin, h, is_instant) <= margin->count ||
            2 * count_fitting(margin, h + 1, is_instant) <= margin->count)
            continue;
        for (int i = 0; i < margin->count; i++)
            if (is_instant(margin->data[h][i]) && is_instant(margin->data[h + 1][i]))
                margin->data[h][i] = glossary_datum(
                    found->glossary, arena_printf(found->arena, "%s-%s", margin->data[h][i]->text,
                                                  margin->data[h + 1][i]->text));
        margin->used[h + 1] = true;
    }
}

static const char *corner_of(const Margin *margin, int head) {
    const SheetBlock *block = margin->lines[0].block;
    const Ints *others = block->sides[margin->side].heads;
    SheetView view = {block->sheet, margin->side};
    for (int i = others->count - 1; i >= 0; i--) {
        const Datum *datum = view_at(view, others->at[i], margin_head(margin, block, head));
        if (datum->kind == DATUM_TEXT)
            return datum->text;
    }
    return "";
}

// The corner belongs to the labels down the side.
static const char *heading_of(const Margin *margin, int head) {
    return margin->side == SIDE_ROWS ? corner_of(margin, head) : "";
}

// ---- Which heads are axes ----

static gint64 tuple_of(const FoundTable *found, const Margin *margin, unsigned heads, int i) {
    guint64 hash = GPOINTER_TO_SIZE(margin->lines[i].block);
    hash = hash * 31 + (margin->has_days ? margin->lines[i].keys[found->axis_count - 1] : 0);
    for (int h = 0; h <= margin->depth; h++)
        if (heads >> h & 1)
            hash = hash * UINT64_C(0x9E3779B97F4A7C15) + margin->data[h][i]->id;
    return (gint64)hash;
}

static int count_tuples(const FoundTable *found, const Margin *margin, unsigned heads) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < margin->count; i++)
        tally_set(seen, tuple_of(found, margin, heads, i), 1);
    return (int)g_hash_table_size(seen);
}

static bool is_stated(const Margin *margin, const Ints *columns, int head) {
    return margin->side == SIDE_ROWS &&
           ints_has(columns, margin_head(margin, margin->lines[0].block, head));
}

// As a share of the lines that it tells apart. Names are worth a few more clashes than numbers.
static double worth(const FoundTable *found, const Margin *margin, unsigned heads, int most) {
    double score = (double)count_tuples(found, margin, heads) / most;
    for (int h = 0; h <= margin->depth; h++) {
        if (!(heads >> h & 1))
            continue;
        bool words = 2 * count_fitting(margin, h, is_word) > margin->count;
        bool times = 2 * count_fitting(margin, h, has_time) > margin->count;
        bool repeats = 2 * data_distinct(margin->data[h], margin->count) <= margin->count;
        score -= (words || times || repeats ? 0.15 : 0.45) -
                 0.02 * count_fitting(margin, h, is_name) / margin->count -
                 0.02 * (name_sort(heading_of(margin, h)) == SORT_PERSON) + 0.001 * h;
    }
    return score;
}

static unsigned choose_keys(const FoundTable *found, const Margin *margin) {
    const SheetBlock *block = margin->lines[0].block;
    unsigned open = 0, stated = 0, best = 0;
    for (int h = 0; h <= margin->depth; h++) {
        open |= (unsigned)(!margin->used[h] && !is_stated(margin, block->facts, h) &&
                           data_distinct(margin->data[h], margin->count))
                << h;
        stated |= (unsigned)(!margin->used[h] && is_stated(margin, block->keys, h)) << h;
    }
    if (margin->side == SIDE_ROWS && (block->keys->count || block->records))
        return stated;
    int most = count_tuples(found, margin, open);
    double top = margin->has_days ? worth(found, margin, 0, most) : -1;
    for (int a = 0; a <= margin->depth; a++)
        for (int b = a; b <= margin->depth; b++) {
            unsigned heads = 1U << a | 1U << b;
            double score = (heads & open) == heads ? worth(found, margin, heads, most) : -1;
            best = score > top ? heads : best;
            top = MAX(top, score);
        }
    return best;
}

// ---- Axes ----

// 1.00 after 11.00 is in the afternoon.
static void settle_times(FoundField *field, bool sort) {
    for (int i = 0, latest = 0; i < field_size(field); i++) {
        FoundLabel *label = field_label(field, i);
        if (label->start != NO_TIME && label->start < MIN(EVENING, latest) &&
            latest < NOON + EVENING && label->start >= MINUTES_AN_HOUR &&
            (*label->label != '0' ||
             (label->end != NO_TIME && label->end - label->start <= 2 * MINUTES_AN_HOUR &&
              label->end > label->start))) {
            label->start += NOON;
            label->end += label->end != NO_TIME && label->end < label->start ? NOON : 0;
        }
        latest = MAX(latest, label->start);
        if (sort)
            label->order = label->start + label->end / (2.0 * MINUTES_A_DAY);
    }
}

static void add_axis(FoundTable *found, Margin *margin, const char *heading, const Datum **labels) {
    if (found->axis_count == MAX_AXES - 1)
        return;
    FoundField *field = field_new(found->arena, heading, FIELD_PLAIN);
    field->side = margin->side;
    int times = 0, days = 0;
    for (int i = 0; i < margin->count; i++) {
        const Datum *label = labels[i]->id ? labels[i] : glossary_datum(found->glossary, "(blank)");
        margin->lines[i].keys[found->axis_count] = field_add(field, label);
        times += has_time(label);
        days += !g_ascii_strncasecmp(label->text, "day", 3) &&
                g_ascii_isdigit(label->text[3 + strspn(label->text + 3, " _")]);
        if (margin->lines[i].block->records && label->kind == DATUM_NUMBER)
            field_label(field, field_find(field, label))->order = label->number;
    }
    if (days == margin->count && found_axis(found, FIELD_DAYS) < 0) {
        field->kind = FIELD_DAYS;
    } else if (2 * times > margin->count) {
        field->kind = FIELD_SLOTS;
        settle_times(field, margin->lines[0].block->records);
    }
    found->axes[found->axis_count++] = field;
}

// Labels that come again in a block, and are not just more lines of one, are numbered: Mon 1,
// Mon 2.
static void number_repeats(FoundTable *found, Margin *margin, const Datum **labels, bool quiet) {
    GHashTable *totals = arena_table(found->arena), *seen = arena_table(found->arena);
    int *nth = arena_array(found->arena, int, margin->count);
    gint64 *keys = arena_array(found->arena, gint64, margin->count);
    for (int i = 0; i < margin->count; i++) {
        MarginLine *line = &margin->lines[i];
        keys[i] =
            (gint64)(GPOINTER_TO_SIZE(line->block) * UINT64_C(0x9E3779B97F4A7C15)) + labels[i]->id;
        bool again =
            i && keys[i] == keys[i - 1] && (margin->side == SIDE_ROWS || line->follows || quiet);
        nth[i] = again ? nth[i - 1] : tally_add(seen, keys[i], 1);
        tally_set(totals, labels[i]->id, MAX(nth[i], tally_get(totals, labels[i]->id)));
        if (!quiet && !line->follows && (again || nth[i] == 2)) {
            int head = margin_head(margin, line->block, margin->depth - 1);
            remark_add(found->remarks, true, line->block->sheet->sheet,
                       margin->side == SIDE_ROWS ? (CellRange){line->line, head, line->line, head}
                                                 : (CellRange){head, line->line, head, line->line},
                       again ? "'%s' comes twice; both are taken for the same one"
                             : "'%s' comes twice; they are taken for different ones, and numbered",
                       labels[i]->text);
        }
    }
    for (int i = 0; i < margin->count; i++)
        if (tally_get(totals, labels[i]->id) > 1)
            labels[i] = glossary_datum(
                found->glossary, arena_printf(found->arena, "%s %d", labels[i]->text, nth[i]));
}

static void number_weekdays(FoundTable *found, Margin *margin) {
    int axis = found->axis_count - 1;
    FoundField *days = found->axes[axis], *numbered = field_new(found->arena, "", days->kind);
    if (!field_size(days) || field_label(days, 0)->date || margin->lines[0].block->records)
        return;
    const Datum **labels = arena_array(found->arena, const Datum *, margin->count);
    for (int i = 0; i < margin->count; i++)
        labels[i] =
            glossary_datum(found->glossary, field_label(days, margin->lines[i].keys[axis])->label);
    number_repeats(found, margin, labels, true);
    for (int i = 0; i < margin->count; i++) {
        const FoundLabel *old = field_label(days, margin->lines[i].keys[axis]);
        FoundLabel *label =
            field_label(numbered, margin->lines[i].keys[axis] = field_add(numbered, labels[i]));
        label->weekday = old->weekday;
        label->spelling = g_str_equal(old->label, label->label) ? old->spelling : label->label;
    }
    numbered->side = margin->side;
    found->axes[axis] = numbered;
}

static void add_axes(FoundTable *found, Margin *margin, unsigned keys) {
    const SheetBlock *block = margin->lines[0].block;
    double product = 1;
    for (int h = 0; h <= margin->depth; h++)
        product *= keys >> h & 1 ? data_distinct(margin->data[h], margin->count) : 1;
    bool apart = margin->has_days || block->records ||
                 (keys & (keys - 1) &&
                  3.0 * count_tuples(found, margin, keys) >= 2 * product * found->blocks->len);
    const Datum **labels = arena_array(found->arena, const Datum *, margin->count);
    const char *heading = "";
    for (int h = 0; h <= margin->depth; h++) {
        if (!(keys >> h & 1))
            continue;
        margin->used[h] = true;
        heading = heading_of(margin, h);
        if (apart)
            add_axis(found, margin, heading, margin->data[h]);
        for (int i = 0; !apart && i < margin->count; i++)
            labels[i] = !labels[i]
                            ? margin->data[h][i]
                            : glossary_datum(found->glossary,
                                             arena_printf(found->arena, "%s %s", labels[i]->text,
                                                          margin->data[h][i]->text));
    }
    if (margin->has_days && !keys)
        number_weekdays(found, margin);
    if (apart && (keys || margin->has_days))
        return;
    // In a calendar's weeks, the rows under a date are all that day's.
    bool one_place = found->blocks->len > 1 && block->days > DAYS_WEEKDAYS && !block->days_down;
    for (int i = 0, n = 0; !keys && i < margin->count; i++) {
        n = i && margin->lines[i].block == margin->lines[i - 1].block && !one_place ? n + 1 : 1;
        labels[i] = glossary_datum(found->glossary, arena_printf(found->arena, "%d", n));
    }
    if (keys)
        number_repeats(found, margin, labels, false);
    add_axis(found, margin, heading, labels);
}

// ---- Facts and groups ----

static bool add_fact(FoundTable *found, const Margin *margin, int head, int axis) {
    const FoundField *field = found->axes[axis];
    const Datum **values = arena_array(found->arena, const Datum *, field_size(field));
    int clashes = 0;
    for (int i = 0; i < margin->count; i++) {
        const Datum **value = &values[margin->lines[i].keys[axis]], *datum = margin->data[head][i];
        clashes += *value && datum->id && (*value)->id != datum->id;
        *value = !*value && datum->id ? datum : *value;
    }
    const char *heading = corner_of(margin, head);
    bool unnamed = margin->side == SIDE_COLUMNS && (!*heading || name_sort(heading) == SORT_DAY);
    if (clashes || (unnamed && !count_fitting(margin, head, has_time)))
        return false;
    FoundFact *fact = arena_array(found->arena, FoundFact, 1);
    *fact = (FoundFact){field, heading, values};
    g_ptr_array_add(found->facts, fact);
    return true;
}

// A field of a record that is no fact of a label belongs to its cell.
static bool add_part(FoundTable *found, Margin *margin, int head) {
    int distinct = data_distinct(margin->data[head], margin->count);
    if (!margin->lines[0].block->records || found->part_count == MAX_PARTS ||
        2 * distinct > margin->count ||
        2 * (count_fitting(margin, head, is_word) + count_fitting(margin, head, has_time)) <
            margin->count)
        return false;
    for (int i = 0; i < margin->count; i++)
        margin->lines[i].parts[found->part_count] = margin->data[head][i];
    found->parts[found->part_count++] =
        field_new(found->arena, heading_of(margin, head), FIELD_PLAIN);
    return true;
}

// Row numbers, payroll numbers and the names over again tell nothing that a rule could use.
static bool is_identifier(const Margin *margin, int head, int labels) {
    const Datum *const *data = margin->data[head];
    int distinct = data_distinct(data, margin->count), counted = 0;
    for (int i = 0; i < margin->count; i++)
        counted += data[i]->kind != DATUM_NUMBER || data[i]->number >= 1000 ||
                   (i && data[i]->number == data[i - 1]->number + 1) || data[i]->number == 1;
    return distinct >= MAX(labels, 2) && 10 * counted >= 9 * margin->count &&
           2 * count_fitting(margin, head, has_time) < margin->count;
}

static char describe_head(FoundTable *found, Margin *margin, int head, int first_axis) {
    bool stated =
        found->options.fact_columns && is_stated(margin, found->options.fact_columns, head);
    if ((found->options.fact_columns && margin->side == SIDE_ROWS && !stated) ||
        data_distinct(margin->data[head], margin->count) <
            1 + (margin->lines[0].block->records || margin->side == SIDE_COLUMNS))
        return PART_LEFT_OUT;
    for (int a = first_axis; a < found->axis_count; a++)
        if (found->axes[a]->kind != FIELD_DAYS &&
            (stated || !is_identifier(margin, head, field_size(found->axes[a]))) &&
            add_fact(found, margin, head, a))
            return PART_FACT;
    return add_part(found, margin, head) ? PART_FACT : PART_LEFT_OUT;
}

static void add_groups(FoundTable *found, const Margin *margin, int axis) {
    GHashTable *groups = arena_table(found->arena);
    for (int i = 0; i < margin->count; i++) {
        const MarginLine *line = &margin->lines[i];
        SheetView view = {line->block->sheet, false};
        int row = -1, column = 0;
        for (int s = 0;
             s < line->block->sections->count && line->block->sections->at[s] < line->line; s++)
            row = line->block->sections->at[s];
        while (row >= 0 && !view_own(view, row, column)->id)
            column++;
        if (row < 0)
            continue;
        const Datum *name = view_own(view, row, column);
        view_mark(view, row, column, PART_SECTION);
        if (!tally_get(groups, name->id)) {
            FoundGroup *group = arena_array(found->arena, FoundGroup, 1);
            *group = (FoundGroup){found->axes[axis], name->text, arena_ints(found->arena)};
            g_ptr_array_add(found->groups, group);
            tally_set(groups, name->id, (int)found->groups->len);
        }
        ints_insert(((FoundGroup *)found->groups->pdata[tally_get(groups, name->id) - 1])->members,
                    line->keys[axis]);
    }
}

static void mark_head(const Margin *margin, int head, char part) {
    for (int i = 0; i < margin->count && part != PART_LEFT_OUT; i++) {
        const MarginLine *line = &margin->lines[i];
        SheetView view = {line->block->sheet, margin->side};
        int place = margin_head(margin, line->block, head);
        if (!line->dropped)
            view_mark(view, line->line, place, margin->side == SIDE_ROWS ? part : PART_HEADER);
        for (int p = 0; p < MAX_PARTS - 1; p++)
            view_mark(view, line->partners[p], place,
                      margin->side == SIDE_ROWS ? part : PART_HEADER);
        const Ints *corner = line->block->sides[SIDE_ROWS].heads;
        for (int r = 0; margin->side == SIDE_ROWS && r < corner->count; r++)
            view_mark(view, corner->at[r], place, PART_HEADER);
    }
}

Margin *margin_read(FoundTable *found, int side) {
    Margin *margin = gather(found, side);
    int first_axis = found->axis_count;
    margin_join_lines(found, margin);
    margin_read_days(found, margin);
    fill_heads(found, margin);
    join_times(found, margin);
    add_axes(found, margin, choose_keys(found, margin));
    for (int h = 0; h < margin->depth; h++) {
        char part = margin->used[h] ? PART_LABEL : describe_head(found, margin, h, first_axis);
        mark_head(margin, h, side == SIDE_ROWS ? part : PART_HEADER);
    }
    if (side == SIDE_ROWS && found->axis_count > first_axis &&
        found->axes[found->axis_count - 1]->kind != FIELD_DAYS)
        add_groups(found, margin, found->axis_count - 1);
    return margin;
}
