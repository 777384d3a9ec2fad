#include "json/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

struct Json {
    size_t length;
    size_t room;
    char chars[];
};

static void lose(Json **json) {
    free(*json);
    *json = NULL;
}

static void append(Json **json, const char *chars, size_t count) {
    if (*json == NULL) {
        return;
    }
    const size_t length = (*json)->length + count;
    if (length >= (*json)->room) {
        Json *grown = realloc(*json, sizeof(Json) + 2 * length);
        if (grown == NULL) {
            lose(json);
            return;
        }
        grown->room = 2 * length;
        *json = grown;
    }
    memcpy((*json)->chars + (*json)->length, chars, count);
    (*json)->chars[length] = '\0';
    (*json)->length = length;
}

static void append_string(Json **json, const char *string) { append(json, string, strlen(string)); }

Json *json_from(const char *literal) {
    enum { FIRST_ROOM = 48 };
    Json *json = malloc(sizeof(Json) + FIRST_ROOM);
    if (json != NULL) {
        *json = (Json){.room = FIRST_ROOM};
    }
    append_string(&json, literal);
    return json;
}

const char *json_chars(const Json *json) { return json->chars; }

bool json_write(FILE *file, Json *json) {
    const bool is_written = json != NULL && fputs(json->chars, file) >= 0;
    free(json);
    return is_written;
}

// Puts the value, less a margin at each end, before the container's closing bracket.
static void insert(Json **container, const char *key, Json *value, size_t margin) {
    if (*container == NULL || value == NULL) {
        lose(container);
    } else {
        const char bracket = (*container)->chars[--(*container)->length];
        append_string(container, (*container)->length > 1 ? "," : "");
        if (key != NULL) {
            append_string(container, "\"");
            append_string(container, key);
            append_string(container, "\":");
        }
        append(container, value->chars + margin, value->length - 2 * margin);
        append(container, &bracket, 1);
    }
    free(value);
}

void json_put(Json **container, const char *key, Json *value) { insert(container, key, value, 0); }

void json_put_fields(Json **object, Json *other) { insert(object, NULL, other, 1); }

void json_put_unless_null(Json **object, const char *key, Json *value) {
    if (value != NULL && strcmp(value->chars, "null") == 0) {
        free(value);
    } else {
        json_put(object, key, value);
    }
}

JsonText json_text(const char *utf8) {
    Json *json = json_from("\"");
    for (; *utf8 != '\0'; utf8++) {
        const size_t control = control_size(utf8);
        if (control > 0 || strchr("\"\\<>&", *utf8) != NULL) {
            utf8 += control > 1; // to the byte that has its number
            char escape[8];
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*utf8);
            append_string(&json, escape);
        } else {
            append(&json, utf8, 1);
        }
    }
    append_string(&json, "\"");
    return (JsonText){json};
}

JsonNumber json_number(int64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    return (JsonNumber){json_from(digits)};
}

JsonFlag json_flag(bool truth) { return (JsonFlag){json_from(truth ? "true" : "false")}; }

JsonPair json_pair(const char *first, const char *second) {
    Json *pair = json_from("[]");
    json_put(&pair, NULL, json_text(first).json);
    json_put(&pair, NULL, json_text(second).json);
    return (JsonPair){pair};
}

JsonTranslations json_translations(JsonText (*word)(const void *subject, Language language),
                                   const void *subject) {
    Json *texts = json_from("{}");
    for (Language language = 0; language < language_count(); language++) {
        json_put(&texts, CATALOGUES[language].tag, word(subject, language).json);
    }
    return (JsonTranslations){texts};
}
