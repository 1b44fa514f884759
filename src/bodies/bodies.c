#include "bodies/bodies.h"

#include <string.h>

const Traits DEFAULT_TRAITS = {.mass = CAROM_MASS_FROM_AREA,
                               .restitution = CAROM_FROM_WORLD,
                               .friction = CAROM_FROM_WORLD,
                               .damping = CAROM_FROM_WORLD,
                               .gravity_scale = 1,
                               .group = 1,
                               .mask = UINT32_MAX,
                               .turn = {1, 0}};

static void note_row(Bodies *bodies, uint32_t row) {
  slot_of(&bodies->id_table, bodies->ids[row])->index = row;
}

static void move_row(Bodies *bodies, uint32_t from, uint32_t to) {
  if (from == to) return;
  set_position(bodies, to, position_of(bodies, from));
  set_velocity(bodies, to, velocity_of(bodies, from));
  bodies->r[to] = bodies->r[from];
  bodies->angle[to] = bodies->angle[from];
  bodies->spin[to] = bodies->spin[from];
  bodies->ids[to] = bodies->ids[from];
  bodies->flags[to] = bodies->flags[from];
  bodies->traits[to] = bodies->traits[from];
  bodies->history[to] = bodies->history[from];
  note_row(bodies, to);
}

static bool resize_columns(Bodies *bodies, uint32_t capacity) {
  return block_resize(&bodies->traits, capacity, sizeof(const Traits *)) &&
         block_resize(&bodies->history, capacity, sizeof *bodies->history) &&
         block_resize(&bodies->x, capacity, sizeof *bodies->x) &&
         block_resize(&bodies->y, capacity, sizeof *bodies->y) &&
         block_resize(&bodies->r, capacity, sizeof *bodies->r) &&
         block_resize(&bodies->vx, capacity, sizeof *bodies->vx) &&
         block_resize(&bodies->vy, capacity, sizeof *bodies->vy) &&
         block_resize(&bodies->angle, capacity, sizeof *bodies->angle) &&
         block_resize(&bodies->spin, capacity, sizeof *bodies->spin) &&
         block_resize(&bodies->ids, capacity, sizeof *bodies->ids) &&
         block_resize(&bodies->flags, capacity, sizeof *bodies->flags);
}

carom_status bodies_reserve(Bodies *bodies, uint32_t more) {
  if (more > room_in(bodies)) return CAROM_OVER_LIMIT;
  carom_status status = ids_reserve(&bodies->id_table, more);
  if (status || bodies->count + more < bodies->capacity) return status;
  uint32_t capacity = next_capacity(bodies->capacity, bodies->count + more + 1);
  if (!resize_columns(bodies, capacity)) return CAROM_OUT_OF_MEMORY;
  bodies->capacity = capacity;
  return CAROM_OK;
}

static void clear_row(Bodies *bodies, uint32_t row) {
  set_position(bodies, row, (Vec){0, 0});
  set_velocity(bodies, row, (Vec){0, 0});
  bodies->r[row] = bodies->angle[row] = bodies->spin[row] = 0;
  bodies->flags[row] = 0;
}

uint32_t bodies_add(Bodies *bodies, bool is_circle) {
  uint32_t row = bodies->count++;
  clear_row(bodies, bodies->count);
  if (is_circle) {
    move_row(bodies, bodies->circles, row);
    row = bodies->circles++;
  }
  clear_row(bodies, row);
  bodies->traits[row] = &DEFAULT_TRAITS;
  bodies->history[row] = (History){0};
  bodies->ids[row] = ids_take(&bodies->id_table, row);
  return row;
}

bool traits_are_equal(const Traits *a, const Traits *b) {
  return a->mass == b->mass && a->restitution == b->restitution && a->friction == b->friction &&
         a->damping == b->damping && a->gravity_scale == b->gravity_scale && a->group == b->group &&
         a->mask == b->mask && a->role == b->role && a->outline == b->outline &&
         is_zero(subtract(a->turn, b->turn));
}

const Traits *traits_keep(const Traits *traits) {
  if (traits_are_equal(traits, &DEFAULT_TRAITS)) return &DEFAULT_TRAITS;
  Traits *copy = carom_alloc(sizeof *copy);
  if (!copy) return NULL;
  *copy = *traits;
  carom_outline_retain(copy->outline);
  return copy;
}

void traits_release(const Traits *traits) {
  if (traits == &DEFAULT_TRAITS) return;
  carom_outline_release(traits->outline);
  free((void *)traits);
}

void bodies_remove(Bodies *bodies, uint32_t row) {
  traits_release(bodies->traits[row]);
  ids_release(&bodies->id_table, bodies->ids[row]);
  if (row < bodies->circles) {
    move_row(bodies, --bodies->circles, row);
    row = bodies->circles;
  }
  move_row(bodies, --bodies->count, row);
  clear_row(bodies, bodies->count);
}

void bodies_free(Bodies *bodies) {
  for (uint32_t row = 0; row < bodies->count; row++) traits_release(bodies->traits[row]);
  free(bodies->x);
  free(bodies->y);
  free(bodies->r);
  free(bodies->vx);
  free(bodies->vy);
  free(bodies->angle);
  free(bodies->spin);
  free(bodies->history);
  free(bodies->ids);
  free(bodies->flags);
  free((void *)bodies->traits);
  free(bodies->id_table.slots.items);
  joints_free(&bodies->joints);
}

uint32_t bodies_find(const Bodies *bodies, carom_id id) {
  uint32_t row = likely_index(&bodies->id_table, id);
  return row < bodies->count && bodies->ids[row] == id ? row : NONE;
}

void bodies_reorder(Bodies *bodies, uint32_t *order, void *scratch) {
  uint32_t count = bodies->circles;
  double *measures[] = {bodies->x, bodies->y, bodies->r, bodies->vx, bodies->vy, bodies->angle, bodies->spin};
  for (size_t i = 0; i < sizeof measures / sizeof *measures; i++) {
    double *gathered = scratch;
    for (uint32_t row = 0; row < count; row++) gathered[row] = measures[i][order[row]];
    memcpy(measures[i], gathered, count * sizeof *gathered);
  }

  /* The rest is too wide for the scratch space, and goes round the permutation's cycles. */
  for (uint32_t first = 0; first < count; first++) {
    if (order[first] == NONE) continue;
    const Traits *traits = bodies->traits[first];
    History history = bodies->history[first];
    carom_id id = bodies->ids[first];
    uint32_t flags = bodies->flags[first];
    for (uint32_t row = first, from; order[row] != NONE; row = from) {
      from = order[row];
      order[row] = NONE;
      bodies->traits[row] = from == first ? traits : bodies->traits[from];
      bodies->history[row] = from == first ? history : bodies->history[from];
      bodies->ids[row] = from == first ? id : bodies->ids[from];
      bodies->flags[row] = from == first ? flags : bodies->flags[from];
      note_row(bodies, row);
    }
  }
}

void advance_angle(Bodies *bodies, uint32_t row, double time) {
  double angle = bodies->angle[row] + bodies->spin[row] * time;
  bodies->angle[row] = in_range(angle) ? angle : angle - 2 * PI * floor(angle / (2 * PI));
  /* A body that has an outline owns its traits. */
  if (row >= bodies->circles) ((Traits *)bodies->traits[row])->turn = turn_of(bodies->angle[row]);
}

bool are_tied(const Bodies *bodies, uint32_t a, uint32_t b) {
  return is_solid_circle(bodies, a) && is_solid_circle(bodies, b) &&
         rod_joins(&bodies->joints, bodies->ids[a], bodies->ids[b]);
}

Circle bound_of(const Bodies *bodies, uint32_t row) {
  Shape shape = shape_of(bodies, row, 0);
  return shape_bound(&shape);
}

Shape shape_of(const Bodies *bodies, uint32_t row, double time) {
  const Traits *traits = bodies->traits[row];
  bool has_turned = traits->outline && bodies->spin[row] * time != 0;
  return (Shape){.at = add_scaled(position_of(bodies, row), velocity_of(bodies, row), time),
                 .r = bodies->r[row],
                 .outline = traits->outline,
                 .turn = has_turned ? turn_of(bodies->angle[row] + bodies->spin[row] * time) : traits->turn,
                 .hollow = bodies->flags[row] & CONTAINER};
}
