#include "cli/input.h"

#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NOT_UTF8 '\xFF'

static volatile sig_atomic_t was_interrupted, was_resumed;
// Readable after a signal, which may come just before a wait, or to another thread.
static int alarm_pipe[2] = {-1, -1};
static unsigned char buffer[1 << 16];
static ssize_t used, size;

static void on_signal(int number) {
    int saved = errno;
    *(number == SIGCONT ? &was_resumed : &was_interrupted) = 1;
    G_GNUC_UNUSED ssize_t written = write(alarm_pipe[1], "", 1);
    errno = saved;
}

void catch_interrupts(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    g_unix_open_pipe(alarm_pipe, FD_CLOEXEC, NULL);
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_RESETHAND};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        struct sigaction before;
        sigaction(SIGNALS[i], NULL, &before);
        if (SIGNALS[i] != SIGHUP || before.sa_handler != SIG_IGN) // as under nohup
            sigaction(SIGNALS[i], &action, NULL);
    }
}

bool interrupted(void) {
    return was_interrupted;
}

bool input_is_waiting(void) {
    struct pollfd wait = {STDIN_FILENO, POLLIN, 0};
    return isatty(STDIN_FILENO) && (used < size || poll(&wait, 1, 0) > 0);
}

static int next_byte(bool tell_resumed) {
    while (used >= size && !was_interrupted) {
        if (tell_resumed && was_resumed)
            return INPUT_RESUMED;
        struct pollfd waits[] = {{STDIN_FILENO, POLLIN, 0}, {alarm_pipe[0], POLLIN, 0}};
        char alarm;
        if (poll(waits, G_N_ELEMENTS(waits), -1) < 0 ||
            (waits[1].revents && read(alarm_pipe[0], &alarm, 1) == 1) || !waits[0].revents)
            continue;
        used = 0;
        size = read(STDIN_FILENO, buffer, sizeof buffer);
        if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN))
            return -1;
    }
    return was_interrupted ? -1 : buffer[used++];
}

int input_byte(void) {
    return next_byte(false);
}

int input_key(void) {
    was_resumed = 0;
    return next_byte(true);
}

char *input_line(void) {
    g_autoptr(GString) line = g_string_new("");
    int byte;
    while ((byte = input_byte()) >= 0 && byte != '\n')
        if (line->len <= MAX_LINE_SIZE)
            g_string_append_c(line, byte && line->len < MAX_LINE_SIZE ? (char)byte : NOT_UTF8);
    if (byte < 0 && (line->len == 0 || was_interrupted))
        return NULL;
    if (g_str_has_suffix(line->str, "\r"))
        g_string_truncate(line, line->len - 1);
    if (g_str_has_prefix(line->str, BYTE_ORDER_MARK))
        g_string_erase(line, 0, strlen(BYTE_ORDER_MARK));
    return g_string_free(g_steal_pointer(&line), false);
}
