#include "base/text_stream.h"

#include <string.h>

void text_stream_start(TextStream *stream, FILE *file, Encoding encoding) {
    stream->file = file;
    stream->decoder = (Decoder){.encoding = encoding};
    stream->held = 0;
}

size_t text_stream_read(TextStream *stream) {
    const size_t size = stream->held + fread(stream->bytes + stream->held, 1,
                                             TEXT_STREAM_CHUNK - stream->held, stream->file);
    const Decoded decoded =
        decode_chunk(&stream->decoder, stream->bytes, size, size < TEXT_STREAM_CHUNK, stream->text);
    stream->held = size - decoded.read;
    memmove(stream->bytes, stream->bytes + decoded.read, stream->held);
    stream->text[decoded.written] = '\0';
    return decoded.written;
}
