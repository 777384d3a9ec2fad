// All that the core needs from the system. Paths are UTF-8 everywhere.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { PATH_SIZE = 1024 };

typedef int64_t Millis;
typedef int64_t Micros;

// A steady clock with an arbitrary origin.
Micros clock_micros(void);
static inline Millis clock_millis(void) { return clock_micros() / 1000; }
void sleep_millis(int millis);

// Asked between the steps of slow work. The function may be NULL.
typedef struct {
    bool (*is_wanted)(void *context);
    void *context;
} Interruption;

static inline bool wants_to_interrupt(Interruption interruption) {
    return interruption.is_wanted != NULL && interruption.is_wanted(interruption.context);
}

int processor_count(void);
uint32_t process_id(void);

// NULL when the system refuses. Joining also frees.
typedef struct Thread Thread;
Thread *thread_start(void (*run)(void *argument), void *argument);
void thread_join(Thread *thread);

// Not recursive. NULL when memory is short.
typedef struct Mutex Mutex;
Mutex *mutex_create(void);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

// Zeroed pages that cost nothing until they are touched, or NULL.
void *pages_allocate(size_t size);
void pages_free(void *pages, size_t size);

// These set errno when they fail.
FILE *file_open(const char *path, const char *mode);
FILE *file_make_binary(FILE *stream); // for a standard stream; returns it
bool file_is_same(FILE *a, FILE *b);  // one file, whatever names and links led to it
bool file_remove(const char *path);
bool file_replace(const char *from, const char *to); // renames, over any file named `to`
bool folder_create(const char *path);                // succeeds if it is there already

// A file that any number of threads read at once, each where it likes.
typedef struct SharedFile SharedFile;
SharedFile *shared_file_open(const char *path); // NULL, with errno set, when it fails
void shared_file_close(SharedFile *file);
bool shared_file_read(SharedFile *file, uint32_t offset, void *bytes,
                      uint32_t size); // all or false
