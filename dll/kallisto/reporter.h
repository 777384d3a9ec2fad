// The host's report callbacks, and the notices that wait for them.
#pragma once

#include "base/log.h"
#include "kallisto/api.h"
#include "search/request.h"

typedef struct Reporter Reporter;

Reporter *reporter_create(Log *log); // NULL when memory is short
void reporter_destroy(Reporter *reporter);

// The richer callback is used in place of the plain one. Either may be NULL.
void reporter_set_plain(Reporter *reporter, PF_SearchInfo callback);
void reporter_set_rich(Reporter *reporter, PF_SearchInfoEx callback);

// Logs a notice and keeps it for the host. Calls nobody, so any thread may, with any lock held.
void reporter_note(Reporter *reporter, const char *notice);

// These call the host on this thread, and no lock may be held. A report follows the notices.
void reporter_send_notices(Reporter *reporter);
void reporter_send_report(Reporter *reporter, const Report *report);
