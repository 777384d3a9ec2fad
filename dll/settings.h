// Ganymede.ini, or such as Ganymede-Pool.ini, which stands in for the options dialog that the
// format lacks.
#pragma once

#include "options.h"

enum { MAX_SETTINGS_BYTES = 256 * 1024 };

typedef struct {
    Options options; // Hash is a ceiling on the host's limit; a Level overrides the host's
    bool reverses_levels;
    Variant variant; // the DLL's, whatever the file says
} Settings;

// Told of each thing that is wrong, such as `Ganymede.ini line 3: there is no option "Treads"`.
typedef struct {
    void (*complain)(void *context, const char *message); // may be NULL
    void *context;
} Complaints;

// Both start from the initial settings and apply every good line. Paths are taken relative to
// `folder`, which is empty or ends with a separator. A missing file is no cause for complaint.
void settings_load(Settings *settings, Variant variant, const char *folder, Complaints complaints);
void settings_parse(Settings *settings, Variant variant, const void *bytes, size_t size,
                    const char *folder, Complaints complaints);

// The engine's level and memory when the host asks for these.
int settings_level(const Settings *settings, int host_level);
int settings_megabytes(const Settings *settings, int host_megabytes);
