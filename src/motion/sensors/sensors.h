/* Reports when circles enter and leave sensors, at the exact time, by following each leg of their flight. */
#pragma once

#include "base/pair_map.h"
#include "motion/slice.h"

/* How far the sensors have followed a circle in this slice. */
typedef struct Trail {
  Vec at;
  double time;
} Trail;

/* All of it is scratch. What lasts is the map of sensed pairs. */
typedef struct Sensors {
  PairMap *sensed;
  ARRAY(Trail) trails; /* by row */
  Heap crossings;
  bool cut_short;
} Sensors;

PairMap sensed_pairs_create(void);
void sensors_free(Sensors *sensors);

/* False if there is no memory. */
bool sensors_reserve(Sensors *sensors, const Slice *slice);

/* Starts each circle's trail where it is now. */
void sensors_begin(Sensors *sensors, const Slice *slice, PairMap *sensed);

/* Follows a circle up to `time`. It must be called before an impact changes the circle's course. */
void sensors_follow(Sensors *sensors, Slice *slice, uint32_t row, double time);

/* Notes that a ball has jumped from where it was last followed to. */
void sensors_note_jump(Sensors *sensors, const Slice *slice, uint32_t row);

/* Follows every circle to the end of the slice, before the rows are brought there. */
void sensors_finish(Sensors *sensors, Slice *slice);
