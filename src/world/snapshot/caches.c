#include "world/snapshot/caches.h"

enum { PAIR_BYTES = 34, LEAST_WALL_BYTES = 32, LEAD_BYTES = 21 };

/* The other flags follow from a body's traits, or do not outlast a slice. */
enum { LASTING_FLAGS = TOUCHING | ASLEEP | PLACED | SPINNING | QUIET | PUSHED | WAS_PUSHED | CRAMMED };

/* This bounds any force or torque, even between the heaviest balls. */
#define STRONGEST (CAROM_MAX_MASS * FASTEST)

static void transfer_progress(Archive *archive, Motion *motion) {
  transfer_u32(archive, &motion->slice_count);
  transfer_bool(archive, &motion->changed);
  transfer_bool(archive, &motion->resting);
  transfer_bool(archive, &motion->rearranged);
  transfer_bool(archive, &motion->contacts.stale);
  Progress *progress = &motion->progress;
  transfer_u32(archive, &progress->slices);
  transfer_u32(archive, &progress->clear_slices);
  transfer_u32(archive, &progress->most_suspects);
  transfer_double(archive, &progress->least_depth, 0, INFINITY);
  transfer_u32(archive, &progress->least_slice);
}

static void transfer_history(Archive *archive, History *history) {
  transfer_float(archive, &history->collapse, 0, 1);
  transfer_u32(archive, &history->hit_slice);
  transfer_float(archive, &history->quiet_time, 0, INFINITY);
  transfer_float(archive, &history->quiet_speed, 0, INFINITY);
  transfer_float(archive, &history->push_x, -INFINITY, INFINITY);
  transfer_float(archive, &history->push_y, -INFINITY, INFINITY);
}

static bool suits_body(const Motion *motion, uint32_t row, uint32_t flags) {
  const Bodies *bodies = &motion->bodies;
  bool is_kinematic = bodies->flags[row] & KINEMATIC;
  bool is_still = is_zero(velocity_of(bodies, row)) && bodies->spin[row] == 0;
  if (flags & ~(uint32_t)(is_kinematic ? SPINNING : LASTING_FLAGS)) return false;
  if (bodies->spin[row] != 0 && !(flags & SPINNING)) return false;
  if (flags & ASLEEP || is_kinematic)
    return !(flags & TOUCHING) && (is_still || (is_kinematic && !motion->resting));
  /* A jointed ball joins the solver when contacts are next resumed. */
  bool awaits_solver = bodies->flags[row] & JOINTED && !(flags & TOUCHING);
  return !motion->resting && (!awaits_solver || motion->contacts.stale);
}

static void transfer_states(Archive *archive, Motion *motion) {
  Bodies *bodies = &motion->bodies;
  for (uint32_t row = 0; row < bodies->count && !archive->status; row++) {
    uint32_t flags = bodies->flags[row] & LASTING_FLAGS;
    transfer_u32(archive, &flags);
    if (is_reading(archive) && require_valid(archive, suits_body(motion, row, flags)))
      bodies->flags[row] = (bodies->flags[row] & ~(uint32_t)LASTING_FLAGS) | flags;
    if (!(bodies->flags[row] & KINEMATIC)) transfer_history(archive, &bodies->history[row]);
  }
}

static void transfer_legs(Archive *archive, RecentLegs *legs) {
  legs->count = transfer_choice(archive, legs->count, MAX_DRAG_LEGS);
  for (DragLeg *leg = legs->items; leg < legs->items + legs->count; leg++) {
    transfer_double(archive, &leg->duration, SHORTEST_STEP, CAROM_MAX_MAGNITUDE);
    transfer_vec(archive, &leg->displacement, FASTEST * leg->duration);
  }
}

/* Returns entry `index` of the map, which is added if it is being read. Returns null after a failure. */
static void *transfer_key(Archive *archive, PairMap *map, uint32_t index) {
  PairKey key = is_reading(archive) ? (PairKey){0} : *(PairKey *)pair_map_at(map, index);
  transfer_u32(archive, &key.a);
  transfer_u32(archive, &key.b);
  if (is_reading(archive) && require_valid(archive, !pair_map_find(map, key)))
    require_memory(archive, pair_map_ensure(map, key));
  return archive->status ? NULL : pair_map_at(map, index);
}

/* A contact may name a body that has been removed, as it may in any world until the next step. */
static void transfer_pair_contacts(Archive *archive, PairMap *pairs) {
  uint32_t count = transfer_count(archive, pairs->count, UINT32_MAX, PAIR_BYTES);
  for (uint32_t i = 0; i < count; i++) {
    PairContact *contact = transfer_key(archive, pairs, i);
    if (!contact || !require_valid(archive, contact->key.a < contact->key.b)) return;
    contact->constraint = NONE;
    transfer_bool(archive, &contact->live);
    transfer_bool(archive, &contact->pressed);
    transfer_vec(archive, &contact->force, STRONGEST);
    transfer_signed(archive, &contact->torque, STRONGEST);
  }
}

static void transfer_wall_contacts(Archive *archive, PairMap *walls) {
  uint32_t count = transfer_count(archive, walls->count, UINT32_MAX, LEAST_WALL_BYTES);
  for (uint32_t i = 0; i < count; i++) {
    WallContacts *contacts = transfer_key(archive, walls, i);
    if (!contacts || !require_valid(archive, contacts->key.b == 0)) return;
    transfer_double(archive, &contacts->substep, SHORTEST_STEP, CAROM_MAX_MAGNITUDE);
    transfer_vec(archive, &contacts->normal_change, FASTEST);
    contacts->count = transfer_choice(archive, contacts->count, MAX_SUPPORTS);
    for (WallContact *contact = contacts->items; contact < contacts->items + contacts->count; contact++) {
      transfer_vec(archive, &contact->normal, 2);
      transfer_signed(archive, &contact->impulse.normal, STRONGEST);
      transfer_signed(archive, &contact->impulse.tangent, FASTEST);
      transfer_signed(archive, &contact->impulse.rolling, FASTEST);
      transfer_bool(archive, &contact->pressed);
    }
  }
}

static void transfer_leads(Archive *archive, ContactCache *cache) {
  uint32_t count = transfer_count(archive, cache->leads.count, CAROM_MAX_BODIES, LEAD_BYTES);
  if (!count || !require_memory(archive, ARRAY_RESERVE(cache->leads, count))) return;
  while (cache->leads.count < count) cache->leads.items[cache->leads.count++] = (Lead){0};
  transfer_double(archive, &cache->lead_substep, SHORTEST_STEP, CAROM_MAX_MAGNITUDE);
  for (Lead *lead = cache->leads.items; lead < cache->leads.items + count; lead++) {
    transfer_u32(archive, &lead->id);
    transfer_bool(archive, &lead->was_jointed);
    transfer_vec(archive, &lead->velocity, FASTEST);
  }
}

void transfer_caches(Archive *archive, Motion *motion) {
  const JointTable *joints = &motion->bodies.joints;
  transfer_progress(archive, motion);
  transfer_states(archive, motion);
  for (uint32_t i = 0; i < joints->all.count; i++)
    transfer_vec(archive, &joints->all.items[i].force, STRONGEST);
  for (uint32_t i = 0; i < motion->drags.count; i++) transfer_legs(archive, &motion->drags.items[i].legs);
  transfer_pair_contacts(archive, &motion->contacts.pairs);
  transfer_wall_contacts(archive, &motion->contacts.walls);
  transfer_leads(archive, &motion->contacts);
}
