// The host's report callbacks, which also carry the module's notices.
#pragma once

#include "kallisto/api.h"
#include "verdict/line.h"

// The richer callback is used in place of the plain one. Either may be NULL.
void reporter_set_plain(PF_SearchInfo callback);
void reporter_set_rich(PF_SearchInfoEx callback);

// These call the host on this thread, and no lock may be held. A report follows the notices.
void reporter_send_notices(void);
void reporter_send_report(void *context, const Report *report); // fits a Listener
