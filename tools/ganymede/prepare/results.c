// What `prepare` prints of each position.
#include <inttypes.h>

#include "common/board_drawing.h"
#include "common/console.h"
#include "common/console_language.h"
#include "ganymede/prepare/run.h"
#include "ganymede/rating_output.h"
#include "notation/fen.h"
#include "json/json.h"

static void print_json_result(const Entry *entry, const Rating *rating) {
    printf("{\"type\":\"result\",\"number\":%" PRId64, entry->number);
    if (entry->code[0] != '\0') {
        fputs(",\"code\":", stdout);
        json_write(stdout, required(json_text(entry->code).json));
    }
    printf(",\"variant\":\"%s\",\"fen\":\"%s\",\"moves\":", VARIANT_NAMES[rating->position.variant],
           fen_of(&rating->position).text);
    print_json_rating(stdout, rating);
    puts("}");
}

void print_result(const Run *run, const Entry *entry, const Rating *rating) {
    const Formatted summary = best_move_summary(rating, output_language());
    if (run->wants_json) {
        print_json_result(entry, rating);
    } else if (uses_standard_output(&run->files)) {
        return;
    } else if (run->input != NULL) {
        const Formatted number = formatted("%" PRId64, entry->number);
        const char *name = entry->code[0] != '\0' ? entry->code : number.text;
        printf("%s%-*s %s\n", console_has_escapes(stdout) ? WIPE_ROW : "", field_width(name, 10),
               name, summary.text);
    } else {
        const BoardView view = {.has_colour = console_has_colour(stdout)};
        printf("%s\n%s\n\n", board_drawing(&rating->position, view).text, summary.text);
        if (rating->count > 0) {
            print_rating(rating);
        }
    }
}
