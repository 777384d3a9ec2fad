// The page of `prepare`: a line for each position, which opens to its diagram and its moves.
#include <inttypes.h>
#include <string.h>

#include "base/version.h"
#include "base/words.h"
#include "ganymede/prepare/prepared.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "review/diagram.h"
#include "review/rating_text.h"
#include "verdict/line_text.h"

static const char STYLE[] =
    ":root{color-scheme:light dark;--line:#8884;--soft:#666;--wins:#176b2c;--risky:#8a5a00;"
    "--loses:#b3261e}\n"
    "@media(prefers-color-scheme:dark){:root{--soft:#aaa;--wins:#7bd88f;--risky:#f0c060;"
    "--loses:#ff8a80}}\n"
    "body{max-width:64rem;margin:1.5rem auto;padding:0 .75rem;font:1rem/1.4 system-ui,sans-serif}\n"
    "h1{font-size:1.4rem;overflow-wrap:anywhere}\n"
    "details{border-top:1px solid var(--line);break-inside:avoid}\n"
    "summary{padding:.5rem 0;cursor:pointer;overflow-wrap:anywhere}\n"
    "summary bdi{display:inline-block;min-width:5rem;margin-right:.5rem;font-weight:bold}\n"
    "details>div{display:flex;flex-wrap:wrap;gap:1rem 1.5rem;align-items:flex-start;"
    "padding-bottom:1rem}\n"
    "figure{width:17rem;margin:0}\n"
    "svg{display:block;width:100%;height:auto;background:#fff}\n"
    "code{display:block;font-size:.75rem;overflow-wrap:anywhere;color:var(--soft)}\n"
    "table{flex:1 1 20rem;border-collapse:collapse}\n"
    "th,td{padding:.25rem 1rem .25rem 0;text-align:left;vertical-align:top}\n"
    "thead th,small,body>p{color:var(--soft);font-size:.85rem;font-weight:normal}\n"
    "tbody tr{border-top:1px solid var(--line)}\n"
    "tbody th,td span{white-space:nowrap}\n"
    "small{display:block}\n"
    ".wins{color:var(--wins)}.risky{color:var(--risky)}.loses{color:var(--loses)}\n"
    "@media(max-width:36rem){tr{display:grid;grid-template-columns:5rem 1fr 6rem}"
    "td:last-child{grid-column:1/-1}thead th:last-child{display:none}}\n";

void write_page_head(FILE *file, const char *title, Language language) {
    fprintf(file,
            "<!DOCTYPE html>\n<html lang='%s'><meta charset='utf-8'>"
            "<meta name='viewport' content='width=device-width,initial-scale=1'>"
            "<meta name='generator' content='%s'><title>",
            CATALOGUES[language].tag, GANYMEDE_NAME);
    write_as_text(file, title);
    fprintf(file, "</title>\n<style>\n%s</style>\n<h1>", STYLE);
    write_as_text(file, title);
    fprintf(file, "</h1>\n<p>%s</p>\n",
            translate(language,
                      "Scores are for the side to move. A number is an estimate, and a word is a "
                      "proof. \"Hard to meet\" runs from 0 to 100, and orders equal moves."));
}

Formatted best_move_summary(const Rating *rating, Language language) {
    Formatted summary;
    Text text = text_in(summary.text, sizeof summary.text);
    if (rating->count == 0) {
        text_add(&text, translate(language, verdict_text(VERDICT_NO_MOVE)));
        return summary;
    }
    const RatedMove *best = &rating->moves[0];
    text_print(&text, "%s %s, %s.", player_move(&rating->position, best->line.moves[0]).text,
               grade_name(best->grade, language), score_in(language, &best->line).text);
    text_add(&text, best->defence.choice.legal > 0 ? " " : "");
    text_add_defence(&text, best, language);
    return summary;
}

// A move is not broken at its hyphen.
static void write_words(FILE *file, char *words) {
    for (const char *word; *(word = take_word(&words)) != '\0';) {
        const bool has_hyphen = strchr(word, '-') != NULL;
        fputs(has_hyphen ? "<span>" : "", file);
        write_as_text(file, word);
        fputs(has_hyphen ? "</span> " : " ", file);
    }
}

static void write_row(FILE *file, const Position *position, const RatedMove *rated,
                      Language language) {
    fprintf(file, "<tr><th scope='row'>%s<td><span class='%s'>%s</span><small>%s</small><td>",
            player_move(position, rated->line.moves[0]).text, GRADE_KEYS[rated->grade],
            grade_name(rated->grade, language), verdict_in(language, &rated->line).text);
    if (rated->defence.choice.legal > 0) {
        fprintf(file, "%d", rated->defence.hardness);
    }
    char chars[2 * RATING_TEXT_SIZE];
    Text text = text_in(chars, sizeof chars);
    text_add_defence(&text, rated, language);
    text_add(&text, text.length > 0 ? " " : "");
    text_add_trap(&text, position, rated, language);
    fputs("<td>", file);
    write_words(file, chars);
    Formatted line = main_line_text(position, rated);
    fputs("<small>", file);
    write_words(file, line.text);
    fputs("</small>\n", file);
}

void write_page_part(FILE *file, const Entry *entry, const Rating *rating, bool is_open,
                     Language language) {
    static const char *const TURNS[] = {
        [WHITE] = N_("White to move"), [BLACK] = N_("Black to move")};
    const Position *position = &rating->position;
    fprintf(file, "<details%s><summary><bdi>", is_open ? " open" : "");
    write_as_text(file,
                  entry->code[0] != '\0' ? entry->code : formatted("%" PRId64, entry->number).text);
    fputs("</bdi> ", file);
    write_as_text(file, best_move_summary(rating, language).text);
    fputs("</summary><div><figure>", file);
    write_diagram(file, position, position->turn, "");
    fprintf(file, "<figcaption>%s", translate(language, TURNS[position->turn]));
    if (position->variant != DEFAULT_VARIANT) {
        fprintf(file, " (%s)", translate(language, rules_of(position)->short_title));
    }
    fprintf(file, "<code>%s</code></figcaption></figure>\n", fen_of(position).text);
    if (rating->count > 0) {
        fprintf(file, "<table><thead><tr><th>%s<th>%s<th>%s<th>%s<tbody>\n",
                translate(language, NC_("column", "move")),
                translate(language, NC_("column", "rating")),
                translate(language, NC_("column", "hard to meet")),
                translate(language, NC_("column", "replies")));
        for (int i = 0; i < rating->count; i++) {
            write_row(file, position, &rating->moves[i], language);
        }
        fputs("</table>", file);
    }
    fputs("</div></details>\n", file);
}
