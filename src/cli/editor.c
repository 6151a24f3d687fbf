#include "cli/editor.h"

#include "cli/common.h"
#include "cli/input.h"
#include "cli/page.h"
#include <histedit.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#define PROMPT "> "

enum {
    HISTORY_SIZE = 500,
    MAX_CHARACTER_SIZE = 4,
};

struct Editor {
    EditLine *line; // NULL without a terminal
    History *history;
    const GPtrArray *words;
};

static char *prompt(G_GNUC_UNUSED EditLine *line) {
    return PROMPT;
}

// After Ctrl-Z and fg, the terminal is as the shell left it.
static int read_key(EditLine *line) {
    struct termios editing;
    bool known = tcgetattr(STDIN_FILENO, &editing) == 0;
    int byte;
    while ((byte = input_key()) == INPUT_RESUMED) {
        if (known)
            tcsetattr(STDIN_FILENO, TCSADRAIN, &editing);
        el_set(line, EL_REFRESH);
    }
    return byte;
}

// libedit's own reader would miss a Ctrl-C that comes just before it waits.
static int read_character(EditLine *line, wchar_t *character) {
    char bytes[MAX_CHARACTER_SIZE];
    const gunichar incomplete = (gunichar)-2;
    gunichar decoded = incomplete;
    for (int size = 0; decoded == incomplete && size < MAX_CHARACTER_SIZE; size++) {
        int byte = read_key(line);
        if (byte < 0)
            return 0;
        bytes[size] = (char)byte;
        decoded = byte < 0x80 ? (gunichar)byte : g_utf8_get_char_validated(bytes, size + 1);
    }
    *character = g_unichar_validate(decoded) ? (wchar_t)decoded : L'\uFFFD';
    return 1;
}

// Completes the word before the cursor as far as all the names that start so agree.
static unsigned char complete(EditLine *line, G_GNUC_UNUSED int key) {
    Editor *editor;
    el_get(line, EL_CLIENTDATA, &editor);
    const LineInfo *info = el_line(line);
    const char *start = info->cursor;
    while (start > info->buffer &&
           (g_ascii_isalnum(start[-1]) || start[-1] == '_' || start[-1] & 0x80))
        start--;
    size_t typed = info->cursor - start, shared = 0;
    const char *first = NULL;
    for (guint i = 0; typed > 0 && i < editor->words->len; i++) {
        const char *word = editor->words->pdata[i];
        if (g_ascii_strncasecmp(word, start, typed) != 0)
            continue;
        if (!first)
            shared = strlen(first = word);
        while (g_ascii_strncasecmp(word, first, shared) != 0)
            shared = g_utf8_prev_char(first + shared) - first;
    }
    if (!first)
        return CC_ERROR;
    g_autofree char *completed = g_strndup(first, shared);
    el_deletestr(line, (int)g_utf8_strlen(start, (gssize)typed));
    el_insertstr(line, completed);
    return CC_REFRESH;
}

Editor *editor_new(const GPtrArray *words) {
    Editor *editor = g_new0(Editor, 1);
    editor->words = words;
    if (!isatty(STDIN_FILENO) || !page_is_screen(stderr))
        return editor;
    editor->history = history_init();
    history(editor->history, &(HistEvent){0}, H_SETSIZE, HISTORY_SIZE);
    history(editor->history, &(HistEvent){0}, H_SETUNIQUE, 1);
    EditLine *line = editor->line = el_init("tacit", stdin, stderr, stderr);
    el_set(line, EL_CLIENTDATA, editor);
    el_set(line, EL_PROMPT, prompt);
    el_set(line, EL_EDITOR, "emacs");
    el_set(line, EL_HIST, history, editor->history);
    el_set(line, EL_GETCFN, read_character);
    el_wset(line, EL_ADDFN, L"complete", L"Complete a name", complete); // el_set would leak them
    el_set(line, EL_BIND, "^I", "complete", NULL);
    el_set(line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(line, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_set(line, EL_BIND, "\\e[1;5C", "em-next-word", NULL);
    el_set(line, EL_BIND, "\\e[1;5D", "ed-prev-word", NULL);
    return editor;
}

void editor_free(Editor *editor) {
    if (editor->line) {
        el_end(editor->line);
        history_end(editor->history);
    }
    g_free(editor);
}

static char *read_edited(Editor *editor) {
    int count;
    el_resize(editor->line);
    const char *typed = el_gets(editor->line, &count);
    if (!typed || interrupted())
        return NULL;
    char *line = g_strstrip(g_strdup(typed));
    if (*line)
        history(editor->history, &(HistEvent){0}, H_ENTER, line);
    return line;
}

// Input that no terminal echoes is echoed here, so that the output reads as a conversation.
static char *read_plain(void) {
    fputs(PROMPT, stderr);
    char *line = input_line();
    if (line && !isatty(STDIN_FILENO)) {
        page_put(stderr, STYLE_PLAIN, line);
        fputc('\n', stderr);
    }
    return line;
}

char *editor_read(Editor *editor) {
    g_autofree char *line = editor->line ? read_edited(editor) : read_plain();
    if (!line)
        fputc('\n', stderr);
    return line ? g_strstrip(g_utf8_make_valid(line, -1)) : NULL;
}
