// One run of `ganymede annotate`: from the chosen games of a file to the annotated PDN and report.
#pragma once

#include "base/encoding.h"
#include "ganymede/review/analysts.h"
#include "ganymede/review/selection.h"
#include "notation/square_text.h"
#include "review/notes.h"

enum { EXIT_INTERRUPTED = 130 };

typedef struct {
    const char *input_path;
    Encoding encoding;
    Selection selection;
    const char *pdn_path; // either of these two may be NULL
    const char *html_path;
    SquareStyle squares; // of the PDN
    Language language;
    const char *report_language; // as `report_write_page` takes it
} AnnotationPlan;

// Returns the exit status.
int annotate_games(const AnnotationPlan *plan, Analysts *analysts);
