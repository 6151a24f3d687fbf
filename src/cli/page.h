// Text for people: wrapped, styled where the stream is a terminal, and never able to steer it.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_RULE,
    STYLE_WARNING,
} Style;

// The columns that a line may fill; no limit unless the stream is a terminal.
int page_width(FILE *stream);
// Whether the stream is a terminal that can move its cursor.
bool page_is_screen(FILE *stream);
int text_width(const char *text);

// Part of a line.
void page_put(FILE *stream, Style style, const char *text);
// A paragraph. `lead` starts its first line, and the others are indented to match.
void page_say(FILE *stream, Style style, const char *lead, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
// A rule of the protocol: its English, with its MiniZinc under it.
void page_rule(FILE *stream, const char *lead, const json_t *rule);
// A bulleted list of them.
void page_rules(FILE *stream, const json_t *rules);
