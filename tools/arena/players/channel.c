#include "arena/players/channel.h"

bool channel_open(Channel *channel, const char *const *arguments, Error *error) {
    channel->lines = (LineSplitter){.line = text_in(channel->line, sizeof channel->line)};
    channel->process = process_start(arguments, error);
    return channel->process != NULL;
}

void channel_close(Channel *channel, Millis patience) {
    if (channel->process != NULL) {
        process_end(channel->process, patience);
        channel->process = NULL;
    }
}

void channel_send(Channel *channel, const char *format, ...) {
    char lines[LINE_SIZE];
    Text text = text_in(lines, sizeof lines);
    va_list arguments;
    va_start(arguments, format);
    text_vprint(&text, format, arguments);
    va_end(arguments);
    process_write(channel->process, lines);
}

Forfeit channel_receive(Channel *channel, Micros deadline) {
    while (!split_line(&channel->lines)) {
        // Checked here too, since a process that never stops talking never makes a read late.
        if (clock_micros() > deadline) {
            return FORFEIT_HANG;
        }
        size_t size = sizeof channel->chunk;
        const ReadStatus status = process_read(channel->process, channel->chunk, &size, deadline);
        if (status != READ_DONE) {
            return status == READ_LATE ? FORFEIT_HANG : FORFEIT_CRASH;
        }
        channel->lines.unread = (ByteSpan){(const uint8_t *)channel->chunk, size};
    }
    return FORFEIT_NONE;
}
