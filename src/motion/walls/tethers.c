#include "motion/walls/tethers.h"

#include "motion/joint_geometry.h"

enum { MAX_PROJECTIONS = 16, WORK_OF_JOINT = 8 };

Tethers tethers_create(void) { return (Tethers){.visited = PAIR_MAP_OF(PairKey)}; }

void tethers_free(Tethers *tethers) {
  free(tethers->found.items);
  free(tethers->queue.items);
  pair_map_free(&tethers->visited);
}

/* `reached` is a circle at the end of a chain, with that chain's length as its key. */
static bool follow_joints(Tethers *tethers, Slice *slice, Ranked reached, uint32_t dragged) {
  const Bodies *bodies = &slice->bodies;
  carom_id id = bodies->ids[reached.value];
  FOR_EACH_JOINT (joint, &bodies->joints, id) {
    const carom_joint *fields = &joint->fields;
    uint32_t other = bodies_find(bodies, other_end(joint, id));
    double longest = reached.key + fields->length;
    slice->work += WORK_OF_JOINT;
    if (is_spring(fields) || other == dragged) continue;
    if (other != NONE && !(bodies->flags[other] & KINEMATIC)) {
      if (!heap_push(&tethers->queue, longest, other)) return false;
      continue;
    }
    Vec anchor =
        other == NONE ? end_position(bodies, fields, NONE) : shape_of(bodies, other, slice->duration).at;
    double shortest = reached.value == dragged && is_rod(fields) ? longest : 0;
    if (!ARRAY_PUSH(tethers->found, (Tether){anchor, axes_of(fields), shortest, longest})) return false;
  }
  return true;
}

/* This is Dijkstra's search for shortest paths. */
bool find_tethers(Tethers *tethers, Slice *slice, uint32_t row) {
  tethers->found.count = tethers->queue.count = 0;
  if (!(slice->bodies.flags[row] & JOINTED)) return true;
  pair_map_clear(&tethers->visited);
  if (!heap_push(&tethers->queue, 0, row)) return false;
  while (tethers->queue.count) {
    Ranked nearest = heap_pop(&tethers->queue);
    PairKey key = {nearest.value, 0};
    if (pair_map_find(&tethers->visited, key)) continue;
    if (!pair_map_ensure(&tethers->visited, key) || !follow_joints(tethers, slice, nearest, row))
      return false;
  }
  return true;
}

/* Returns the shortest move that takes a point to where the tether allows. */
static Vec correction(const Tether *tether, Vec point) {
  Vec offset = multiply(subtract(point, tether->anchor), tether->axes);
  Vec outwards = is_zero(offset) ? direction(tether->axes) : direction(offset);
  return scale(outwards, clamp(length(offset), tether->shortest, tether->longest) - length(offset));
}

Vec within_tethers(const Tethers *tethers, Vec target) {
  for (int round = 0; round < MAX_PROJECTIONS && strain_at(tethers, target) > SLACK; round++) {
    for (uint32_t i = 0; i < tethers->found.count; i++)
      target = add(target, correction(&tethers->found.items[i], target));
  }
  return target;
}

double strain_at(const Tethers *tethers, Vec point) {
  double strain = 0;
  for (uint32_t i = 0; i < tethers->found.count; i++)
    strain = greater(strain, length(correction(&tethers->found.items[i], point)));
  return strain;
}
