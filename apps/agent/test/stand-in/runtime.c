/* This file has the devices, streams, events and memory. */
#include "internal.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static bool initialised;
static int opened;
static _Thread_local bool has_context;

int check_context(const char *function) {
  return has_context ? 0 : fail(107002, "EE1001: %s: the context is a null pointer", function);
}

aclError aclInit(const char *config) {
  (void)config;
  ENTER();
  if (initialised) return 100002;
  initialised = true;
  /* CANN can log to standard output, which must not damage the output of --json. */
  if (getenv("STAND_IN_CHATTY")) {
    puts("[INFO] stand-in started");
    fflush(stdout);
  }
  log_line("aclInit %d", getpid());
  return 0;
}

aclError aclFinalize(void) {
  ENTER();
  int leaks = opened;
  for (Kind kind = 0; kind < KINDS; kind++) leaks += live_count(kind);
  log_line("aclFinalize leaks=%d", leaks);
  initialised = false;
  return 0;
}

#ifdef SPLIT
aclError aclsysGetVersionStr(char *package, char *text) {
  if (strcmp(package, "runtime")) return fail(100000, "no package %s", package);
  memset(text, 0, 128);
  strcpy(text, "8.5.0-stand-in");
  return 0;
}
#else
aclError aclsysGetCANNVersion(int package, char *version) {
  (void)package;
  ENTER();
  memset(version, 0, 512);
  strcpy(version, "8.1.RC1-stand-in");
  return 0;
}
#endif

const char *aclGetRecentErrMsg(void) { return take_message(); }

static int device_count(void) { return atoi(read_setting("STAND_IN_DEVICES", "1")); }

aclError aclrtGetDeviceCount(uint32_t *count) {
  ENTER();
  *count = device_count();
  return 0;
}

const char *aclrtGetSocName(void) { return apply_injected_fault(__func__) ? NULL : read_setting("STAND_IN_SOC", "Ascend910B3"); }

bool saturates(void) { return !strcmp(read_setting("STAND_IN_OVERFLOW", "inf-nan"), "saturation"); }

aclError aclrtGetDeviceSatMode(int *mode) {
  ENTER_WITH_CONTEXT();
  *mode = saturates() ? 0 : 1;
  return 0;
}

aclError aclrtSetDevice(int32_t device) {
  ENTER();
  if (!initialised) violation("aclrtSetDevice before aclInit");
  if (device < 0 || device >= device_count()) return fail(107001, "EE1001: no device %d", device);
  log_line("aclrtSetDevice %d", device);
  opened++;
  has_context = true;
  return 0;
}

aclError aclrtResetDevice(int32_t device) {
  ENTER_WITH_CONTEXT();
  if (live_count(STREAM) || live_count(EVENT)) violation("aclrtResetDevice with streams or events alive");
  log_line("aclrtResetDevice %d", device);
  opened--;
  has_context = opened > 0;
  return 0;
}

/* Streams do nothing until they are synchronised. */

typedef struct Work {
  void (*run)(void *);
  void *argument;
  struct Work *next;
} Work;
typedef struct { Work *first, *last; } Stream;

void enqueue(aclrtStream handle, void (*run)(void *), void *argument) {
  require_live(STREAM, handle, "a launch");
  Stream *stream = handle;
  Work *work = malloc(sizeof *work);
  *work = (Work){run, argument, NULL};
  if (stream->first) stream->last->next = work;
  else stream->first = work;
  stream->last = work;
}

static void require_idle(const char *function) {
  for (int i = 0; i < live_count(STREAM); i++)
    if (((Stream *)live_at(STREAM, i))->first) violation("%s while a stream has work queued", function);
}

aclError aclrtCreateStream(aclrtStream *stream) {
  ENTER_WITH_CONTEXT();
  *stream = track(STREAM, calloc(1, sizeof(Stream)));
  return 0;
}

aclError aclrtSynchronizeStream(aclrtStream handle) {
  require_live(STREAM, handle, __func__);
  /* The work runs before any injected fault, because a stream that reports a fault has also ended. */
  for (Stream *stream = handle; stream->first;) {
    Work *work = stream->first;
    stream->first = work->next;
    work->run(work->argument);
    free(work);
  }
  ENTER_WITH_CONTEXT();
  return 0;
}

aclError aclrtDestroyStream(aclrtStream stream) {
  ENTER_WITH_CONTEXT();
  require_idle(__func__);
  untrack(STREAM, stream, __func__);
  free(stream);
  return 0;
}

typedef struct { bool timed, reached; double ms; } Event;

aclError aclrtCreateEventExWithFlag(aclrtEvent *handle, uint32_t flag) {
  ENTER_WITH_CONTEXT();
  Event *event = track(EVENT, calloc(1, sizeof(Event)));
  *handle = event;
  event->timed = flag & 8;
  return 0;
}

static void record_time(void *handle) {
  require_live(EVENT, handle, "a queued record");
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  ((Event *)handle)->ms = now.tv_sec * 1e3 + now.tv_nsec / 1e6;
  ((Event *)handle)->reached = true;
}

aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream) {
  ENTER_WITH_CONTEXT();
  require_live(EVENT, event, __func__);
  ((Event *)event)->reached = false;
  enqueue(stream, record_time, event);
  return 0;
}

aclError aclrtEventElapsedTime(float *ms, aclrtEvent first, aclrtEvent second) {
  ENTER_WITH_CONTEXT();
  require_live(EVENT, first, __func__);
  require_live(EVENT, second, __func__);
  Event *start = first, *end = second;
  if (!start->timed || !end->timed || !start->reached || !end->reached) return fail(107006, "EE1001: no timestamp");
  if (end->ms < start->ms) return fail(107007, "EE1001: the end is before the start");
  *ms = end->ms - start->ms;
  return 0;
}

aclError aclrtDestroyEvent(aclrtEvent event) {
  ENTER_WITH_CONTEXT();
  untrack(EVENT, event, __func__);
  free(event);
  return 0;
}

/* A device address points into pages that fault when the host touches them. The bytes are in a separate buffer. */

typedef struct { char *address, *bytes; size_t size; } Allocation;
static size_t allocated;
static size_t capacity(void) { return strtoull(read_setting("STAND_IN_MEMORY", "4294967296"), NULL, 10); }

static Allocation *allocation_at(const void *address) {
  for (int i = 0; i < live_count(MEMORY); i++) {
    Allocation *a = live_at(MEMORY, i);
    if ((const char *)address >= a->address && (const char *)address < a->address + a->size) return a;
  }
  violation("%p is not device memory", address);
}

void *device_bytes(const void *address, size_t size) {
  Allocation *a = allocation_at(address);
  size_t offset = (const char *)address - a->address;
  if (size > a->size - offset) violation("%zu bytes at %zu overrun an allocation of %zu", size, offset, a->size);
  return a->bytes + offset;
}

aclError aclrtMalloc(void **memory, size_t size, aclrtMemMallocPolicy policy) {
  ENTER_WITH_CONTEXT();
  if (size == 0 || policy > 7) return fail(100000, "EH0001: aclrtMalloc of size 0, or with a bad policy");
  if (size > capacity() - allocated) return fail(207001, "EL0004: failed to allocate %zu bytes", size);
  Allocation *a = track(MEMORY, malloc(sizeof *a));
  *a = (Allocation){mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), malloc(size), size};
  memset(a->bytes, 0xa5, size);
  allocated += size;
  *memory = a->address;
  return 0;
}

/* All memory is reported as DDR and none as HBM, as a chip without HBM may do. */
aclError aclrtGetMemInfo(int kind, size_t *available, size_t *total) {
  ENTER_WITH_CONTEXT();
  *total = kind == 0 ? capacity() : 0;
  *available = kind == 0 ? capacity() - allocated : 0;
  return 0;
}

aclError aclrtFree(void *memory) {
  ENTER_WITH_CONTEXT();
  if (!memory) return fail(100000, "EH0002: aclrtFree of a null pointer");
  require_idle(__func__);
  Allocation *a = allocation_at(memory);
  if (a->address != memory) violation("aclrtFree in the middle of an allocation");
  untrack(MEMORY, a, __func__);
  allocated -= a->size;
  munmap(a->address, a->size);
  free(a->bytes);
  free(a);
  return 0;
}

aclError aclrtMemcpy(void *to, size_t to_size, const void *from, size_t size, aclrtMemcpyKind kind) {
  ENTER_WITH_CONTEXT();
  if (!to || !from || size > to_size) return fail(100000, "EH0002: aclrtMemcpy with a null pointer or too little room");
  require_idle(__func__);
  if (kind == ACL_MEMCPY_HOST_TO_DEVICE) memcpy(device_bytes(to, to_size), from, size);
  else if (kind == ACL_MEMCPY_DEVICE_TO_HOST) memcpy(to, device_bytes(from, size), size);
  else violation("aclrtMemcpy of kind %d", kind);
  return 0;
}
