// Turns the file that DECLARATIONS names into C types for json.h. web/core/typescript.in turns the
// same file into TypeScript. It may declare:
//
//     SHAPE(Name, fields)                  an object
//         FIELD(key, T)
//         OPTIONAL(key, T)                 left out when it is null
//         FIELDS_OF(member, T)             all those of another shape
//     UNION(Name, cases)                   one of several objects, told by their field "kind"
//         CASE(Name, kind, fields)         made by JSON(Name_kind, ...)
//     CHOICE(Name, enum, keys)             one of several strings; every constant must be listed
//         KEY(constant, "key")
//         NO_KEY(constant)                 one that is never sent
//     ALIAS(Name, T)
//
// T is Text, Number, Flag, Pair, Translations, an earlier Name, LIST(T) or OR_NULL(T).
#include <string.h>

#include "json/json.h"

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-branch-clone): these macros make declarations
#define PASTED(first, second) first##second
#define JOINED(first, second) PASTED(first, second)
#define LIST(T) JOINED(T, List)
#define OR_NULL(T) JOINED(T, OrNull)

// First the types, and the readers of keys.
#define FIELDS(Name, fields)                                                                       \
    typedef struct {                                                                               \
        fields                                                                                     \
    } Json##Name##Fields;
#define SHAPE(Name, fields) JSON_TYPE(Name) FIELDS(Name, fields)
#define FIELD(key, T) JOINED(Json, T) key;
#define OPTIONAL(key, T) FIELD(key, OR_NULL(T))
#define FIELDS_OF FIELD
#define UNION(Name, cases) JSON_TYPE(Name) cases
#define CASE(Name, kind, fields) FIELDS(Name##_##kind, fields)
#define ALIAS(Name, T)                                                                             \
    typedef JOINED(Json, T) Json##Name;                                                            \
    JSON_RELATIVES(Name)
#define CHOICE(Name, Enum, keys)                                                                   \
    JSON_TYPE(Name)                                                                                \
    typedef const char *In##Name;                                                                  \
    static inline Enum json_read_##Name(const char *name) { keys return (Enum)0; }
#define KEY(constant, key)                                                                         \
    if (strcmp(name, key) == 0) {                                                                  \
        return constant;                                                                           \
    }
#define NO_KEY(constant)
#include DECLARATIONS
#undef FIELDS
#undef SHAPE
#undef FIELD
#undef OPTIONAL
#undef FIELDS_OF
#undef UNION
#undef CASE
#undef ALIAS
#undef CHOICE
#undef KEY
#undef NO_KEY

// Then the writers.
#define WRITER(Name, Maker, start, fields)                                                         \
    static inline Json##Name json_of_##Maker(Json##Maker##Fields given) {                          \
        Json *object = json_from(start);                                                           \
        fields return (Json##Name){object};                                                        \
    }
#define SHAPE(Name, fields) WRITER(Name, Name, "{}", fields)
#define FIELD(key, T) json_put(&object, #key, given.key.json);
#define OPTIONAL(key, T) json_put_unless_null(&object, #key, given.key.json);
#define FIELDS_OF(member, T) json_put_fields(&object, given.member.json);
#define UNION(Name, cases) cases
#define CASE(Name, kind, fields) WRITER(Name, Name##_##kind, "{\"kind\":\"" #kind "\"}", fields)
#define ALIAS(Name, T)
#define CHOICE(Name, Enum, keys)                                                                   \
    static inline const char *json_key_of_##Name(Enum constant) {                                  \
        switch (constant) { keys }                                                                 \
        return "";                                                                                 \
    }
#define KEY(constant, key)                                                                         \
    case constant:                                                                                 \
        return key;
#define NO_KEY(constant) KEY(constant, "")
#include DECLARATIONS
#undef WRITER
#undef SHAPE
#undef FIELD
#undef OPTIONAL
#undef FIELDS_OF
#undef UNION
#undef CASE
#undef ALIAS
#undef CHOICE
#undef KEY
#undef NO_KEY
#undef DECLARATIONS
// NOLINTEND(bugprone-macro-parentheses,bugprone-branch-clone)
