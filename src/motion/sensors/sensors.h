/* Reports the exact times at which circles enter and leave sensors. It does so by sweeping each "leg" of a
 * circle's path, which is the part from one impact to the next. */
#pragma once

#include "base/pair_map.h"
#include "motion/slice.h"

/* A Trail is the position and time up to which a circle has been checked against the sensors in this
 * slice. */
typedef struct Trail {
  Vec at;
  double time;
} Trail;

/* All of this is scratch memory. Only the map that `sensed` points to persists between slices. */
typedef struct Sensors {
  PairMap *sensed;
  /* The trails are indexed by row. */
  ARRAY(Trail) trails;
  Heap crossings;
  bool cut_short;
} Sensors;

PairMap sensed_pairs_create(void);

/* Records that a circle is in a sensor. The key is the id of the sensor and that of the circle. Returns false
 * if memory runs out. */
bool note_sensed(PairMap *sensed, PairKey key);

void sensors_free(Sensors *sensors);

/* Returns false if memory runs out. */
bool sensors_reserve(Sensors *sensors, const Slice *slice);

/* Starts each circle's trail at its present position. */
void sensors_begin(Sensors *sensors, const Slice *slice, PairMap *sensed);

/* Checks a circle's path against the sensors up to `time`. It must be called before an impact changes the
 * circle's velocity. */
void sensors_follow(Sensors *sensors, Slice *slice, uint32_t row, double time);

/* Moves the end of a ball's trail to its present position, after the ball has jumped there. */
void sensors_note_jump(Sensors *sensors, const Slice *slice, uint32_t row);

/* Checks every circle's path up to the end of the slice. Call it before the rows are advanced to that
 * time. */
void sensors_finish(Sensors *sensors, Slice *slice);
