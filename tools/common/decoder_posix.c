#include "common/decoder.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchardet/uchardet.h>

EncodingName guess_encoding(ByteSpan sample) {
    EncodingName name = {""};
    uchardet_t detector = uchardet_new();
    if (uchardet_handle_data(detector, (const char *)sample.data, sample.size) == 0) {
        uchardet_data_end(detector);
        snprintf(name.text, sizeof name.text, "%s", uchardet_get_charset(detector));
    }
    uchardet_delete(detector);
    return name;
}

struct Decoder {
    iconv_t converter;
    size_t unit; // of bytes, to pass over where they mean nothing
};

Decoder *decoder_create(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) { // NOLINT(performance-no-int-to-ptr)
        return NULL;
    }
    Decoder *decoder = malloc(sizeof *decoder);
    if (decoder == NULL) {
        iconv_close(converter);
        return NULL;
    }
    *decoder = (Decoder){converter, strncasecmp(encoding, "UTF-16", 6) == 0 ? 2 : 1};
    return decoder;
}

void decoder_destroy(Decoder *decoder) {
    if (decoder != NULL) {
        iconv_close(decoder->converter);
        free(decoder);
    }
}

Decoded decode(Decoder *decoder, ByteSpan *bytes, bool are_last, char *utf8, size_t room) {
    static const char MARK[] = {'\xEF', '\xBF', '\xBD'};
    char *next = (char *)bytes->data;
    char *end = utf8;
    bool has_lost = false;
    while (iconv(decoder->converter, &next, &bytes->size, &end, &room) == (size_t)-1 &&
           (errno == EILSEQ || (errno == EINVAL && are_last)) && room >= sizeof MARK) {
        const size_t skipped = bytes->size < decoder->unit ? bytes->size : decoder->unit;
        next += skipped;
        bytes->size -= skipped;
        end = (char *)memcpy(end, MARK, sizeof MARK) + sizeof MARK;
        room -= sizeof MARK;
        has_lost = true;
    }
    bytes->data = (const uint8_t *)next;
    return (Decoded){(size_t)(end - utf8), has_lost};
}
