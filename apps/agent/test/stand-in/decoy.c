/* This library aborts when it is loaded. It replaces those that the agent must never load: a link-time stub,
   libopapi.so beside the split libraries, and a library with none of the catalog's operators. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void loaded(void) {
  fputs("stand-in violation: a decoy library was loaded\n", stderr);
  abort();
}
