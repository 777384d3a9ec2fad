#include "support/testing.h"

#include "base/bytes.h"

TEST(fields_are_little_endian_at_any_address) {
    uint8_t bytes[7] = {0};
    store_u32(bytes + 1, 0xF4030201U);
    store_u16(bytes + 5, 0xF605);
    assert_memory_equal(bytes, "\x00\x01\x02\x03\xF4\x05\xF6", sizeof bytes);
    assert_int_equal(load_u32(bytes + 1), 0xF4030201U);
    assert_int_equal(load_u16(bytes + 5), 0xF605);
}

TEST(the_checksum_is_the_standard_crc32) {
    assert_int_equal(checksum(0, "", 0), 0);
    assert_int_equal(checksum(0, "123456789", 9), 0xCBF43926U);
}

static uint32_t checksum_bit_by_bit(const uint8_t *bytes, size_t size) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        sum ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            sum = sum >> 1 ^ ((sum & 1U) != 0 ? 0xEDB88320U : 0);
        }
    }
    return ~sum;
}

TEST(a_checksum_can_be_taken_in_any_two_parts) {
    Random random = random_seeded(1);
    uint8_t bytes[600];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)random_next(&random);
    }
    const uint32_t whole = checksum_bit_by_bit(bytes, sizeof bytes);
    for (size_t cut = 0; cut <= sizeof bytes; cut++) {
        assert_int_equal(checksum(checksum(0, bytes, cut), bytes + cut, sizeof bytes - cut), whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_little_endian_at_any_address),
        cmocka_unit_test(the_checksum_is_the_standard_crc32),
        cmocka_unit_test(a_checksum_can_be_taken_in_any_two_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
