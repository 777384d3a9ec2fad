#include "review/players.h"

#include "base/array.h"
#include "notation/folded_text.h"

enum { MOST_WORDS = 16 };

// Folded. The initials come last and keep their order, since V. A. is not A. V.
typedef struct {
    char chars[NAME_KEY_SIZE];
    int count;
    const char *all[MOST_WORDS];
} Words;

static bool is_initial(const char *word) { return word[utf8_size(word, MAX_UTF8_SIZE)] == '\0'; }

static bool comes_before(const char *word, const char *other) {
    return !is_initial(word) && (is_initial(other) || strcmp(word, other) < 0);
}

// Letters of any script belong to a word. Of the signs beyond ASCII, those of Latin-1 and of
// general punctuation do not.
static size_t separator_size(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] == 0xC2 || (bytes[0] == 0xE2 && bytes[1] == 0x80)) {
        return utf8_size(text, MAX_UTF8_SIZE);
    }
    return bytes[0] < 0x80 && !is_digit(*text) && (*text < 'a' || *text > 'z');
}

static void split_name(const char *name, Words *words) {
    Text copy = text_in(words->chars, sizeof words->chars);
    text_add(&copy, name);
    const char *end = fold_text(words->chars, words->chars);
    for (char *next = words->chars; next < end;) {
        const size_t size = separator_size(next);
        memset(next, '\0', size);
        next += size > 0 ? size : 1;
    }
    words->count = 0;
    for (const char *word = words->chars; word < end && words->count < MOST_WORDS;
         word += strlen(word) + 1) {
        if (*word != '\0') {
            int place = words->count++;
            for (; place > 0 && comes_before(word, words->all[place - 1]); place--) {
                words->all[place] = words->all[place - 1];
            }
            words->all[place] = word;
        }
    }
}

NameKey name_key(const char *name) {
    Words words;
    split_name(name, &words);
    NameKey key;
    Text text = text_in(key.text, sizeof key.text);
    for (int i = 0; i < words.count; i++) {
        text_add(&text, i > 0 ? " " : "");
        text_add(&text, words.all[i]);
    }
    return key;
}

bool is_player(const Player *player, const char *name) {
    const NameKey key = name_key(name);
    for (int i = 0; i < player->count; i++) {
        if (strcmp(player->keys[i].text, key.text) == 0) {
            return true;
        }
    }
    return false;
}

bool player_add(Player *player, const char *name, Error *error) {
    if (is_player(player, name)) {
        return true;
    }
    if (player->count == MOST_SPELLINGS) {
        return FAIL(error, "up to %d names can be taken as one player", MOST_SPELLINGS);
    }
    player->keys[player->count++] = name_key(name);
    return true;
}

// A word in a script that has no Latin form stays as it is.
static NameKey in_latin(const char *word) {
    NameKey latin;
    romanize(latin.text, sizeof latin.text, word);
    if (latin.text[0] == '\0' || strchr(latin.text, '?') != NULL) {
        memcpy(latin.text, word, strlen(word) + 1);
    }
    return latin;
}

static bool begins_with(const char *word, const char *start) {
    return strncmp(word, start, strlen(start)) == 0;
}

static NameFit word_fit(const char *typed, const char *word) {
    const NameKey own = in_latin(word);
    const NameKey asked = in_latin(typed);
    if (strcmp(own.text, asked.text) == 0) {
        return FIT_WORDS;
    }
    const bool is_start = begins_with(word, typed) || begins_with(own.text, asked.text);
    if (is_initial(typed)) {
        return is_start ? FIT_WORDS : FIT_NONE;
    }
    if (is_initial(word)) {
        return begins_with(asked.text, own.text) ? FIT_WORDS : FIT_NONE;
    }
    return is_start || strstr(word, typed) != NULL ? FIT_PART : FIT_NONE;
}

// Each typed word takes a word of its own. A word in full counts before an initial, and some word
// must be in full on both sides, or "Anna" would fit every "A.".
NameFit name_fit(const char *typed, const char *name) {
    Words asked, own;
    split_name(typed, &asked);
    split_name(name, &own);
    if (asked.count == 0 || own.count == 0) {
        return FIT_NONE;
    }
    if (strcmp(name_key(typed).text, name_key(name).text) == 0) {
        return FIT_EXACT;
    }
    NameFit worst = is_initial(asked.all[0]) ? FIT_PART : FIT_WORDS;
    bool has_full_word = false;
    bool is_taken[MOST_WORDS] = {false};
    int last_initial = -1;
    for (int i = 0; i < asked.count; i++) {
        NameFit best = FIT_NONE;
        int place = 0;
        for (int j = 0; j < own.count && (best == FIT_NONE || !is_initial(own.all[j])); j++) {
            const bool is_passed = is_initial(own.all[j]) && j < last_initial;
            const NameFit fit =
                is_taken[j] || is_passed ? FIT_NONE : word_fit(asked.all[i], own.all[j]);
            place = fit > best ? j : place;
            best = fit > best ? fit : best;
        }
        if (best == FIT_NONE) {
            return FIT_NONE;
        }
        is_taken[place] = true;
        last_initial =
            is_initial(asked.all[i]) && is_initial(own.all[place]) ? place : last_initial;
        has_full_word |=
            !is_initial(own.all[place]) && (asked.count == 1 || !is_initial(asked.all[i]));
        worst = best < worst ? best : worst;
    }
    return has_full_word ? worst : FIT_NONE;
}

static size_t place_of(const Roster *roster, const char *key) {
    size_t low = 0;
    for (size_t high = roster->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(roster->entries[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool roster_add(Roster *roster, const char *name) {
    const NameKey key = name_key(name);
    if (key.text[0] == '\0') {
        return true;
    }
    const size_t place = place_of(roster, key.text);
    if (place == roster->count || strcmp(roster->entries[place].key, key.text) != 0) {
        const size_t key_size = strlen(key.text) + 1;
        const size_t name_size = strlen(name) + 1;
        char *both = MAKE_ROOM(roster->entries, roster->capacity, roster->count + 1)
                         ? malloc(key_size + name_size)
                         : NULL;
        if (both == NULL) {
            return false;
        }
        RosterEntry *entry = &roster->entries[place];
        memmove(entry + 1, entry, (roster->count++ - place) * sizeof *entry);
        *entry = (RosterEntry){.key = memcpy(both, key.text, key_size),
                               .name = memcpy(both + key_size, name, name_size)};
    }
    roster->entries[place].games++;
    return true;
}

void roster_free(Roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        free(roster->entries[i].key);
    }
    free(roster->entries);
    *roster = (Roster){0};
}

RosterMatch roster_match(Roster *roster, const char *typed) {
    RosterMatch match = {.fit = FIT_NONE};
    for (size_t i = 0; i < roster->count; i++) {
        RosterEntry *entry = &roster->entries[i];
        entry->fit = name_fit(typed, entry->name);
        if (entry->fit > match.fit) {
            match = (RosterMatch){entry->fit, 1, entry};
        } else if (entry->fit == match.fit && entry->fit != FIT_NONE) {
            match = (RosterMatch){entry->fit, match.count + 1, NULL};
        }
    }
    return match;
}
