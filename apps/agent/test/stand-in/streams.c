/* This file has the streams and the events. Work is computed only when its stream is synchronised.

   With STAND_IN_LAUNCH_US, times come from a made-up clock, on which a stream starts each piece of work as soon as
   it is queued and the stream is free. Only calls move that clock, so a test always gets the same times. */
#include "internal.h"
#include <stdlib.h>
#include <time.h>

/* The host needs this long to queue a copy or an event. */
#define QUEUE_US 10
/* CANN's smallest queue holds this many pieces of work. */
#define QUEUE_DEPTH 1024

typedef struct Work {
  void (*run)(void *);
  void *argument;
  struct Work *next;
} Work;
typedef struct { Work *first, *last; int length, status; double free_at_us; } Stream;

static double host_us;

static bool is_eager(void) { return getenv("STAND_IN_LAUNCH_US"); }
static double read_number(const char *name, const char *otherwise) { return atof(read_setting(name, otherwise)); }

/* Returns the time on the made-up clock at which the work ends. */
static double enqueue(aclrtStream handle, void (*run)(void *), void *argument, double queue_us, double work_us) {
  require_live(STREAM, handle, "a launch");
  Stream *stream = handle;
  if (++stream->length > QUEUE_DEPTH) violation("more work than a stream's queue holds");
  Work *work = malloc(sizeof *work);
  *work = (Work){run, argument, NULL};
  if (stream->first) stream->last->next = work;
  else stream->first = work;
  stream->last = work;
  host_us += queue_us;
  stream->free_at_us = (stream->free_at_us > host_us ? stream->free_at_us : host_us) + work_us;
  return stream->free_at_us;
}

static void wait_for(Stream *stream) {
  while (stream->first) {
    Work *work = stream->first;
    stream->first = work->next;
    work->run(work->argument);
    free(work);
  }
  stream->length = 0;
  if (host_us < stream->free_at_us) host_us = stream->free_at_us;
}

void enqueue_kernel(aclrtStream stream, void (*run)(void *), void *argument) {
  static bool loaded;
  if (!loaded) host_us += read_number("STAND_IN_LOAD_US", "0");
  loaded = true;
  if (is_eager()) log_line("kernel");
  enqueue(stream, run, argument, read_number("STAND_IN_LAUNCH_US", "0"), read_number("STAND_IN_KERNEL_US", "5"));
  if (getenv("STAND_IN_WAITS")) wait_for(stream);
}

void enqueue_copy(aclrtStream stream, void (*run)(void *), void *argument, size_t size) {
  if (is_eager()) log_line("copy");
  enqueue(stream, run, argument, QUEUE_US, size / read_number("STAND_IN_BYTES_PER_US", "500000"));
}

void break_stream(aclrtStream stream) { ((Stream *)stream)->status = read_number("STAND_IN_BROKEN_STREAM", "0"); }

void require_idle(const char *function) {
  for (int i = 0; i < live_count(STREAM); i++)
    if (((Stream *)live_at(STREAM, i))->first) violation("%s while a stream has work queued", function);
}

aclError aclrtCreateStream(aclrtStream *stream) {
  ENTER_WITH_CONTEXT();
  *stream = track(STREAM, calloc(1, sizeof(Stream)));
  return 0;
}

aclError aclrtSynchronizeStream(aclrtStream stream) {
  require_live(STREAM, stream, __func__);
  /* The work runs before any injected fault, because a stream that reports a fault has also ended. */
  wait_for(stream);
  ENTER_WITH_CONTEXT();
  int status = ((Stream *)stream)->status;
  return status ? fail(status, "EE9999: the stream is broken") : 0;
}

aclError aclrtDestroyStream(aclrtStream stream) {
  ENTER_WITH_CONTEXT();
  require_idle(__func__);
  untrack(STREAM, stream, __func__);
  free(stream);
  return 0;
}

typedef struct { bool timed, reached; double us; } Event;

aclError aclrtCreateEventExWithFlag(aclrtEvent *handle, uint32_t flag) {
  ENTER_WITH_CONTEXT();
  Event *event = track(EVENT, calloc(1, sizeof(Event)));
  *handle = event;
  event->timed = flag & 8;
  return 0;
}

static void record_time(void *handle) {
  require_live(EVENT, handle, "a queued record");
  Event *event = handle;
  event->reached = true;
  if (is_eager()) return;
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  event->us = now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

aclError aclrtRecordEvent(aclrtEvent handle, aclrtStream stream) {
  ENTER_WITH_CONTEXT();
  require_live(EVENT, handle, __func__);
  Event *event = handle;
  event->reached = false;
  event->us = enqueue(stream, record_time, event, QUEUE_US, 0);
  return 0;
}

#ifndef OLDEST
/* On some products a thread of CANN notes that an event was reached, so the answer can be late. */
aclError aclrtQueryEventStatus(aclrtEvent handle, int *complete) {
  ENTER_WITH_CONTEXT();
  require_live(EVENT, handle, __func__);
  Event *event = handle;
  *complete = event->reached || (is_eager() && event->us + read_number("STAND_IN_LATE_US", "0") <= host_us);
  return 0;
}
#endif

aclError aclrtEventElapsedTime(float *ms, aclrtEvent first, aclrtEvent second) {
  ENTER_WITH_CONTEXT();
  require_live(EVENT, first, __func__);
  require_live(EVENT, second, __func__);
  Event *start = first, *end = second;
  if (!start->timed || !end->timed || !start->reached || !end->reached) return fail(107006, "EE1001: no timestamp");
  if (end->us < start->us) return fail(107007, "EE1001: the end is before the start");
  *ms = (end->us - start->us) / 1e3;
  return 0;
}

aclError aclrtDestroyEvent(aclrtEvent event) {
  ENTER_WITH_CONTEXT();
  untrack(EVENT, event, __func__);
  free(event);
  return 0;
}
