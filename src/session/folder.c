#define _GNU_SOURCE // for dladdr
#include "session/folder.h"

#include <dlfcn.h>
#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// From the build tree, from bin or lib, and from lib/x86_64-linux-gnu.
static const char *const PLACES[] = {"share/tacit", "../share/tacit", "../../share/tacit"};

static char *own_file(void) {
    // For a program, dladdr gives only the name that it was started by.
    Dl_info info;
    bool in_library = dladdr(PLACES, &info) && info.dli_fname && strstr(info.dli_fname, ".so");
    char *file = in_library ? realpath(info.dli_fname, NULL) : NULL;
    return file ? file : realpath("/proc/self/exe", NULL);
}

static void *find_folder(G_GNUC_UNUSED void *unused) {
    g_autofree char *file = own_file();
    g_autofree char *home = file ? g_path_get_dirname(file) : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++) {
        g_autofree char *folder = g_canonicalize_filename(PLACES[i], home);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&folder);
    }
    // A program elsewhere may have linked the static library.
    for (const char *const *place = g_get_system_data_dirs(); *place; place++) {
        g_autofree char *folder = g_build_filename(*place, "tacit", NULL);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&folder);
    }
    return g_canonicalize_filename(PLACES[0], home);
}

const char *data_folder(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, find_folder, NULL);
}
