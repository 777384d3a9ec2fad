#include "ganymede/line_reader.h"

#include <string.h>

#include "common/console.h"

static int next_byte(LineReader *reader) {
    if (reader->chunk_next == reader->chunk_end) {
        reader->chunk_next = 0;
        reader->chunk_end = console_read(reader->chunk, sizeof reader->chunk);
    }
    return reader->chunk_end == 0 ? EOF : (unsigned char)reader->chunk[reader->chunk_next++];
}

static void drop_byte_order_mark(char *line, size_t length) {
    static const char MARK[] = "\xEF\xBB\xBF";
    const size_t mark_length = sizeof MARK - 1;
    if (strncmp(line, MARK, mark_length) == 0) {
        memmove(line, line + mark_length, length - mark_length + 1);
    }
}

LineStatus read_line(LineReader *reader) {
    int byte = next_byte(reader);
    if (byte == '\n' && reader->follows_return) {
        byte = next_byte(reader);
    }
    if (byte == EOF) {
        return LINE_END_OF_INPUT;
    }
    size_t length = 0;
    bool is_too_long = false;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = next_byte(reader)) {
        is_too_long = length == MAX_LINE_BYTES;
        if (!is_too_long) {
            // A zero would hide the rest of the line and leave another command standing.
            reader->line[length++] = (char)(byte == 0 ? '?' : byte);
        }
    }
    reader->follows_return = byte == '\r';
    reader->line[length] = '\0';
    drop_byte_order_mark(reader->line, length);
    return is_too_long ? LINE_TOO_LONG : LINE_READ;
}
