/* The timeline is the event loop of a slice. It runs the impacts and the solver's substeps together, in time
 * order. */
#pragma once

#include "motion/impacts/impacts.h"

/* `to_wake` lists sleeping balls whose islands are woken at the start. If the work runs out, the slice's
 * duration is shortened to the time that was reached. Every impact up to that time has been resolved. */
void run_timeline(Impacts *impacts, const Rows *to_wake);
