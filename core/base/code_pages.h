// The two single-byte encodings of Russian: Windows-1251, and CP866 of DOS.
#pragma once

#include "base/encoding.h"

// The code point of a byte from 128 up.
uint32_t code_page_character(Encoding code_page, uint8_t byte);

// The one in which the bytes read more like Russian; Windows-1251 if nothing tells.
Encoding code_page_guess(const uint8_t *bytes, size_t size);
