// JSON as values, each of a C type of its own, so that the compiler holds them to their declared
// shapes: see declare.h. No string can end a <script> element that holds it.
//
// A value is used exactly once: what it is put into takes it over. When memory is short it is NULL,
// and so is all that it goes into.
#pragma once

#include <stdio.h>

#include "base/language.h"

typedef struct Json Json;

const char *json_chars(const Json *json);

// Frees it. False if it is NULL, or cannot be written.
bool json_write(FILE *file, Json *json);

// ---- Typed values. T is the name of a declared type, such as Move for a JsonMove. ----

// An object, from a designated initialiser for every field: JSON(Clocks, .white = w, .black = b).
#define JSON(T, ...)                                                                               \
    ((void)sizeof(struct {                                                                         \
         _Static_assert(JSON_COUNT(__VA_ARGS__) * sizeof(Json *) == sizeof(Json##T##Fields),       \
                        "the fields are not those declared for " #T);                              \
         int unused;                                                                               \
     }),                                                                                           \
     json_of_##T((Json##T##Fields){__VA_ARGS__}))

#define JSON_LIST(T) ((Json##T##List){json_from("[]")})
#define JSON_ADD(T, list, item) json_add_##T(list, item)

// The item is worked out only if the condition holds.
#define JSON_IF(T, condition, item) ((condition) ? JSON_SOME(T, item) : JSON_NULL(T))
#define JSON_SOME(T, item) json_some_##T(item)
#define JSON_NULL(T) ((Json##T##OrNull){json_from("null")})

// Between the constant of a C enum and its name in a CHOICE. An unknown name reads as 0.
#define KEY_OF(T, constant) json_key_of_##T(constant)
#define JSON_KEY(T, constant) ((Json##T){json_text(KEY_OF(T, constant)).json})
#define READ_KEY(T, key) json_read_##T(key)

// ---- What the macros above and declare.h are made of ----

Json *json_from(const char *literal);

// The key is NULL for a list.
void json_put(Json **container, const char *key, Json *value);
void json_put_unless_null(Json **object, const char *key, Json *value);
void json_put_fields(Json **object, Json *other);

#define JSON_COUNT(...) JSON_13TH(__VA_ARGS__, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define JSON_13TH(a, b, c, d, e, f, g, h, i, j, k, l, count, ...) count

#define JSON_WRAPPER(T)                                                                            \
    typedef struct {                                                                               \
        Json *json;                                                                                \
    } Json##T;

#define JSON_NULLABLE(T)                                                                           \
    JSON_WRAPPER(T##OrNull)                                                                        \
    static inline Json##T##OrNull json_some_##T(Json##T item) {                                    \
        return (Json##T##OrNull){item.json};                                                       \
    }

#define JSON_RELATIVES(T)                                                                          \
    JSON_WRAPPER(T##List)                                                                          \
    JSON_NULLABLE(T)                                                                               \
    JSON_NULLABLE(T##List)                                                                         \
    static inline void json_add_##T(Json##T##List *list, Json##T item) {                           \
        json_put(&list->json, NULL, item.json);                                                    \
    }

#define JSON_TYPE(T) JSON_WRAPPER(T) JSON_RELATIVES(T)

// ---- The types that need no declaration ----

JSON_TYPE(Text)
JSON_TYPE(Number)
JSON_TYPE(Flag)
JSON_TYPE(Pair)
JSON_TYPE(Translations)

JsonText json_text(const char *utf8);
JsonNumber json_number(int64_t number);
JsonFlag json_flag(bool truth);
JsonPair json_pair(const char *first, const char *second);

// One text in every language, by their tags. It is for what is kept, and read without the core.
JsonTranslations json_translations(JsonText (*word)(const void *subject, Language language),
                                   const void *subject);
