#include "arena/players/channel.h"

bool channel_open(Channel *channel, const char *const *arguments, Error *error) {
    *channel = (Channel){.process = process_start(arguments, error)};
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

static bool take_line(Channel *channel) {
    while (channel->unread_from < channel->unread_to) {
        const char c = channel->unread[channel->unread_from++];
        if (c == '\n') {
            channel->line[channel->partial] = '\0';
            channel->partial = 0;
            return true;
        }
        if (c != '\r' && channel->partial + 1 < LINE_SIZE) {
            channel->line[channel->partial++] = c;
        }
    }
    return false;
}

Foul channel_receive(Channel *channel, Micros deadline) {
    while (!take_line(channel)) {
        // Checked here too, since a process that never stops talking never makes a read late.
        if (clock_micros() > deadline) {
            return FOUL_HANG;
        }
        size_t size = sizeof channel->unread;
        const ReadStatus status = process_read(channel->process, channel->unread, &size, deadline);
        if (status != READ_DONE) {
            return status == READ_LATE ? FOUL_HANG : FOUL_CRASH;
        }
        channel->unread_from = 0;
        channel->unread_to = size;
    }
    return FOUL_NONE;
}
