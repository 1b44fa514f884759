#include "motion/sleep.h"

#include <string.h>

#include "motion/fixtures.h"

void sound_alarm(Motion *motion, uint32_t row) {
  if (!(motion->bodies.flags[row] & PRESSED)) return; /* it is an island of one */
  motion->alarms[motion->bodies.traits[row].island % ALARM_COUNT] = true;
  motion->alarmed = true;
}

void disturb(Motion *motion, uint32_t row) {
  uint32_t *flags = &motion->bodies.flags[row];
  if (!(*flags & ASLEEP)) return;
  sound_alarm(motion, row);
  *flags = (*flags & ~(uint32_t)ASLEEP) | WOKEN;
}

static bool near_moving_wall(Motion *motion, uint32_t row) {
  const Bodies *bodies = &motion->bodies;
  Circle area = circle_at(position_of(bodies, row), (1 + CONTACT_MARGIN) * bodies->r[row]);
  Found walls = walls_near(motion, row, area);
  for (uint32_t i = 0; i < walls.count; i++) {
    double reach = area.r + length(velocity_of(bodies, walls.items[i])) * motion->duration;
    Shape wall = shape_of(bodies, walls.items[i], 0);
    if (reach > area.r && shape_nearest(&wall, centre(area), reach).distance <= reach) return true;
  }
  return false;
}

void wake_islands(Motion *motion) {
  if (!(motion->any_flags & LEANING)) return;
  uint32_t *flags = motion->bodies.flags;
  for (uint32_t row = 0; motion->walls_move && row < motion->bodies.circles; row++) {
    if (flags[row] & ASLEEP && (exhausted(motion) || near_moving_wall(motion, row))) disturb(motion, row);
  }
  for (uint32_t row = 0; row < motion->bodies.circles; row++) {
    if (motion->alarmed && flags[row] & ASLEEP &&
        motion->alarms[motion->bodies.traits[row].island % ALARM_COUNT]) {
      disturb(motion, row);
    }
    if (!(flags[row] & ASLEEP)) flags[row] &= ~(uint32_t)LEANING;
  }
  memset(motion->alarms, 0, sizeof motion->alarms);
  motion->alarmed = false;
}

/* Runs the ball's quiet time, and gives whether it is ready to sleep. */
static bool is_drowsy(Motion *motion, uint32_t row) {
  Bodies *bodies = &motion->bodies;
  uint32_t flags = bodies->flags[row];
  bodies->flags[row] &= ~(uint32_t)QUIET;
  if (flags & (PLACED | JAMMED)) return false;

  double speed = length(velocity_of(bodies, row));
  double limit = QUIET_SPEED * bodies->r[row];
  uint32_t member = motion->flights.items[row].member;
  if (flags & PRESSED && member) {
    speed = greater(speed / QUIET_TREMOR, length(motion->members.items[member].moved) / motion->duration);
    if (restitution_of(motion, row) == 1) limit = QUIET_GLIDING_SPEED * bodies->r[row];
  } else {
    if (!is_zero(fall_of(motion, row))) return false;
    if (speed == 0) return true;
    limit = damping_of(motion, row) > 0 ? QUIET_GLIDING_SPEED * bodies->r[row] : 0;
  }
  if (!(speed < limit)) return false;

  float *quiet_time = &bodies->traits[row].quiet_time;
  *quiet_time = (flags & QUIET ? *quiet_time : 0) + (float)motion->duration;
  bodies->flags[row] |= QUIET;
  return *quiet_time >= QUIET_TIME;
}

static void fall_asleep(Bodies *bodies, uint32_t row, uint32_t island) {
  bodies->flags[row] = (bodies->flags[row] & ~(uint32_t)(QUIET | WOKEN)) | ASLEEP | LEANING;
  bodies->traits[row].island = island;
  set_velocity(bodies, row, (Vec){0, 0});
}

static Member *root_of(Member *members, uint32_t index) {
  while (members[index].parent != index) {
    index = members[index].parent = members[members[index].parent].parent;
  }
  return &members[index];
}

static void lull_members(Motion *motion) {
  Member *members = motion->members.items;
  bool any_drowsy = false;
  for (uint32_t i = 0; i < motion->members.count; i++) {
    if (members[i].row == NONE) continue;
    members[i].restless = !is_drowsy(motion, members[i].row);
    any_drowsy |= !members[i].restless;
  }
  if (!any_drowsy) return;

  for (uint32_t i = 0; i < motion->contacts.count; i++) {
    Member *a = root_of(members, motion->contacts.items[i].a);
    Member *b = root_of(members, motion->contacts.items[i].b);
    a->restless |= b->restless;
    b->parent = a->parent;
  }
  for (uint32_t i = 0; i < motion->members.count; i++) {
    const Member *root = root_of(members, i);
    if (members[i].row == NONE || root->restless) continue;
    fall_asleep(&motion->bodies, members[i].row, motion->bodies.ids[root->row]);
  }
}

bool lull_islands(Motion *motion) {
  /* When the work limit struck, overlaps may have gone unseen. */
  if (!motion->rules.sleep || !motion->stats.exact) return false;
  Bodies *bodies = &motion->bodies;
  lull_members(motion);
  for (uint32_t i = 0; i < motion->watched.count; i++) {
    uint32_t row = motion->watched.items[i];
    if (!motion->flights.items[row].member && is_drowsy(motion, row))
      fall_asleep(bodies, row, bodies->ids[row]);
  }
  for (uint32_t row = 0; row < bodies->circles; row++) {
    if (!(bodies->flags[row] & (FIXED | ASLEEP))) return false;
  }
  return true;
}
