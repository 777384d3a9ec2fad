#include "base/text_stream.h"

#include <string.h>

// How many bytes need no decoding: ASCII, and UTF-8 once that is the choice. It stops at the first
// character past `enough`.
static size_t plain_size(Encoding encoding, ByteSpan bytes, size_t enough) {
    size_t at = 0;
    for (size_t size = 1; at < enough && size > 0; at += size) {
        size = bytes.data[at] < 0x80       ? 1
               : encoding == ENCODING_UTF8 ? utf8_sequence_size(bytes_after(bytes, at))
                                           : 0;
    }
    return at;
}

// How many bytes to hand to the system: whole characters, and in UTF-8 only those that are not.
static size_t encoded_size(Encoding encoding, ByteSpan bytes, size_t enough) {
    if (encoding == ENCODING_UTF8) {
        size_t size = 1;
        while (size < enough && utf8_sequence_size(bytes_after(bytes, size)) == 0) {
            size++;
        }
        return size;
    }
    if (is_utf16(encoding) && enough < bytes.size) {
        const size_t size = enough + enough % 2;
        const bool cuts_pair = (bytes.data[size + (encoding == ENCODING_UTF16_LE)] & 0xFC) == 0xDC;
        return cuts_pair ? size + 2 : size;
    }
    return enough;
}

// Takes the next stretch of bytes that are read in one way, and returns the end of their UTF-8.
static char *decode_stretch(Decoder *decoder, ByteSpan *bytes, size_t enough, char *utf8) {
    const Encoding encoding = decoder->encoding;
    size_t size = encoding <= ENCODING_UTF8 ? plain_size(encoding, *bytes, enough) : 0;
    if (size > 0) {
        utf8 = (char *)memcpy(utf8, bytes->data, size) + size;
    } else if (encoding == ENCODING_AUTO) {
        decoder->encoding = encoding_beyond_ascii(*bytes);
        decoder->was_guessed = true;
    } else if (encoding == ENCODING_UTF8 && !decoder->was_guessed) {
        static const char MARK[] = {'\xEF', '\xBF', '\xBD'};
        utf8 = (char *)memcpy(utf8, MARK, sizeof MARK) + sizeof MARK;
        size = 1;
    } else {
        // Collections are often pasted together from files in UTF-8 and in Windows-1251.
        const Encoding from = encoding == ENCODING_UTF8 ? ENCODING_WINDOWS_1251 : encoding;
        size = encoded_size(encoding, *bytes, enough);
        const ptrdiff_t written = recode(from, bytes->data, size, ENCODING_UTF8, utf8);
        decoder->failure = written < 0 ? "the system cannot decode the file's encoding" : NULL;
        utf8 += written < 0 ? 0 : written;
    }
    *bytes = bytes_after(*bytes, size);
    return utf8;
}

size_t decode_chunk(Decoder *decoder, ByteSpan *bytes, bool is_last, char *utf8) {
    const size_t left_over = is_last ? 0 : 2 * ENCODING_SAMPLE; // ample for a choice
    if (!decoder->has_started && bytes->size > left_over) {
        decoder->encoding = encoding_at_start(bytes, decoder->encoding);
        decoder->has_started = true;
    }
    char *end = utf8;
    while (bytes->size > left_over && decoder->failure == NULL) {
        end = decode_stretch(decoder, bytes, bytes->size - left_over, end);
    }
    return (size_t)(end - utf8);
}

void text_stream_start(TextStream *stream, FILE *file, Encoding encoding) {
    stream->file = file;
    stream->decoder = (Decoder){.encoding = encoding};
    stream->held = 0;
}

size_t text_stream_read(TextStream *stream) {
    const size_t size = stream->held + fread(stream->bytes + stream->held, 1,
                                             TEXT_STREAM_CHUNK - stream->held, stream->file);
    ByteSpan rest = {stream->bytes, size};
    const size_t length =
        decode_chunk(&stream->decoder, &rest, size < TEXT_STREAM_CHUNK, stream->text);
    stream->held = rest.size;
    memmove(stream->bytes, rest.data, rest.size);
    stream->text[length] = '\0';
    return length;
}
