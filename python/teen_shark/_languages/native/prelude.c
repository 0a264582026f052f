/* Linked into every C and C++ program, and run before any of its own code.

   It avoids `read`, `write`, `open`, `wait`, `signal` and the like, which a learner's own
   global of that name would replace. */
#include <stdio.h>
#include <stdlib.h>
#if defined(__cplusplus) && defined(TEEN_SHARK_COUT)
#include <iostream>
#endif

/* For a combined build, whose own file declares these. */
#ifdef __cplusplus
extern "C" {
#endif
int teen_shark_choices[10000];
static long fuel;

void teen_shark_use_fuel(void) {
    if (--fuel < 0) _Exit(1);
}
#ifdef __cplusplus
}
#endif

static void choose(char *variant) {
    char *rest;
    fuel = strtol(variant, &variant, 10);
    for (long slot; slot = strtol(variant, &rest, 10), rest != variant;)
        teen_shark_choices[slot] = (int)strtol(rest, &variant, 10);
}

#ifdef _WIN32
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) void *__stdcall SetUnhandledExceptionFilter(long(__stdcall *)(void *));

/* 1 ends the process with the exception's code, and with no dialog or debugger. */
static long __stdcall end_quietly(void *exception) { return 1; }
#else
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* C does not complain when memory is refused. It crashes on the null pointer. */
static void explain_crash(int number) {
    if (errno == ENOMEM) dprintf(2, "\nmalloc: out of memory\n");
    raise(number);
}

static void put(int file, const char *bytes, size_t size, off_t place) {
    if (pwrite(file, bytes, size, place) < 0) _exit(1);
}

static void append(int file, const char *text) {
    put(file, text, strlen(text), lseek(file, 0, SEEK_END));
}

static void give(const char *board, size_t size, const char *inputs) {
    static char name[4096];
    while (*inputs) {
        size_t length = strcspn(inputs, "\n");
        snprintf(name, sizeof name, "%.*s", (int)length, inputs);
        int file = openat(AT_FDCWD, name, O_WRONLY | O_CREAT, 0666);
        put(file, board, size, 0);
        close(file);
        inputs += length + (inputs[length] != 0);
    }
    lseek(0, 0, SEEK_SET);
}

/* The batch (see `batch.py`): returns once for each board, in a new fork. It never calls
   `malloc`, so that each fork starts with an untouched heap. */
static void fork_for_each_board(const char *path) {
    static char board[80], line[80], variant[200];
    int folder = openat(AT_FDCWD, path, O_RDONLY), boards = openat(folder, "boards", O_RDONLY);
    int progress = openat(folder, "progress", O_WRONLY), status;
    int variants = openat(folder, "variants", O_RDONLY);
    off_t next_variant = 0;
    const char *inputs = getenv("TEEN_SHARK_INPUTS"), *mark = getenv("TEEN_SHARK_MARK");
    size_t size = strtoul(getenv("TEEN_SHARK_BOARD_BYTES"), 0, 10);
    unsetenv("TEEN_SHARK_BATCH");
    for (off_t place = 0; pread(boards, board, size, place) > 0; place += size) {
        struct rusage usage;
        give(board, size, inputs);
        if (pread(variants, variant, sizeof variant - 1, next_variant) > 0) next_variant += strlen(variant) + 1;
        pid_t child = fork();
        if (child == 0) {
            choose(variant);
            return;
        }
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
        long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
#ifndef __APPLE__
        usage.ru_maxrss *= 1024;
#endif
        snprintf(line, sizeof line, "%d %ld %ld\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
                 1000000 * seconds + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec, usage.ru_maxrss);
        append(1, mark);
        append(2, mark);
        append(progress, line);
    }
    _exit(0);
}
#endif

#if defined(__APPLE__)
/* GCC takes no priority there. This file is linked first, so it still runs first. */
__attribute__((constructor))
#elif defined(__GNUC__)
__attribute__((constructor(101)))
#endif
static void prelude(void) {
    if (getenv("TEEN_SHARK_VARIANT")) choose(getenv("TEEN_SHARK_VARIANT"));
    if (getenv("TEEN_SHARK_UNBUFFERED")) {
        setvbuf(stdout, 0, _IONBF, 0);
#if defined(__cplusplus) && defined(TEEN_SHARK_COUT)
        static std::ios_base::Init streams;
        std::cout << std::unitbuf;
#endif
    }
#ifdef _WIN32
    SetUnhandledExceptionFilter(end_quietly);
#else
    static struct sigaction action;
    action.sa_handler = explain_crash;
    action.sa_flags = SA_RESETHAND;
    sigaction(SIGSEGV, &action, 0);
    const char *batch = getenv("TEEN_SHARK_BATCH");
    if (batch) fork_for_each_board(batch);
#endif
}

#ifndef __GNUC__
static int has_run = (prelude(), 1);
#endif
