// A prompt with line editing, history and completion where there is a terminal.
#pragma once

#include <glib.h>

typedef struct Editor Editor;

// Tab completes any of `words` (char *), which it borrows.
Editor *editor_new(const GPtrArray *words);
void editor_free(Editor *editor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editor, editor_free)

// A line of valid UTF-8 without outer spaces. NULL at the end of the input, and after Ctrl-C.
char *editor_read(Editor *editor);
