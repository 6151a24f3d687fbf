// Cells: "Rosa's duty on Sat", "the value in row 2, column 5", "x[3]".
#include "english/speech.h"

#include <string.h>

static const char *fixed_label(const Layout *layout, int a, const Node *key) {
    const Enum *type = layout->axes[a]->enum_type;
    bool labelled =
        type && key->kind == NODE_VALUE && key->number >= 1 && key->number <= type->count;
    return labelled ? type->labels[key->number - 1] : NULL;
}

// "Mon", "the night shift", "day 3".
static const char *say_member(Speech *speech, const Layout *layout, int a, const Node *key) {
    Noun noun = layout->axis_nouns[a];
    const char *label = fixed_label(layout, a, key);
    if (!label || layout->grid)
        return say(speech, "%s %s", noun.one,
                   say_value(speech, layout->axes[a]->enum_type, key->number));
    g_autofree char *folded = g_utf8_strdown(label, -1);
    if (noun.follows_label && !strstr(folded, noun.one) && !strpbrk(label, "0123456789"))
        return say(speech, "the %s %s", label, noun.one);
    return say_name(speech, label);
}

// With its preposition. Empty when a loop around the cell has said it.
static const char *say_key(Speech *speech, const Layout *layout, int a, const Node *key) {
    Noun noun = layout->axis_nouns[a];
    const char *words;
    if (key->kind == NODE_VALUE) {
        words = say_member(speech, layout, a, key);
    } else if (key->kind == NODE_LOOP && key->loop->phrase) {
        words = key->loop->phrase;
    } else if (key->kind == NODE_LOOP && key->loop->kind != LOOP_LETTER) {
        if (!key->loop->spoken)
            return "";
        words = say_reference(speech, key->loop, key->number);
        if (key->number > 1 || key->number < -1 ||
            (g_str_equal(noun.one, "day") && !key->loop->base && key->loop->kind == LOOP_EACH))
            return words;
    } else if (key->kind == NODE_SET) {
        words = say(speech, "%s %s", noun.many, say_members(speech, key->set, "and"));
    } else if (key->variable || key->kind == NODE_CELL) {
        words = say(speech, "the %s given by (%s)", noun.one, say_amount(speech, key));
    } else {
        words = say(speech, "%s %s", noun.one, say_operand(speech, key));
    }
    return say(speech, "%s %s", noun.preposition, words);
}

static const char *say_keys(Speech *speech, const Node *cell, int skipped) {
    static const char *const order[] = {"for", "at", "in", "on"};
    const Layout *layout = cell->layout;
    const char *place = "";
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
        for (int a = 0; a < cell->count; a++) {
            if (a == skipped || !g_str_equal(layout->axis_nouns[a].preposition, order[i]))
                continue;
            const char *key = say_key(speech, layout, a, cell->args[a]);
            if (layout->grid && *place && g_str_has_prefix(key, "in "))
                place =
                    say(speech, "%s%s %s", place,
                        g_str_has_prefix(key, "in column ") ? "," : " and", key + strlen("in "));
            else
                place = say_both(speech, place, key);
        }
    return place;
}

const char *say_place(Speech *speech, const Node *cell) {
    return say_keys(speech, cell, -1);
}

static bool is_capitalized(const char *label) {
    return label && g_unichar_isupper(g_utf8_get_char(label));
}

bool is_assignee(Speech *speech, const Node *cell, const Node *value) {
    const Enum *type = cell->enum_type;
    if (value->kind != NODE_VALUE || !type || value->number < 1 || value->number > type->count ||
        !cell->count)
        return false;
    Noun noun = noun_of_enum(speech, type);
    return is_capitalized(type->labels[value->number - 1]) && noun_can_own(noun) &&
           noun_equal(noun, cell->layout->noun) && !cell->layout->bracketed;
}

const char *say_assigned(Speech *speech, const char *subject, Tone tone, const char *place) {
    if (g_str_has_prefix(place, "for "))
        place = say(speech, "to %s", place + strlen("for "));
    return say(speech, "%s %s assigned %s", subject, say_verb(speech, tone, false, "be"), place);
}

static bool is_bracketed(const Node *cell) {
    const Node *key = cell->count ? cell->args[0] : NULL;
    return cell->layout->bracketed ||
           (cell->layout->numbered && (!key->loop || key->loop->kind == LOOP_LETTER));
}

const char *say_state(Speech *speech, const Node *cell, const char *subject, bool plural,
                      Tone tone) {
    const Layout *layout = cell->layout;
    int a = layout->subject_axis;
    const Node *key = cell->args[a];
    if (!subject && key->loop && key->loop->kind != LOOP_LETTER)
        subject = key->loop->owner ? say_quantified(speech, key->loop, "each", false)
                                   : say_reference(speech, key->loop, key->number);
    else if (!subject)
        subject = say_key(speech, layout, a, key) + strlen("for ");
    const char *words = say_both(speech, subject, say_verb(speech, tone, plural, layout->verb));
    return say_both(speech, say_both(speech, words, layout->complement), say_keys(speech, cell, a));
}

// The axis whose key is a name with a capital letter, such as a person's, or "each nurse"; else -1.
static int owner_axis(const Node *cell) {
    for (int a = 0; a < cell->count && !cell->layout->grid; a++) {
        Noun noun = cell->layout->axis_nouns[a];
        const char *label = fixed_label(cell->layout, a, cell->args[a]);
        const Loop *loop = cell->args[a]->loop;
        if ((is_capitalized(label) || (loop && loop->owner)) && noun_can_own(noun))
            return a;
    }
    return -1;
}

const char *say_cell(Speech *speech, const Node *cell, bool plural) {
    const Layout *layout = cell->layout;
    if (!cell->count)
        return say_name(speech, layout->name);
    if (is_bracketed(cell)) {
        const char *keys[MAX_AXES];
        for (int a = 0; a < cell->count; a++)
            keys[a] = say_amount(speech, cell->args[a]);
        return say(speech, "%s[%s]", say_name(speech, layout->name),
                   say_joined(speech, keys, cell->count, ", "));
    }
    if (layout->boolean)

        return say_both(speech, say(speech, "\"%s\"", layout->name), say_place(speech, cell));
    int owner = owner_axis(cell);
    const char *whose = "the";
    if (owner >= 0) {
        const Node *key = cell->args[owner];
        whose = say(speech, "%s's",
                    key->loop ? say_quantified(speech, key->loop, "each", false)
                              : say_member(speech, layout, owner, key));
    }
    return say_both(speech,
                    say(speech, "%s %s", whose, plural ? layout->noun.many : layout->noun.one),
                    say_keys(speech, cell, owner));
}

// The one axis on which the cells' keys are fixed and not all the same; else -1.
static int varying_axis(const Node *const *cells, int count) {
    int varying = -1;
    for (int i = 0; i < count; i++) {
        if (cells[i]->kind != NODE_CELL || cells[i]->layout != cells[0]->layout)
            return -1;
        for (int a = 0; a < cells[i]->count; a++) {
            const Node *key = cells[i]->args[a], *first = cells[0]->args[a];
            if (node_equal(key, first))
                continue;
            if ((varying >= 0 && varying != a) || key->kind != NODE_VALUE ||
                first->kind != NODE_VALUE)
                return -1;
            varying = a;
        }
    }
    return varying;
}

const char *say_siblings(Speech *speech, const Node *const *cells, int count, const char **place) {
    int a = varying_axis(cells, count);
    if (a < 0 || cells[0]->layout->grid || is_bracketed(cells[0]))
        return NULL;
    g_autofree const char **members = g_new(const char *, count);
    for (int i = 0; i < count; i++)
        members[i] = say_member(speech, cells[i]->layout, a, cells[i]->args[a]);
    *place = say_keys(speech, cells[0], a);
    return say_list(speech, members, count, "and");
}

// "row 2", "rows 1 and 3", "rows 2 to 6": the keys on axis `a` of every `stride`th cell.
static const char *say_lines(Speech *speech, const Node *const *cells, int a, int count,
                             int stride) {
    const Layout *layout = cells[0]->layout;
    g_autofree const char **labels = g_new(const char *, count);
    bool run = count > 2;
    for (int i = 0; i < count; i++) {
        int64_t key = cells[i * stride]->args[a]->number;
        labels[i] = say_value(speech, layout->axes[a]->enum_type, key);
        run &= key == cells[0]->args[a]->number + i;
    }
    Noun noun = layout->axis_nouns[a];
    return say_both(speech, count > 1 ? noun.many : noun.one,
                    run ? say(speech, "%s to %s", labels[0], labels[count - 1])
                        : say_list(speech, labels, count, "and"));
}

// How many of the cells, from the first, are in one row.
static int row_length(const Node *const *cells, int count) {
    int length = 1;
    while (length < count && cells[length]->args[0]->number == cells[0]->args[0]->number)
        length++;
    return length;
}

// How many rows, from the first, have the same `width` columns.
static int block_height(const Node *const *cells, int count, int width) {
    int height = 1;
    for (int start = width; start < count && row_length(cells + start, count - start) == width;
         start += width, height++)
        for (int i = 0; i < width; i++)
            if (cells[start + i]->args[1]->number != cells[i]->args[1]->number)
                return height;
    return height;
}

const char *say_region(Speech *speech, const Node *const *cells, int count) {
    if (count < 2)
        return NULL;
    for (int i = 0; i < count; i++)
        if (cells[i]->kind != NODE_CELL || cells[i]->layout != cells[0]->layout ||
            !cells[i]->layout->grid || cells[i]->args[0]->kind != NODE_VALUE ||
            cells[i]->args[1]->kind != NODE_VALUE)
            return NULL;
    g_autofree const char **blocks = g_new(const char *, count);
    int block_count = 0;
    for (int i = 0, width, height; i < count; i += width * height) {
        width = row_length(cells + i, count - i);
        height = block_height(cells + i, count - i, width);
        blocks[block_count++] =
            say(speech, "%s, %s", say_lines(speech, cells + i, 0, height, width),
                say_lines(speech, cells + i, 1, width, 1));
    }
    return say(speech, "the %s in %s", cells[0]->layout->noun.many,
               block_count == 2 ? say_joined(speech, blocks, 2, " and in ")
                                : say_list(speech, blocks, block_count, "and"));
}
