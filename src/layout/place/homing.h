/* These bring placed circles nearer to their homes, and never make an overlap. Only the circles that
 * `placed` marks take part. */
#pragma once

#include "layout/place/occupancy.h"

/* Puts each circle exactly at its home, if that is free. The occupancy must hold the circles. If `placed` is
 * null, all take part. */
void return_home(Occupancy *occupancy, Circle *circles, const Vec *homes, const bool *placed, uint32_t count);

/* Exchanges the places of equal circles wherever that lowers the sum of the squares of their moves, until the
 * job's work reaches `work_limit`. One long move thus becomes a chain of short ones. */
void trade_places(Job *job, Circle *circles, const Vec *homes, const bool *placed, uint32_t count,
                  double work_limit);
