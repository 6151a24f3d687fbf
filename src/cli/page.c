#include "cli/page.h"

#include "cli/common.h"
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_WIDTH = 80,
    MIN_WIDTH = 30,
    MAX_PROSE_WIDTH = 100, // longer lines are hard to read
};

static const char *const STYLE_CODES[] = {
    [STYLE_STRONG] = "1", [STYLE_FAINT] = "2", [STYLE_RULE] = "1;36", [STYLE_WARNING] = "1;31"};

int page_width(FILE *stream) {
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0)
        return G_MAXINT;
    return size.ws_col ? MAX(size.ws_col, MIN_WIDTH) : USUAL_WIDTH;
}

bool page_is_screen(FILE *stream) {
    const char *terminal = g_getenv("TERM");
    return terminal && !g_str_equal(terminal, "dumb") && isatty(fileno(stream));
}

int text_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(c) ? 0 : g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

void page_put(FILE *stream, Style style, const char *text) {
    g_autofree char *safe = printable(text);
    const char *no_colour = g_getenv("NO_COLOR");
    if (style != STYLE_PLAIN && !(no_colour && *no_colour) && page_is_screen(stream))
        fprintf(stream, "\033[%sm%s\033[0m", STYLE_CODES[style], safe);
    else
        fputs(safe, stream);
}

void page_say(FILE *stream, Style style, const char *lead, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *safe = printable(text);
    g_auto(GStrv) words = g_strsplit_set(safe, " \n", -1);
    int indent = text_width(lead), column = indent, width = page_width(stream);
    if (width != G_MAXINT)
        width = MIN(width, MAX_PROSE_WIDTH);
    g_autoptr(GString) wrapped = g_string_new("");
    for (char **word = words; *word; word++) {
        if (word > words && column + 1 + text_width(*word) >= width) {
            g_string_append_printf(wrapped, "\n%*s", indent, "");
            column = indent;
        } else if (word > words) {
            g_string_append_c(wrapped, ' ');
            column++;
        }
        g_string_append(wrapped, *word);
        column += text_width(*word);
    }
    page_put(stream, STYLE_PLAIN, lead);
    page_put(stream, style, wrapped->str);
    fputc('\n', stream);
}

void page_rule(FILE *stream, const char *lead, const json_t *rule) {
    g_autofree char *indent = g_strnfill(text_width(lead), ' ');
    page_say(stream, STYLE_RULE, lead, "%s", text_at(rule, "text"));
    page_say(stream, STYLE_FAINT, indent, "%s", text_at(rule, "rule"));
}

void page_rules(FILE *stream, const json_t *rules) {
    for (size_t i = 0; i < json_array_size(rules); i++)
        page_rule(stream, "  - ", json_array_get(rules, i));
}
