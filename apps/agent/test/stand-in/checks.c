/* This file has the settings, the log, the error text, the injected faults and the list of live objects. */
#include "internal.h"
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *read_setting(const char *name, const char *otherwise) {
  const char *value = getenv(name);
  return value ? value : otherwise;
}

/* A misspelt setting aborts, because its test would otherwise run with the default. */
int read_choice(const char *name, const char *otherwise, const char *const *choices, int count) {
  const char *value = read_setting(name, otherwise);
  for (int i = 0; i < count; i++)
    if (!strcmp(value, choices[i])) return i;
  violation("%s cannot be %s", name, value);
}

#define FORMAT_INTO(buffer, format)                      \
  va_list arguments;                                     \
  va_start(arguments, format);                           \
  vsnprintf(buffer, sizeof buffer, format, arguments);   \
  va_end(arguments)

void log_line(const char *format, ...) {
  const char *path = getenv("STAND_IN_LOG");
  FILE *log = path ? fopen(path, "a") : NULL;
  if (!log) return;
  char line[1024];
  FORMAT_INTO(line, format);
  fprintf(log, "%s\n", line);
  fclose(log);
}

void violation(const char *format, ...) {
  char line[1024];
  FORMAT_INTO(line, format);
  log_line("violation: %s", line);
  fprintf(stderr, "stand-in violation: %s\n", line);
  abort();
}

static _Thread_local char unread[8192], last_message[8192];

int fail(int status, const char *format, ...) {
  char line[1024];
  FORMAT_INTO(line, format);
  size_t used = strlen(unread);
  snprintf(unread + used, sizeof unread - used, "%s\n        TraceBack (most recent call last): 状态 %d\n", line, status);
  return status;
}

const char *take_message(void) {
  strcpy(last_message, unread);
  unread[0] = 0;
  return last_message[0] ? last_message : NULL;
}

/* A held call creates a file that is named after its process id, and waits until the test removes the folder. */
static void hold(void) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%d", read_setting("STAND_IN_HOLD", "held"), getpid());
  FILE *file = fopen(path, "w");
  if (!file) return;
  fclose(file);
  while (access(path, F_OK) == 0) usleep(2000);
}

/* The fault file holds "function action skip times". The counts stay on disk, so that they survive a crash. */
int apply_injected_fault(const char *function) {
  const char *path = getenv("STAND_IN_FAULT");
  FILE *file = path ? fopen(path, "r") : NULL;
  if (!file) return 0;
  char name[64], action[16];
  int skip, times;
  int fields = fscanf(file, "%63s %15s %d %d", name, action, &skip, &times);
  fclose(file);
  if (fields != 4 || strcmp(name, function) || times == 0) return 0;
  file = fopen(path, "w");
  fprintf(file, "%s %s %d %d", name, action, skip ? skip - 1 : 0, skip ? times : times - 1);
  fclose(file);
  if (skip) return 0;

  log_line("injected %s %s %d", function, action, getpid());
  if (!strcmp(action, "crash")) {
    fprintf(stderr, "stand-in: crashing in %s\n", function);
    signal(SIGSEGV, SIG_DFL);
    raise(SIGSEGV);
  }
  if (!strcmp(action, "exit")) _exit(127);
  while (!strcmp(action, "hang")) pause();
  if (!strcmp(action, "hold")) {
    hold();
    return 0;
  }
  return fail(atoi(action), "EE9999: injected fault in %s", function);
}

#define MAX_LIVE 4096
static const char *KIND_NAMES[] = {"allocation", "stream", "event", "tensor", "scalar", "list of integers", "executor"};
static void *live[KINDS][MAX_LIVE];
static int counts[KINDS];

const char *kind_name(Kind kind) { return KIND_NAMES[kind]; }
int live_count(Kind kind) { return counts[kind]; }
void *live_at(Kind kind, int index) { return live[kind][index]; }

void *track(Kind kind, void *object) {
  if (counts[kind] == MAX_LIVE) violation("too many live objects of the kind %s", KIND_NAMES[kind]);
  live[kind][counts[kind]++] = object;
  return object;
}

static int index_of(Kind kind, const void *object, const char *function) {
  for (int i = 0; i < counts[kind]; i++)
    if (live[kind][i] == object) return i;
  violation("%s got something that is not a live %s", function, KIND_NAMES[kind]);
}

void require_live(Kind kind, const void *object, const char *function) { index_of(kind, object, function); }

void untrack(Kind kind, const void *object, const char *function) {
  int index = index_of(kind, object, function);
  live[kind][index] = live[kind][--counts[kind]];
}
