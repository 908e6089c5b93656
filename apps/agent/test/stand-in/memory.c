/* This file has the device's memory and the copies. */
#include "internal.h"
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* A device address points into pages that fault when the host touches them. The bytes are in a separate buffer,
   which is made on first use, so that large scratch memory costs the tests nothing. */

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

static Allocation *allocation_around(const void *address, size_t size) {
  Allocation *a = allocation_at(address);
  size_t offset = (const char *)address - a->address;
  if (size > a->size - offset) violation("%zu bytes at %zu overrun an allocation of %zu", size, offset, a->size);
  return a;
}

void *device_bytes(const void *address, size_t size) {
  Allocation *a = allocation_around(address, size);
  if (!a->bytes) a->bytes = memset(malloc(a->size), 0xa5, a->size);
  return a->bytes + ((const char *)address - a->address);
}

aclError aclrtMalloc(void **memory, size_t size, aclrtMemMallocPolicy policy) {
  ENTER_WITH_CONTEXT();
  if (size == 0 || policy > 7) return fail(100000, "EH0001: aclrtMalloc of size 0, or with a bad policy");
  if (size > capacity() - allocated) return fail(207001, "EL0004: failed to allocate %zu bytes", size);
  Allocation *a = track(MEMORY, malloc(sizeof *a));
  *a = (Allocation){mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), NULL, size};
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

#ifndef OLDEST
typedef struct { char *to; const char *from; size_t size; } Copy;

static void run_copy(void *argument) {
  Copy *copy = argument;
  bool to_is_used = allocation_around(copy->to, copy->size)->bytes;
  bool from_is_used = allocation_around(copy->from, copy->size)->bytes;
  if (to_is_used || from_is_used) memcpy(device_bytes(copy->to, copy->size), device_bytes(copy->from, copy->size), copy->size);
  free(copy);
}

aclError aclrtMemcpyAsync(void *to, size_t to_size, const void *from, size_t size, aclrtMemcpyKind kind, aclrtStream stream) {
  ENTER_WITH_CONTEXT();
  if (kind != ACL_MEMCPY_DEVICE_TO_DEVICE || size > to_size) violation("aclrtMemcpyAsync of kind %d, or with too little room", kind);
  if ((uintptr_t)to % 64 || (uintptr_t)from % 64) violation("aclrtMemcpyAsync with an address that is not 64-byte aligned");
  if ((char *)to < (const char *)from + size && (const char *)from < (char *)to + size) violation("aclrtMemcpyAsync with an overlap");
  allocation_around(to, to_size);
  Copy *copy = malloc(sizeof *copy);
  *copy = (Copy){to, from, size};
  enqueue_copy(stream, run_copy, copy, size);
  return 0;
}
#endif
