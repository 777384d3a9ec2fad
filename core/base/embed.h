// Puts a file into the read-only data of the binary, which the system maps only as it is read.
#pragma once

#include "base/bytes.h"

#ifdef _WIN32
#define EMBED_ENTER ".section .rdata,\"dr\"\n"
#define EMBED_LEAVE ".text\n"
#else
#define EMBED_ENTER ".pushsection .rodata\n"
#define EMBED_LEAVE ".popsection\n"
#endif

// Defines the bytes from `name`_begin up to `name`_end, aligned to 64. See cmake/Embed.cmake.
#define EMBED_FILE(name, path)                                                                     \
    __asm__(EMBED_ENTER ".balign 64\n" #name "_begin:\n.incbin \"" path "\"\n" #name               \
                        "_end:\n" EMBED_LEAVE);                                                    \
    extern const uint8_t name##_begin[] __asm__(#name "_begin");                                   \
    extern const uint8_t name##_end[] __asm__(#name "_end")

#define EMBEDDED_BYTES(name)                                                                       \
    ((ByteSpan){name##_begin, (uintptr_t)name##_end - (uintptr_t)name##_begin})
