#include "web/serve.h"

#include "web/calls.h"
#include "web/server.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    EXIT_BAD_INPUT = 2,
};

typedef struct {
    int port;
    gboolean no_open;
    const char *problem; // may be NULL
    const char *data;    // may be NULL
} ServeArguments;

static bool parse_arguments(int argc, char **argv, ServeArguments *arguments, GError **error) {
    const GOptionEntry entries[] = {
        {"port", 0, 0, G_OPTION_ARG_INT, &arguments->port,
         "Listen on this port of 127.0.0.1 (default 0: a free one)", "N"},
        {"no-open", 0, 0, G_OPTION_ARG_NONE, &arguments->no_open,
         "Print the address, but open no browser", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_set_prgname("tacit serve");
    g_autoptr(GOptionContext) context = g_option_context_new("[PROBLEM.mzn [DATA.dzn]]");
    g_option_context_set_summary(context, "Teach tacit and fill in tables on a local web page.");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return false;
    if (argc > 3) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                    "serve takes one problem and its data, so %s is one file too many", argv[3]);
        return false;
    }
    if (arguments->port < 0 || arguments->port > G_MAXUINT16) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "--port must be from 0 to %d, not %d", G_MAXUINT16, arguments->port);
        return false;
    }
    arguments->problem = argc > 1 ? argv[1] : NULL;
    arguments->data = argc > 2 ? argv[2] : NULL;
    return true;
}

static gboolean on_signal(void *is_over) {
    *(bool *)is_over = true;
    return G_SOURCE_CONTINUE;
}

static void announce(const Server *server, bool open_browser) {
    printf("%s\n", server_address(server));
    fflush(stdout);
    g_autoptr(GError) error = NULL;
    if (open_browser && !g_app_info_launch_default_for_uri(server_door(server), NULL, &error))
        fprintf(stderr, "tacit: cannot open a browser: %s\n", error->message);
    fprintf(stderr, "The page is at the address above. Answers are saved as you go. "
                    "Ctrl-C stops tacit.\n");
}

static bool serve(const ServeArguments *arguments, GError **error) {
    g_autoptr(Calls) calls = calls_new(error);
    if (!calls || (arguments->problem &&
                   !calls_begin_with(calls, arguments->problem, arguments->data, error)))
        return false;
    g_autoptr(Server) server = server_start((guint16)arguments->port, calls_handle, calls, error);
    if (!server)
        return false;
    bool is_over = false;
    guint interrupt = g_unix_signal_add(SIGINT, on_signal, &is_over);
    guint terminate = g_unix_signal_add(SIGTERM, on_signal, &is_over);
    announce(server, !arguments->no_open);
    while (!is_over)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(interrupt);
    g_source_remove(terminate);
    calls_close(calls);
    return true;
}

int command_serve(int argc, char **argv) {
    ServeArguments arguments = {0};
    g_autoptr(GError) error = NULL;
    if (parse_arguments(argc, argv, &arguments, &error) && serve(&arguments, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "tacit: %s\n", error->message);
    return EXIT_BAD_INPUT;
}
