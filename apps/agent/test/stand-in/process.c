/* This file has what CANN does to the whole process: it catches signals, and it must stay loaded. */
#include "internal.h"
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const char *log_path;
static struct sigaction replaced[NSIG];

/* CANN dumps a stack, puts the earlier handler back and raises the signal again. A handler must not use stdio. */
static void dump_stack(int number) {
  static const char LINE[] = "stack dump\n";
  int log = log_path ? open(log_path, O_WRONLY | O_APPEND) : -1;
  if (log >= 0) {
    if (write(log, LINE, sizeof LINE - 1) < 0) abort();
    close(log);
  }
  sigaction(number, &replaced[number], NULL);
  raise(number);
}

void catch_signals(void) {
  log_path = getenv("STAND_IN_LOG");
  struct sigaction action = {.sa_handler = dump_stack, .sa_flags = SA_RESTART};
  sigaction(SIGINT, &action, &replaced[SIGINT]);
  sigaction(SIGTERM, &action, &replaced[SIGTERM]);
}

static bool running;

static void stop_running(void) { running = false; }

void set_running(bool value) {
  running = value;
  /* The libraries are also unloaded when the process exits, and that is no mistake. */
  if (value) atexit(stop_running);
}

bool is_running(void) { return running; }
