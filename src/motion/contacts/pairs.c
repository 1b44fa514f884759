#include "motion/contacts/pairs.h"

#include "motion/contacts/lifetime.h"

bool reserve_pair(Pairs *pairs) {
  if (pairs->count < pairs->capacity) return true;
  uint32_t capacity = next_capacity(pairs->capacity, pairs->count + 1);
  bool has_memory = block_resize(&pairs->items, capacity, sizeof *pairs->items) &&
                    block_resize(&pairs->wide, capacity / 2 + 1, sizeof *pairs->wide) &&
                    block_resize(&pairs->spins, capacity / 2 + 1, sizeof *pairs->spins);
  if (has_memory) pairs->capacity = capacity;
  return has_memory;
}

void pairs_free(Pairs *pairs) {
  free(pairs->items);
  free(pairs->wide);
  free(pairs->spins);
}

INLINE void engage(Pairs *pairs, uint32_t index, const SolverBody *a, const SolverBody *b,
                   const Slice *slice) {
  double restitution = material_between(&slice->rules, &slice->bodies, a->row, b->row).restitution;
  double pull = branchless_greater(a->pull, b->pull);
  pairs->items[index].absorbed_speed =
      (float)absorbed_speed(restitution, branchless_lesser(a->r, b->r), pull);
  PAIR_FIELD(pairs, index, mass) = 1 / (a->inverse_mass + b->inverse_mass);
}

void engage_pair(Pairs *pairs, uint32_t index, const SolverBody *bodies, const Slice *slice) {
  engage(pairs, index, &bodies[pairs->items[index].a], &bodies[pairs->items[index].b], slice);
}

void add_pair(Pairs *pairs, SolverBody *bodies, const PairContact *contact, const Slice *slice,
              double substep) {
  uint32_t index = pairs->count++;
  PairConstraint *pair = &pairs->items[index];
  SolverBody *a = &bodies[pair->a];
  SolverBody *b = &bodies[pair->b];
  pair->size = (float)branchless_lesser(a->r, b->r);
  WidePair *wide = &pairs->wide[index / 2];
  uint32_t lane = index % 2;
  wide->a[lane] = pair->a;
  wide->b[lane] = pair->b;
  wide->reach.lanes[lane] = a->r + b->r;
  wide->least_gap.lanes[lane] = -HARDENING_DEPTH * pair->size;
  wide->impulse_x.lanes[lane] = contact->force.x * substep;
  wide->impulse_y.lanes[lane] = contact->force.y * substep;
  wide->load.lanes[lane] = 0;
  engage(pairs, index, a, b, slice);
  a->pair_count++;
  b->pair_count++;
  a->loaded_count += contact->pressed;
  b->loaded_count += contact->pressed;
}

static bool is_perched(const SolverBody *body) { return body->loaded_count == 1 && !body->on_wall; }

static WideKind kind_of(const WidePair *wide) {
  bool share_a_ball = wide->a[0] == wide->a[1] || wide->a[0] == wide->b[1] || wide->b[0] == wide->a[1] ||
                      wide->b[0] == wide->b[1];
  if (share_a_ball || wide->rough[0] != wide->rough[1]) return SPLIT_WIDE;
  return wide->rough[0] ? ROUGH_WIDE : SMOOTH_WIDE;
}

static void prepare_spin(WideSpin *spin, uint32_t lane, SolverBody *a, SolverBody *b, Vec impulse,
                         double rolling_impulse) {
  double tangent = cross(direction(subtract(b->position, a->position)), impulse);
  spin->r_a.lanes[lane] = a->r;
  spin->r_b.lanes[lane] = b->r;
  spin->inverse_inertia_a.lanes[lane] = a->inverse_inertia;
  spin->inverse_inertia_b.lanes[lane] = b->inverse_inertia;
  spin->inertia.lanes[lane] = 1 / (a->inverse_inertia + b->inverse_inertia);
  spin->tangent_impulse.lanes[lane] = tangent;
  spin->rolling_impulse.lanes[lane] = rolling_impulse;
  /* The tangential impulse turns both balls the same way round. */
  a->warm_spin -= (tangent * a->r + rolling_impulse) * a->inverse_inertia;
  b->warm_spin -= (tangent * b->r - rolling_impulse) * b->inverse_inertia;
}

void prepare_pair(Pairs *pairs, uint32_t index, SolverBody *bodies, const PairContact *contact,
                  const Slice *slice, double substep) {
  WidePair *wide = &pairs->wide[index / 2];
  uint32_t lane = index % 2;
  SolverBody *a = &bodies[wide->a[lane]];
  SolverBody *b = &bodies[wide->b[lane]];
  Material material = material_between(&slice->rules, &slice->bodies, a->row, b->row);
  Grip grip = grip_of(&slice->rules, material, a->r * b->r / (a->r + b->r), is_perched(a) || is_perched(b));
  wide->sliding.lanes[lane] = grip.sliding;
  wide->rough[lane] = grip.rough;
  if (lane) wide->kind = kind_of(wide);

  Vec impulse = impulse_of_pair(pairs, index);
  a->warm_velocity = add_scaled(a->warm_velocity, impulse, -a->inverse_mass);
  b->warm_velocity = add_scaled(b->warm_velocity, impulse, b->inverse_mass);
  if (!grip.rough) return;
  SPIN_FIELD(pairs, index, rolling) = grip.rolling;
  prepare_spin(&pairs->spins[index / 2], lane, a, b, impulse, contact->torque * substep);
}

void clear_impulses(Pairs *pairs, uint32_t index) {
  PAIR_FIELD(pairs, index, impulse_x) = PAIR_FIELD(pairs, index, impulse_y) = 0;
  SPIN_FIELD(pairs, index, tangent_impulse) = SPIN_FIELD(pairs, index, rolling_impulse) = 0;
}

void store_pair(const Pairs *pairs, uint32_t index, PairContact *contact, double substep) {
  double rate = lasting_rate(substep);
  bool rough = pairs->wide[index / 2].rough[index % 2];
  double rolling_impulse = rough ? SPIN_FIELD(pairs, index, rolling_impulse) : 0;
  Vec impulse = impulse_of_pair(pairs, index);
  contact->force = add_scaled(contact->force, add_scaled(impulse, contact->force, -substep), rate);
  contact->torque += (rolling_impulse - contact->torque * substep) * rate;
  contact->pressed = PAIR_FIELD(pairs, index, load) > 0;
}
