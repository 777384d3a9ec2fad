// Solves the built-in table, with its distances, by retrograde analysis.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "rules/variant.h"

// The caller frees the table. It ends the program when memory is short.
uint8_t *solve_builtin_table(Variant variant, int max_pieces, size_t *size);
