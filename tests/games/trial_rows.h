#pragma once

#include "rules/variant.h"

#define ENGLISH ((Variant)1)
#define LOSING_ENGLISH ((Variant)2)
#define LOSING_RUSSIAN ((Variant)3)
