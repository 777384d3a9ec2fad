#include "ganymede/review/report.h"

#include "base/embed.h"
#include "base/version.h"
#include "json/review_json.h"

EMBED_FILE(report_page, PAGE_PATH);

void report_write_page(FILE *file, const char *language) {
    fwrite(report_page_begin, 1, (size_t)(report_page_end - report_page_begin), file);
    fprintf(file, "<meta name=\"generator\" content=\"%s\">\n", GANYMEDE_NAME);
    if (language != NULL) {
        fprintf(file, "<meta name=\"language\" content=\"%s\">\n", language);
    }
}

bool report_write_game(FILE *file, int64_t number, const PdnGame *record, const Review *review) {
    fputs("<script type=\"application/json\" class=\"game\">", file);
    const bool is_written = write_reported_game(file, number, record, review);
    fputs("</script>\n", file);
    return fflush(file) == 0 && !ferror(file) && is_written;
}
