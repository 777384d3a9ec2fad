// What the linker puts in place of a program's work.
#include <stdlib.h>

#include "engine.h"

void exit_before_work(void);
void exit_before_work(void) { _Exit(EXIT_SUCCESS); }

// It only takes memory early, and some arguments are checked after it.
void __wrap_engine_prepare(Engine *engine, const Listener *listener);
void __wrap_engine_prepare(Engine *engine, const Listener *listener) {
    (void)engine;
    (void)listener;
}
