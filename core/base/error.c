#include "base/error.h"

void error_set(Error *error, const char *format, ...) {
    if (error == NULL) {
        return;
    }
    // The arguments may quote the error that is being replaced.
    Error worded;
    Text text = text_in(worded.text, sizeof worded.text);
    va_list arguments;
    va_start(arguments, format);
    text_vprint(&text, _(format), arguments);
    va_end(arguments);
    *error = worded;
}
