#include "review/game_search.h"

#include <string.h>

#include "notation/folded_text.h"

enum { YEAR = 10000, MONTH = 100, YEAR_DIGITS = 4, MOST_MONTHS = 12, MOST_DAYS = 31 };

// A month or a day of 0 is unknown.
static Days days_of(int year, int month, int day) {
    const int first = year * YEAR + month * MONTH;
    return month == 0 ? (Days){first + MONTH + 1, first + MOST_MONTHS * MONTH + MOST_DAYS}
           : day == 0 ? (Days){first + 1, first + MOST_DAYS}
                      : (Days){first + day, first + day};
}

bool read_days(const char *text, Days *days) {
    int parts[3] = {0};
    int count = 0;
    int year_at = -1;
    for (text = skip_spaces(text); count < 3 && (is_digit(*text) || *text == '?'); count++) {
        int digits = 0;
        for (; digits < YEAR_DIGITS && (is_digit(*text) || *text == '?'); digits++, text++) {
            parts[count] = is_digit(*text) ? parts[count] * 10 + *text - '0' : 0;
        }
        year_at = digits == YEAR_DIGITS ? count : year_at;
        if (*text != '.' && *text != '-' && *text != '/' && is_digit(*text)) {
            return false;
        }
        text += *text == '.' || *text == '-' || *text == '/';
    }
    if (*skip_spaces(text) != '\0' || year_at < 0 || (year_at != 0 && year_at != count - 1)) {
        return false;
    }
    int month = year_at == 0 ? parts[1] : parts[year_at - 1];
    int day = year_at == 0 ? parts[2] : year_at == 2 ? parts[0] : 0;
    if (year_at == 2 && month > MOST_MONTHS) { // as Americans write it
        day = month;
        month = parts[0];
    }
    if (parts[year_at] == 0 || month > MOST_MONTHS || day > MOST_DAYS) {
        return false;
    }
    *days = days_of(parts[year_at], month, day);
    return true;
}

// Of a date in words, such as "12 мая 2019 г.", only the year is taken.
static bool read_date_tag(const char *value, Days *days) {
    if (read_days(value, days)) {
        return true;
    }
    for (const char *word = word_start(value); *word != '\0'; word = next_word(word)) {
        if (strspn(word, "0123456789") == YEAR_DIGITS) {
            char year[YEAR_DIGITS + 1] = "";
            return read_days(memcpy(year, word, YEAR_DIGITS), days);
        }
    }
    return false;
}

static bool is_within(const GameCard *card, Days range) {
    Days days;
    return read_date_tag(card_tag(card->tags, CARD_DATE), &days) && days.first >= range.first &&
           (range.last == 0 || days.last <= range.last);
}

static const char SEPARATORS[] = " \t\r\n,;";

static const char *term_start(const char *text) { return text + strspn(text, SEPARATORS); }
static const char *term_end(const char *term) { return term + strcspn(term, SEPARATORS); }

static void copy_term(char copy[TERM_SIZE], const char *start, const char *end) {
    size_t length = end - start < TERM_SIZE ? (size_t)(end - start) : TERM_SIZE - 1;
    while (length > 0 && continues_utf8(start[length])) {
        length--;
    }
    memcpy(copy, start, length);
    copy[length] = '\0';
}

enum { LEAST_NAME_LETTERS = 3 };

static const char *take_word(const char *start, Term *term) {
    copy_term(term->folded, start, term_end(start));
    fold_text(term->folded, term->folded);
    romanize(term->latin, sizeof term->latin, term->folded);
    if (strspn(term->latin, "abcdefghijklmnopqrstuvwxyz") < LEAST_NAME_LETTERS ||
        strchr(term->latin, '?') != NULL) {
        term->latin[0] = '\0';
    }
    return term_end(start);
}

// Such as "draw" or "победа белых". Gives its end, or NULL.
static const char *take_result_words(const char *start, Term *term) {
    enum { MOST_WORDS = 3 };
    const char *end = start;
    for (int words = 0; words < MOST_WORDS && *end != '\0'; words++) {
        end = term_end(term_start(end));
        copy_term(term->folded, start, end);
        const StatedResult stated = read_result_tag(term->folded);
        if (stated.result != RESULT_UNKNOWN && !stated.is_score && !stated.is_resignation) {
            fold_text(term->folded, term->folded);
            term->is_result = true;
            term->result = stated.result;
            return end;
        }
    }
    return NULL;
}

static const char *take_term(const char *start, Term *term) {
    const char *end = *start == '*' ? start + 1 : scan_result(start, &term->result);
    if (end != NULL && end == term_end(end)) {
        term->is_result = term->is_score = true;
        return end;
    }
    if ((end = take_result_words(start, term)) != NULL) {
        return end;
    }
    end = take_word(start, term);
    if (*start != '#' || !parse_integer(term->folded + 1, &term->number)) {
        (void)read_days(term->folded, &term->days);
    }
    return end;
}

static bool read_with(const char *(*take)(const char *, Term *), const char *text, Terms *terms,
                      Error *error) {
    terms->count = 0;
    for (text = term_start(text); *text != '\0'; text = term_start(text)) {
        if (terms->count == MOST_TERMS) {
            return FAIL(error, "a search takes up to %d words", MOST_TERMS);
        }
        Term *term = &terms->all[terms->count++];
        *term = (Term){0};
        text = take(text, term);
    }
    return true;
}

bool read_words(const char *text, Terms *terms, Error *error) {
    return read_with(take_word, text, terms, error);
}

bool read_terms(const char *text, Terms *terms, Error *error) {
    return read_with(take_term, text, terms, error);
}

static bool has_term(const char *folded, const Term *term) {
    if (strstr(folded, term->folded) != NULL) {
        return true;
    }
    if (term->latin[0] == '\0') {
        return false;
    }
    char latin[2 * TERM_SIZE];
    romanize(latin, sizeof latin, folded);
    for (const char *at = latin; (at = strstr(at, term->latin)) != NULL; at++) {
        if (at == latin || at[-1] < 'a') {
            return true;
        }
    }
    return false;
}

bool tag_fits(const GameCard *card, CardTag tag, const Terms *words) {
    for (int i = 0; i < words->count; i++) {
        if (!has_term(card_tag(card->folded, tag), &words->all[i])) {
            return false;
        }
    }
    return true;
}

static bool term_fits(const Term *term, const GameCard *card, int64_t number) {
    const Side first = term->is_score ? first_side(card->heading.variant) : WHITE;
    if ((term->is_result && with_first(first, term->result) == card->heading.result) ||
        (term->number != 0 && term->number == number) ||
        (term->days.first != 0 && is_within(card, term->days))) {
        return true;
    }
    const char *tag = card->folded;
    for (int i = 0; i < CARD_TAG_COUNT && term->folded[0] != '\0'; i++, tag += strlen(tag) + 1) {
        if (has_term(tag, term)) {
            return true;
        }
    }
    return false;
}

static bool has_material(const Placement *pieces, const Material *material, Side first) {
    for (Side side = WHITE; side <= BLACK; side++) {
        const SquareSet own = pieces->by_side[side ^ first];
        const int men = material->men[side];
        const int kings = material->kings[side];
        if ((men != ANY_COUNT && men != set_count(own & ~pieces->kings)) ||
            (kings != ANY_COUNT && kings != set_count(own & pieces->kings))) {
            return false;
        }
    }
    return true;
}

static bool replay_to_material(Replay *replay, const Material *material) {
    for (bool is_new = true;;) {
        const Replay before = *replay;
        const Move move = replay_is_over(replay) ? (Move){0} : replay_step(replay);
        if (is_new && !is_capture(move) &&
            (has_material(&before.pieces, material, WHITE) ||
             (material->is_either_way && has_material(&before.pieces, material, BLACK)))) {
            *replay = before;
            return true;
        }
        if (replay_is_over(&before)) {
            return false;
        }
        is_new = is_capture(move) || move.crowns;
    }
}

static bool tags_fit(const GameQuery *query, const GameCard *card, int64_t number) {
    for (int i = 0; i < query->anywhere.count; i++) {
        if (!term_fits(&query->anywhere.all[i], card, number)) {
            return false;
        }
    }
    return (tag_fits(card, CARD_WHITE, &query->player) ||
            tag_fits(card, CARD_BLACK, &query->player)) &&
           tag_fits(card, CARD_EVENT, &query->event) &&
           ((query->days.first == 0 && query->days.last == 0) || is_within(card, query->days));
}

bool game_fits(const GameQuery *query, const GameCard *card, int64_t number, Replay *replay) {
    *replay = replay_start(card);
    if ((query->has_result && query->result != card->heading.result) ||
        !tags_fit(query, card, number) ||
        (query->material != NULL && !replay_to_material(replay, query->material))) {
        return false;
    }
    if (query->position == NULL) {
        return true;
    }
    *replay = replay_start(card);
    return card->heading.variant == query->position->variant && replay_to(replay, query->position);
}
