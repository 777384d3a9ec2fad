// A search's report in the numbers and strings that the Kallisto callbacks take.
#pragma once

#include "verdict/line.h"

// No host is known to accept a longer string.
enum { HOST_STRING_SIZE = 256 };

typedef struct {
    int score;
    int depth;
    int speed;                     // in thousands of nodes a second
    char scores[HOST_STRING_SIZE]; // of every line, such as "+X5 / 35"
    char current[HOST_STRING_SIZE];
    int line_count;
    char lines[MAX_LINES][HOST_STRING_SIZE];
} ReportText;

void format_report(ReportText *text, const Report *report);

// A report with the message, in ASCII, in place of its line.
void format_notice(ReportText *text, const char *message);
