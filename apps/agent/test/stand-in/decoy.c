/* Stands where a library must never be loaded: a link-time stub, or libopapi.so beside the split libraries. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void loaded(void) {
  fputs("stand-in violation: a decoy library was loaded\n", stderr);
  abort();
}
