// A program answers, by its exit status. It runs once an example.
#include "cli/answerers.h"

#include "cli/input.h"
#include "cli/steps.h"
#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_REASON_SIZE = 4000, // bytes; a longer first line is no sentence
    POLL_MILLISECONDS = 20,
    EXIT_POLL_MICROSECONDS = 200, // between the end of its output and its exit
};

extern char **environ;

typedef struct {
    pid_t pid;
    int output_pipe; // -1 after its end
    GString *output; // the start of what it wrote
    int status;
} CheckerRun;

// It gets a process group of its own, so that whatever it starts can be ended with it.
static int spawn(const char *command, int input, int output, pid_t *pid) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    char *argv[] = {"sh", "-c", (char *)command, NULL};
    int failure = posix_spawn(pid, "/bin/sh", &files, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

// Its input is a file, not a pipe, so it may read as little of it as it likes.
static bool start(CheckerRun *run, const char *command, const json_t *values) {
    FILE *input = tmpfile();
    int pipe[2];
    bool ready = input && json_dumpf(values, input, 0) == 0 && fputc('\n', input) != EOF &&
                 fflush(input) == 0 && fseek(input, 0, SEEK_SET) == 0 &&
                 g_unix_open_pipe(pipe, FD_CLOEXEC, NULL);
    int failure = ready ? spawn(command, fileno(input), pipe[1], &run->pid) : errno;
    if (input)
        fclose(input);
    if (ready) {
        close(pipe[1]);
        run->output_pipe = pipe[0];
    }
    return (ready && !failure) || complain("cannot run the checker: %s", g_strerror(failure));
}

// Returns whether there was anything to read within the wait.
static bool take_output(CheckerRun *run, int milliseconds) {
    if (run->output_pipe < 0) {
        g_usleep(milliseconds ? EXIT_POLL_MICROSECONDS : 0);
        return false;
    }
    if (poll(&(struct pollfd){run->output_pipe, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    char chunk[MAX_REASON_SIZE + 1];
    ssize_t size = read(run->output_pipe, chunk, sizeof chunk);
    if (size <= 0) {
        close(run->output_pipe);
        run->output_pipe = -1;
    } else if (run->output->len <= MAX_REASON_SIZE) {
        g_string_append_len(run->output, chunk, size);
    }
    return size > 0;
}

// Returns whether it ended by itself, in time.
static bool finish(CheckerRun *run, double timeout_seconds) {
    g_autoptr(GTimer) timer = g_timer_new();
    while (waitpid(run->pid, &run->status, WNOHANG) == 0) {
        if (interrupted() || g_timer_elapsed(timer, NULL) > timeout_seconds) {
            kill(-run->pid, SIGKILL);
            waitpid(run->pid, NULL, 0);
            return false;
        }
        take_output(run, POLL_MILLISECONDS);
    }
    while (run->output->len <= MAX_REASON_SIZE && take_output(run, 0))
        continue;
    return true;
}

static bool give_verdict(tacit_session *session, const CheckerRun *run) {
    if (WIFSIGNALED(run->status))
        return complain("the checker was ended by signal %d (%s)", WTERMSIG(run->status),
                        g_strsignal(WTERMSIG(run->status)));
    int status = WEXITSTATUS(run->status);
    if (status > 1)
        return complain("the checker exited with status %d; it must give 0 to accept an example "
                        "or 1 to refuse it",
                        status);
    size_t size = strcspn(run->output->str, "\r\n");
    g_autofree char *reason =
        size <= MAX_REASON_SIZE ? g_utf8_make_valid(run->output->str, (gssize)size) : NULL;
    return give_answer(session, status == 0 ? TACIT_YES : TACIT_NO, reason);
}

static bool answer_example(tacit_session *session, const char *command, double timeout_seconds) {
    json_auto_t *question = step_message(session);
    g_autoptr(GString) output = g_string_new("");
    CheckerRun run = {.output_pipe = -1, .output = output};
    bool started = start(&run, command, json_object_get(question, "values"));
    bool ended = started && finish(&run, timeout_seconds);
    if (run.output_pipe >= 0)
        close(run.output_pipe);
    if (ended || !started)
        return ended && give_verdict(session, &run);
    return interrupted() ||
           complain("the checker timed out: it gave no answer in %g second%s (--checker-timeout "
                    "sets the limit)",
                    timeout_seconds, timeout_seconds == 1 ? "" : "s");
}

bool answer_by_checker(tacit_session *session, const char *command, double timeout_seconds) {
    signal(SIGCHLD, SIG_DFL); // if it came ignored, no status could be read
    tacit_step step;
    while ((step = await_step(session)) == TACIT_ASK_EXAMPLE)
        if (!answer_example(session, command, timeout_seconds))
            return false;
    return step == TACIT_DONE;
}
