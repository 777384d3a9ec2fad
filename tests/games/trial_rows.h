#pragma once

#include "rules/variant.h"

#define LOSING_ENGLISH ((Variant)1)
#define LOSING_RUSSIAN ((Variant)2)
