/* Runs a slice's impacts and the solver's substeps, in the one order of their times. */
#pragma once

#include "motion/impacts/impacts.h"

/* `to_wake` holds sleepers whose islands wake at the start. If the work runs out, the slice's duration is cut
 * to the time that was reached, up to which every impact has been dealt with. */
void run_timeline(Impacts *impacts, const Rows *to_wake);
