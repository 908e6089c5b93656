/* minifloats.c has the casts to and from the 8-bit and 4-bit floats. */
#pragma once
#include "internal.h"

bool has_route(aclDataType from, aclDataType to);
void cast_minifloats(const aclTensor *self, const aclTensor *out);
