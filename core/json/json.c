#include "json/json.h"

#include <inttypes.h>

#include "base/error.h"
#include "language/russian.h"

static void begin_value(Json *json, const char *key) {
    fputs(json->needs_comma ? "," : "", json->file);
    if (key != NULL) {
        fprintf(json->file, "\"%s\":", key);
    }
    json->needs_comma = true;
}

static void open_bracket(Json *json, const char *key, char bracket) {
    begin_value(json, key);
    fputc(bracket, json->file);
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket) {
    fputc(bracket, json->file);
    json->needs_comma = true;
}

void json_begin_object(Json *json, const char *key) { open_bracket(json, key, '{'); }
void json_end_object(Json *json) { close_bracket(json, '}'); }
void json_begin_array(Json *json, const char *key) { open_bracket(json, key, '['); }
void json_end_array(Json *json) { close_bracket(json, ']'); }

static bool needs_escape(char c) {
    return c == '"' || c == '\\' || c == '<' || c == '>' || c == '&';
}

void json_string(Json *json, const char *key, const char *utf8) {
    if (utf8 == NULL) {
        json_null(json, key);
        return;
    }
    begin_value(json, key);
    fputc('"', json->file);
    for (; *utf8 != '\0'; utf8++) {
        const size_t control = control_size(utf8);
        if (control > 0 || needs_escape(*utf8)) {
            utf8 += control > 1; // to the byte that has its number
            fprintf(json->file, "\\u%04x", (unsigned char)*utf8);
        } else {
            fputc(*utf8, json->file);
        }
    }
    fputc('"', json->file);
}

void json_number(Json *json, const char *key, int64_t number) {
    begin_value(json, key);
    fprintf(json->file, "%" PRId64, number);
}

void json_bool(Json *json, const char *key, bool truth) {
    begin_value(json, key);
    fputs(truth ? "true" : "false", json->file);
}

void json_null(Json *json, const char *key) {
    begin_value(json, key);
    fputs("null", json->file);
}

void json_words(Json *json, const char *key, const char *english) {
    if (*english == '\0') {
        json_null(json, key);
        return;
    }
    char russian[4 * ERROR_TEXT_SIZE];
    Text text = text_in(russian, sizeof russian);
    text_add_in_russian(&text, english);
    json_begin_object(json, key);
    json_string(json, "en", english);
    json_string(json, "ru", russian);
    json_end_object(json);
}
