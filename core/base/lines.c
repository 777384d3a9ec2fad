#include "base/lines.h"

bool split_line(LineSplitter *lines) {
    if (lines->is_whole) {
        lines->line = text_in(lines->line.chars, lines->line.size);
        lines->is_whole = false;
    }
    for (; lines->unread.size > 0 && !lines->is_whole;
         lines->unread = bytes_after(lines->unread, 1)) {
        const char c = (char)lines->unread.data[0];
        if (c != '\r' && c != '\n') {
            text_add_char(&lines->line, (char)(c == '\0' ? '?' : c));
        }
        lines->had_zero |= c == '\0';
        lines->is_whole = c == '\r' || (c == '\n' && !lines->follows_return);
        lines->follows_return = c == '\r';
    }
    return lines->is_whole;
}

bool give_bytes(LineSplitter *lines, const void *bytes, size_t size) {
    const bool ends_last_line = size == 0 && lines->line.length > 0;
    lines->unread = ends_last_line ? (ByteSpan){(const uint8_t *)"\n", 1} : (ByteSpan){bytes, size};
    return lines->unread.size > 0;
}
