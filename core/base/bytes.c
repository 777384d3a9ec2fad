#include "base/bytes.h"

// The remainder of a byte is the sum of the remainders of its bits.
#define BIT(byte, bit, remainder) (((byte) >> (bit)&1) ? (remainder) : 0)
#define ONE(b)                                                                                     \
    (BIT(b, 0, 0x77073096U) ^ BIT(b, 1, 0xEE0E612CU) ^ BIT(b, 2, 0x076DC419U) ^                    \
     BIT(b, 3, 0x0EDB8832U) ^ BIT(b, 4, 0x1DB71064U) ^ BIT(b, 5, 0x3B6E20C8U) ^                    \
     BIT(b, 6, 0x76DC4190U) ^ BIT(b, 7, 0xEDB88320U))
#define FOUR(b) ONE(b), ONE((b) + 1), ONE((b) + 2), ONE((b) + 3)
#define SIXTEEN(b) FOUR(b), FOUR((b) + 4), FOUR((b) + 8), FOUR((b) + 12)
#define SIXTY_FOUR(b) SIXTEEN(b), SIXTEEN((b) + 16), SIXTEEN((b) + 32), SIXTEEN((b) + 48)

static const uint32_t REMAINDERS[256] = {SIXTY_FOUR(0), SIXTY_FOUR(64), SIXTY_FOUR(128),
                                         SIXTY_FOUR(192)};

uint32_t checksum(uint32_t so_far, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    uint32_t crc = ~so_far;
    for (size_t i = 0; i < size; i++) {
        crc = REMAINDERS[(crc ^ next[i]) & 0xFF] ^ (crc >> 8);
    }
    return ~crc;
}
