// What loops range over: "each day from Mon to Fri", "any 3 days in a row", "each 3 by 3 box".
#include "english/speech.h"

#include "model/set.h"
#include <inttypes.h>

enum {
    MOST_EXCEPTIONS = 3
};

static bool covers_axis(const ValueSet *values, const ValueSet *axis) {
    return axis && values->size == axis->size && values->min == axis->min &&
           values->max == axis->max;
}

bool loop_is_whole(const Loop *loop) {
    return loop->kind == LOOP_EACH && !loop->slope && covers_axis(loop->values, loop->axis);
}

static const char *say_ends(Speech *speech, const ValueSet *set) {
    return say(speech, "from %s to %s", say_value(speech, set->enum_type, set->min),
               say_value(speech, set->enum_type, set->max));
}

// "day 3" or "Wed".
static const char *say_point(Speech *speech, const Loop *loop, int value) {
    const Enum *type = loop->axis->enum_type;
    return say_both(speech, type ? "" : loop->noun.one, say_value(speech, type, value));
}

// "other than Fri", if few members of the axis are left out; else NULL.
static const char *say_exceptions(Speech *speech, const Loop *loop) {
    const ValueSet *axis = loop->axis, *values = loop->values;
    int missing[MOST_EXCEPTIONS], count = axis ? axis->size - values->size : 0;
    if (count < 1 || count > MOST_EXCEPTIONS || count >= values->size)
        return NULL;
    for (int i = 0, found = 0; i < axis->size; i++) {
        if (set_position(values, set_member(axis, i)) >= 0)
            continue;
        if (found == count)
            return NULL;
        missing[found++] = set_member(axis, i);
    }
    ValueSet rest = set_from_members(missing, count, axis->enum_type);
    const char *noun = rest.enum_type ? "" : count > 1 ? loop->noun.many : loop->noun.one;
    return say(speech, "other than %s", say_both(speech, noun, say_members(speech, &rest, "and")));
}

// What follows the noun to narrow it down. NULL when the members have to be listed.
static const char *say_extent(Speech *speech, const Loop *loop) {
    const ValueSet *values = loop->values;
    if (covers_axis(values, loop->axis))
        return "";
    if (!values->members && values->size > 2 && (!values->enum_type || loop->noun.time))
        return say_ends(speech, values);
    return say_exceptions(speech, loop);
}

const char *say_reference(Speech *speech, const Loop *loop, int64_t offset) {
    Noun noun = loop->noun;
    if (loop->kind == LOOP_LETTER)
        return say_name(speech, loop->name);
    if (loop->kind == LOOP_PAIR)
        return say(speech, "the %s %s", loop->ordered ? "earlier" : "first", noun.one);
    if (loop->kind == LOOP_PARTNER)
        return say(speech, "the %s %s", loop->ordered ? "later" : "second", noun.one);
    if (loop->kind == LOOP_SPAN)
        return say(speech, "the %s in question", noun.one);
    if (ABS(offset) <= 1)
        return say(speech, "%s %s",
                   !offset      ? "that"
                   : offset > 0 ? "the next"
                                : "the previous",
                   noun.one);
    const char *forward = noun.time ? "later" : "further on";
    const char *back = noun.time ? "earlier" : "further back";
    return say(speech, "%" PRId64 " %s %s", ABS(offset), noun.many, offset > 0 ? forward : back);
}

// The limits of a window's spans. Over a whole axis there are none, but a note on its ends.
static const char *say_window_extent(Speech *speech, const Loop *window) {
    const ValueSet *covered = window->base->values;
    const char *first = say_point(speech, window, covered->min);
    const char *last = say_point(speech, window, covered->max);
    if (window->step > 1 || !covers_axis(covered, window->axis))
        return say(speech, "from %s to %s", first, last);
    speech_note(speech, say(speech, "Runs do not wrap around from %s to %s.", last, first));
    return "";
}

const char *say_run(Speech *speech, const Loop *window, int length) {
    Noun noun = window->noun;
    const char *run =
        g_str_equal(noun.preposition, "on") || noun.time
            ? say(speech, "%d %s in a row", length, length > 1 ? noun.many : noun.one)
            : say(speech, "%d consecutive %s", length, length > 1 ? noun.many : noun.one);
    return say_both(speech, run, say_window_extent(speech, window));
}

static const char *say_windows(Speech *speech, const Loop *window, bool plural) {
    if (window->step == 1)
        return say(speech, "%s of %s", plural ? "runs" : "run",
                   say_run(speech, window, window->width));
    return say(speech, "separate %s of %d %s %s", plural ? "blocks" : "block", window->width,
               window->noun.many, say_window_extent(speech, window));
}

static const char *say_span(Speech *speech, const Loop *span) {
    const char *many = span->noun.many;
    if (span->base->kind == LOOP_WINDOW)
        return say(speech, "those %s", many);
    if (span->clipped)
        speech_note(speech, say(speech, "Only %s from %s to %s count.", many,
                                say_point(speech, span, span->axis->min),
                                say_point(speech, span, span->axis->max)));
    if (span->lead == 1 - span->width)
        return say(speech, "the %d %s that end with %s", span->width, many,
                   say_reference(speech, span->base, 0));
    if (span->lead == 1 || span->lead == -span->width)
        return say(speech, "the %s %d %s", span->lead == 1 ? "next" : "previous", span->width,
                   many);
    return say(speech, "the %d %s that start with %s%s", span->width, many,
               ABS(span->lead) > 1 ? "the one " : "",
               say_reference(speech, span->base, span->lead));
}

// "day d from 1 to 6 where ..."
static const char *say_letter(Speech *speech, const Loop *loop) {
    const Node *source = loop->source;
    const ValueSet *set = source->set;
    const char *noun = loop->axis ? loop->noun.one : "", *extent;
    if (set && covers_axis(set, loop->axis) && !g_str_equal(noun, "value"))
        extent = "";
    else if (set && !set->members && set->size && (!set->enum_type || loop->noun.time))
        extent = say_ends(speech, set);
    else if (set)
        extent = say(speech, "among %s", say_members(speech, set, "and"));
    else if (is_operation(source, OP_RANGE))
        extent = say(speech, "from %s to %s", say_operand(speech, source->args[0]),
                     say_operand(speech, source->args[1]));
    else
        extent = say(speech, "among %s", say_operand(speech, source));
    const char *words = say_both(speech, say_both(speech, noun, loop->name), extent);
    if (!loop->filter)
        return words;
    return say(speech, "%s where %s", words,
               say_closed(speech, loop->filter, (Tone){MOOD_IS, false}));
}

// The members as a plural that takes "of": "Sat and Sun", "those days". NULL if a noun will do.
static const char *say_named_members(Speech *speech, const Loop *loop, const char *conjunction) {
    if (loop->kind == LOOP_SPAN)
        return say_span(speech, loop);
    if (loop->kind == LOOP_WINDOW || say_extent(speech, loop))
        return NULL;
    const char *noun = loop->values->enum_type ? "" : loop->noun.many;
    return say_both(speech, noun, say_members(speech, loop->values, conjunction));
}

const char *say_quantified(Speech *speech, const Loop *loop, const char *quantifier, bool plural) {
    if (loop->kind == LOOP_LETTER)
        return say_both(speech, quantifier, say_letter(speech, loop));
    bool any = loop->kind == LOOP_EACH && g_str_equal(quantifier, "any");
    const char *members = say_named_members(speech, loop, any ? "or" : "and");
    if (members && (any || g_str_equal(quantifier, "all")))
        return members;
    if (members)
        return say(speech, "%s of %s", g_str_equal(quantifier, "no") ? "none" : quantifier,
                   members);
    if (loop->kind == LOOP_WINDOW)
        return say(speech, "%s %s", quantifier, say_windows(speech, loop, plural));
    if (loop->slope)
        return say(speech, "%s %s on the diagonal from %s", quantifier, plural ? "cells" : "cell",
                   loop->slope > 0 ? "top left to bottom right" : "top right to bottom left");
    return say_both(speech,
                    say(speech, "%s %s", quantifier, plural ? loop->noun.many : loop->noun.one),
                    say_extent(speech, loop));
}

const char *loop_preposition(const Loop *loop) {
    if (loop->kind == LOOP_WINDOW)
        return "in";
    return loop->keyed && loop->kind != LOOP_PAIR ? loop->noun.preposition : "for";
}

static bool tiles(const Loop *loop, const char *noun) {
    return loop->kind == LOOP_WINDOW && g_str_equal(loop->noun.one, noun) &&
           covers_axis(loop->base->values, loop->axis);
}

void mark_boxes(const Node *forall) {
    for (int i = 0; i + 1 < forall->loop_count; i++) {
        Loop *rows = forall->loops[i], *columns = forall->loops[i + 1];
        if (tiles(rows, "row") && tiles(columns, "column") &&
            (rows->step > 1) == (columns->step > 1))
            rows->boxed = columns->boxed = true;
    }
}

static const char *say_box(Speech *speech, const Loop *rows, const Loop *columns) {
    if (rows->step == 1)
        return say(speech, "in every patch of %d neighbouring rows by %d neighbouring columns",
                   rows->width, columns->width);
    return say(speech, "in each of the %d boxes of %d rows by %d columns",
               rows->values->size * columns->values->size, rows->width, columns->width);
}

static const char *say_loop_heading(Speech *speech, const Loop *loop) {
    const char *words;
    if (loop->kind == LOOP_WINDOW && loop->step == 1)
        words = say(speech, "any %s", say_run(speech, loop, loop->width));
    else if (loop->kind == LOOP_PAIR)
        words = say_both(speech, say_quantified(speech, loop, "any two", true),
                         loop->ordered ? "" : "in either order");
    else if (loop->kind == LOOP_EACH && loop->keyed && !loop->spoken && loop->values->size == 2 &&
             !say_extent(speech, loop))
        words = say_both(speech, "both", say_named_members(speech, loop, "and"));
    else
        words = say_quantified(speech, loop, "each", false);
    return say(speech, "%s %s", loop_preposition(loop), words);
}

const char *say_letters(Speech *speech, const Node *list, const char *quantifier) {
    g_autofree const char **parts = g_new(const char *, list->loop_count);
    for (int i = 0; i < list->loop_count; i++)
        parts[i] = say_quantified(speech, list->loops[i], quantifier, false);
    return say_list(speech, parts, list->loop_count, "and");
}

const char *say_heading(Speech *speech, const Node *forall) {
    if (forall->loops[0]->kind == LOOP_LETTER)
        return say(speech, "for %s", say_letters(speech, forall, "each"));
    g_autofree const char **parts = g_new(const char *, forall->loop_count);
    int count = 0;
    for (int i = 0; i < forall->loop_count; i++) {
        const Loop *loop = forall->loops[i];
        if (loop->boxed)
            parts[count++] = say_box(speech, loop, forall->loops[++i]);
        else if (!loop->absorbed && loop->kind != LOOP_PARTNER)
            parts[count++] = say_loop_heading(speech, loop);
    }
    return say_joined(speech, parts, count, ", ");
}

static bool goes_without_saying(const Node *list) {
    const Loop *first = list->loops[0];
    if (list->loop_count == 1)
        return loop_is_whole(first);
    const Loop *second = list->loops[1];
    return list->loop_count == 2 && first->kind == LOOP_SPAN && first->base->boxed &&
           second->kind == LOOP_SPAN && second->base->boxed;
}

const char *say_across(Speech *speech, const Node *list, const Node *cell) {
    if (list->loops[0]->kind == LOOP_LETTER)
        return say(speech, "for each %s", say_letters(speech, list, ""));
    if (cell && cell->layout->grid && goes_without_saying(list))
        return "";
    bool whole = cell && cell->count > 1 && list->loop_count == cell->count;
    for (int i = 0; i < list->loop_count; i++)
        whole &= loop_is_whole(list->loops[i]);
    if (whole)
        return "in the whole table";
    g_autofree const char **parts = g_new(const char *, list->loop_count);
    bool grid = cell && cell->layout->grid;
    int count = 0;
    for (int i = 0; i < list->loop_count; i++)
        if (!grid || !loop_is_whole(list->loops[i]))
            parts[count++] = say_quantified(speech, list->loops[i], "all", true);
    if (grid)
        return say(speech, "across %s", say_joined(speech, parts, count, ", "));
    return say(speech, "across %s", say_list(speech, parts, count, "and"));
}
