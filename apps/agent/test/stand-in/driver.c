/* This file is the driver's library, which the runtime links. */
#include <stdlib.h>

int driver_device_count(void) {
  const char *count = getenv("STAND_IN_DEVICES");
  return count ? atoi(count) : 1;
}
