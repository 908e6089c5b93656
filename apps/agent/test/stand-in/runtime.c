/* This file has the start and the end of CANN, its version, its devices and its options. */
#include "internal.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef SPLIT
#define NO_CHIP_STATUS 500000
#else
#define NO_CHIP_STATUS 507008
#endif

static bool initialised;
static int opened;
static _Thread_local bool has_context;
static bool process_is_deterministic;
static _Thread_local bool context_is_deterministic;

int check_context(const char *function) {
  return has_context ? 0 : fail(107002, "EE1001: %s: the context is a null pointer", function);
}

aclError aclInit(const char *config) {
  (void)config;
  ENTER();
  if (initialised) return 100002;
  /* aclInit asks for the chip's name, so it is the first call that fails without a device. */
  if (driver_device_count() == 0) return fail(NO_CHIP_STATUS, "EH9999: the chip's name could not be read");
  initialised = true;
  set_running(true);
  catch_signals();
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
#ifdef OLDEST
  /* This release has no function that frees an executor which never ran. */
  leaks -= live_count(EXECUTOR);
#endif
  log_line("aclFinalize leaks=%d", leaks);
  initialised = false;
  set_running(false);
  return 0;
}

__attribute__((destructor)) static void unloaded(void) {
  if (is_running()) violation("a runtime library was unloaded before aclFinalize");
}

#ifdef SPLIT
aclError aclsysGetVersionStr(char *package, char *text) {
  if (strcmp(package, "runtime")) return fail(100000, "no package %s", package);
  memset(text, 0, 128);
  strcpy(text, "8.5.0-stand-in");
  return 0;
}
#elif !defined(OLDEST)
aclError aclsysGetCANNVersion(int package, char *version) {
  (void)package;
  ENTER();
  memset(version, 0, 512);
  strcpy(version, "8.1.RC1-stand-in");
  return 0;
}
#endif

const char *aclGetRecentErrMsg(void) { return take_message(); }

/* The list of visible devices ends at the first id that does not exist. It is void unless its ids ascend. */
static int device_count(void) {
  const char *text = getenv("ASCEND_RT_VISIBLE_DEVICES");
  if (!text) return driver_device_count();
  int count = 0;
  for (long previous = -1; *text >= '0' && *text <= '9'; count++) {
    char *end;
    long id = strtol(text, &end, 10);
    if (id >= driver_device_count()) break;
    if (id <= previous) return 0;
    previous = id;
    text = *end == ',' ? end + 1 : end;
  }
  return count;
}

aclError aclrtGetDeviceCount(uint32_t *count) {
  ENTER();
  *count = device_count();
  if (*count > 0) return 0;
  return fail(207004, "EE2002: ASCEND_RT_VISIBLE_DEVICES needs ascending ids below %d", driver_device_count());
}

const char *aclrtGetSocName(void) { return apply_injected_fault(__func__) ? NULL : read_setting("STAND_IN_SOC", "Ascend910B3"); }

bool saturates(void) { return !strcmp(read_setting("STAND_IN_OVERFLOW", "inf-nan"), "saturation"); }

#ifndef OLDEST
aclError aclrtGetDeviceSatMode(int *mode) {
  ENTER_WITH_CONTEXT();
  *mode = saturates() ? 0 : 1;
  return 0;
}
#endif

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
  if (!has_context) context_is_deterministic = false;
  return 0;
}

/* Some releases of CANN read the context's option and others read the process's, so a caller must set both. */
bool is_deterministic(void) { return process_is_deterministic && context_is_deterministic; }

#ifndef OLDEST
static int set_option(const char *function, bool *deterministic, aclSysParamOpt opt, int64_t value) {
  log_line("%s option=%d value=%ld", function, opt, value);
  if (opt != ACL_OPT_DETERMINISTIC) return fail(100000, "EH0001: %s got the unknown option %d", function, opt);
  *deterministic = value == 1;
  return 0;
}

aclError aclrtSetSysParamOpt(aclSysParamOpt opt, int64_t value) {
  ENTER();
  return set_option(__func__, &process_is_deterministic, opt, value);
}

aclError aclrtCtxSetSysParamOpt(aclSysParamOpt opt, int64_t value) {
  ENTER_WITH_CONTEXT();
  return set_option(__func__, &context_is_deterministic, opt, value);
}
#endif
