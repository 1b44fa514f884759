/* The caches are all else that lasts between steps: which balls sleep, what touches what, and with what
 * force. With them a restored world goes on bit for bit. Without them it goes on as if its bodies had just
 * been added. */
#pragma once

#include "motion/motion.h"
#include "world/snapshot/archive.h"

/* Raise this whenever the layout or the sense of the caches changes. Caches of any other version are skipped,
 * so the format's own version stays as it is. */
enum { CACHE_VERSION = 2 };

/* The world's meaning must have been transferred already. */
void transfer_caches(Archive *archive, Motion *motion);
