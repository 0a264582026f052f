/* Writes the transcript of a recorded C or C++ program: see `transcript.py`. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

enum { MOST_VARIABLES = 2000, MOST_CALLS = 1000, VALUE_BYTES = 30000, PAGES = 256 };

static struct { long idle, events, bytes, depth, tail, items, flat, commas; } budget;
static FILE *file;
static const char *spent;
static long events, idle, bytes, tail;
static int stack[MOST_CALLS], depth, length, commas, changes_length;
static char value[VALUE_BYTES + 64], changes[20 * VALUE_BYTES], *before[MOST_VARIABLES];

#ifdef __cplusplus
extern "C" {
#endif
int teen_shark_choices[10000];
#ifdef __cplusplus
}
#endif

static void choose(char *choices) {
    char *rest;
    for (long slot; choices && (slot = strtol(choices, &rest, 10), rest != choices);)
        teen_shark_choices[slot] = (int)strtol(rest, &choices, 10);
}

static void end(const char *how) {
    if (!file) return;
    fprintf(file, "{\"end\":\"%s\"}\n", how);
    fclose(file);
    file = 0;
}

static void on_end(void) { end("exit"); }

static void on_crash(int number) {
    end("signal");
    _Exit(128 + number);
}

static void start(void) {
    static const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL,
#ifndef _WIN32
                                  SIGBUS, SIGTRAP
#endif
    };
    sscanf(getenv("TEEN_SHARK_BUDGET"), "%ld %ld %ld %ld %ld %ld %ld %ld", &budget.idle, &budget.events,
           &budget.bytes, &budget.depth, &budget.tail, &budget.items, &budget.flat, &budget.commas);
    choose(getenv("TEEN_SHARK_CHOICES"));
    file = fopen(getenv("TEEN_SHARK_TRANSCRIPT"), "wb");
    atexit(on_end);
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
#ifdef _WIN32
        signal(crashes[index], on_crash);
#else
        static struct sigaction action;
        action.sa_handler = on_crash;
        sigaction(crashes[index], &action, 0);
#endif
    }
}

int teen_shark_enter(void) {
    if (!budget.events) start();
    stack[++depth] = -1;
    return depth;
}

void teen_shark_leave(int *own) { depth = *own - 1; }

void teen_shark_pass(int own, int site) {
    stack[depth = own] = site;
    events++, idle++;
    if (!spent)
        spent = idle > budget.idle ? "idle" : depth > budget.depth ? "depth"
              : events > budget.events ? "events" : bytes > budget.bytes ? "bytes" : 0;
    else if (++tail > budget.tail || bytes > 2 * budget.bytes) {
        end(spent);
        _Exit(0);
    }
}

void teen_shark_event(int own, int site) {
    if (file) bytes += fprintf(file, "[%d,%d,%d%.*s]\n", own, stack[own], site, changes_length, changes);
    changes_length = 0;
    teen_shark_pass(own, site);
}

void teen_shark_variable(int variable) {
    value[length - 1] = 0;
    int is_board = commas > budget.commas;
    int is_wanted = is_board || spent || (value[0] != '[' && value[0] != '{');
    const char *now = is_wanted && length < VALUE_BYTES ? value : "null";
    int has_room = variable < MOST_VARIABLES && changes_length + length + 20 < (int)sizeof changes;
    if (has_room && strcmp(now, before[variable] ? before[variable] : "null")) {
        before[variable] = strcpy((char *)realloc(before[variable], strlen(now) + 1), now);
        changes_length += sprintf(changes + changes_length, ",%d,%s", variable, now);
        if (is_board) idle = 0;
    }
    length = commas = 0;
}

void teen_shark_open(char bracket) {
    if (length < VALUE_BYTES) value[length++] = bracket;
}

void teen_shark_close(char bracket) {
    if (length >= VALUE_BYTES) return;
    if (value[length - 1] == ',') length--, commas--;
    value[length++] = bracket, value[length++] = ',', commas++;
}

void teen_shark_text(const char *text) {
    for (; *text && length < VALUE_BYTES; text++) commas += (value[length++] = *text) == ',';
}

void teen_shark_number(long long number) {
    /* Anything larger is what was left in memory, and would differ from run to run. */
    if (number < -9999 || number > 9999 || length >= VALUE_BYTES) {
        char counter[16]; /* but it tells a long loop from an endless one */
        sprintf(counter, "%d,", (int)(number % 10000) - 20000);
        teen_shark_text(spent ? counter : "null,");
        return;
    }
    int rest = (int)(number < 0 ? -number : number);
    if (number < 0) value[length++] = '-';
    if (rest > 999) value[length++] = '0' + rest / 1000;
    if (rest > 99) value[length++] = '0' + rest / 100 % 10;
    if (rest > 9) value[length++] = '0' + rest / 10 % 10;
    value[length++] = '0' + rest % 10, value[length++] = ',', commas++;
}

int teen_shark_kept(long long count) {
    return length >= VALUE_BYTES ? 0 : (int)(count > budget.flat ? budget.items : count);
}

/* How many items a bare pointer may lead to: rows of a square, a table by fish, or the whole input. */
int teen_shark_guess(int item_size, int row_length) {
    return row_length >= 4 ? row_length : item_size <= 4 ? 32 : item_size <= 32 ? 17 : 1;
}

static int is_mapped(uintptr_t address) {
#ifdef _WIN32
    return !IsBadReadPtr((void *)address, 1);
#else
    static uintptr_t known[PAGES], size;
    if (!size) size = sysconf(_SC_PAGESIZE);
    uintptr_t page = address / size;
    if (known[page % PAGES] != page && !msync((void *)(page * size), 1, MS_ASYNC)) known[page % PAGES] = page;
    return page && known[page % PAGES] == page;
#endif
}

/* How many of `count` items can be read without a crash. */
int teen_shark_readable(const volatile void *items, int item_size, int count) {
    if (!is_mapped((uintptr_t)items)) return 0;
    while (count > 0 && !is_mapped((uintptr_t)items + (uintptr_t)count * item_size - 1)) count--;
    return count;
}
