#include "ganymede/protocol/backlog.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BACKLOG_BYTES = 2 << 20 };

bool backlog_add(Backlog *backlog, const char *line) {
    const size_t text_size = strlen(line) + 1;
    const size_t size = sizeof(WaitingLine) + text_size;
    WaitingLine *waiting = backlog->bytes + size <= MAX_BACKLOG_BYTES ? malloc(size) : NULL;
    if (waiting == NULL) {
        return false;
    }
    waiting->next = NULL;
    waiting->size = size;
    memcpy(waiting->text, line, text_size);
    *(backlog->first == NULL ? &backlog->first : &backlog->last->next) = waiting;
    backlog->last = waiting;
    backlog->bytes += size;
    return true;
}

WaitingLine *backlog_take(Backlog *backlog) {
    WaitingLine *waiting = backlog->first;
    if (waiting != NULL) {
        backlog->first = waiting->next;
        backlog->bytes -= waiting->size;
    }
    return waiting;
}
