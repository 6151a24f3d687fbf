// A label may have several lines that hold parts of one cell: in, out and paid; name and phone.
#include "format/sheet/find/found.h"

enum {
    LONGEST_RUN = 4
};

// What the first, the second and so on of each label's lines hold.
typedef struct {
    int work, times, words, shared;
} RunLine;

// The number of lines under each of the labels, if all have the same; else 1.
static int run_length(const Datum *const *labels, int count) {
    int length = 1;
    while (length < count && (!labels[length]->id || labels[length] == labels[0]))
        length++;
    for (int i = 1; i < count; i++)
        if ((labels[i]->id && labels[i] != labels[i - 1]) != (i % length == 0))
            return 1;
    return length <= LONGEST_RUN && length < count && count % length == 0 ? length : 1;
}

static void survey(Arena *arena, const Margin *margin, int length, RunLine *run) {
    GHashTable *offsets = arena_table(arena); // of each value, as bits
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < margin->count; i++) {
            const MarginLine *line = &margin->lines[i];
            const Ints *places = line->block->sides[!margin->side].body;
            for (int p = 0; p < places->count; p++) {
                const Datum *datum = view_own((SheetView){line->block->sheet, margin->side},
                                              line->line, places->at[p]);
                int seen = tally_get(offsets, datum->id), offset = i % length;
                if (!datum_is_work(datum))
                    continue;
                tally_set(offsets, datum->id, seen | 1 << offset);
                run[offset].work += pass;
                run[offset].times += pass && datum_is_time(datum) && datum->when.end == NO_TIME;
                run[offset].words +=
                    pass && (datum->kind == DATUM_TEXT || datum->kind == DATUM_CLOCK);
                run[offset].shared += pass && seen != 1 << offset;
            }
        }
}

static bool is_times(const RunLine *line) {
    return 2 * line->times > line->work;
}

static bool is_words(const RunLine *line) {
    return 2 * line->words > line->work;
}

// The offsets that make up a cell, the main one first; none if each line is a cell of its own.
static int choose_parts(const RunLine *run, int length, bool only_times, int *parts) {
    int count = 0;
    for (int i = 0; i + 1 < length; i++)
        if (is_times(&run[i]) && is_times(&run[i + 1])) {
            parts[0] = i;
            parts[1] = i + 1;
            return 2;
        }
    for (int i = 0; i < length && !only_times; i++) {
        if (!run[i].work || (is_words(&run[i]) && 10 * run[i].shared > run[i].work))
            return 0;
        if (is_words(&run[i]) && count < MAX_PARTS)
            parts[count++] = i;
    }
    return count;
}

void margin_join_lines(FoundTable *found, Margin *margin) {
    const SheetBlock *block = margin->lines[0].block;
    bool down = block->days_down || block->records;
    int length = 1, parts[MAX_PARTS];
    for (int h = 0; h < margin->depth; h++)
        length = MAX(length, run_length(margin->own[h], margin->count));
    // Columns of times beside dates come in pairs, even under headings of their own.
    bool only_times = length == 1;
    if (only_times)
        length = down && margin->side == SIDE_COLUMNS && margin->count % 2 == 0 ? 2 : 0;
    if (!length || (down && margin->side == SIDE_ROWS))
        return;
    RunLine run[LONGEST_RUN] = {0};
    survey(found->arena, margin, length, run);
    int count = choose_parts(run, length, only_times, parts), kept = 0;
    for (int i = 0; count && i < margin->count; i += length, kept++) {
        MarginLine line = margin->lines[i + parts[0]];
        for (int p = 1; p < count; p++)
            line.partners[p - 1] = margin->lines[i + parts[p]].line;
        margin->lines[kept] = line;
        for (int h = 0; h < margin->depth; h++)
            margin->own[h][kept] = margin->own[h][i];
    }
    margin->count = count ? kept : margin->count;
}
