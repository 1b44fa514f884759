#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "world/world.h"

uint32_t allocations;
uint32_t failing_allocation;

void *watched_realloc(void *block, size_t bytes) {
  return ++allocations == failing_allocation ? NULL : realloc(block, bytes);
}

void read_seeds(Seeds *seeds, int count, char **arguments) {
  if (count == 3)
    *seeds = (Seeds){(uint32_t)strtoul(arguments[1], NULL, 10), (uint32_t)strtoul(arguments[2], NULL, 10)};
}

uint32_t random_index(Random *random, uint32_t count) { return (uint32_t)random_between(random, 0, count); }

bool one_in(Random *random, uint32_t count) { return random_index(random, count) == 0; }

double random_scale(Random *random, double low, double high) {
  return exp(random_between(random, log(low), log(high)));
}

carom_world *default_world(void) {
  carom_world_options options;
  carom_world_defaults(&options);
  carom_world *world = NULL;
  assert_ok(carom_world_create(&options, &world));
  return world;
}

carom_body ball_at(double x, double y, double r) {
  carom_body body;
  carom_body_defaults(&body);
  body.x = x;
  body.y = y;
  body.r = r;
  return body;
}

carom_id add_body(carom_world *world, carom_body body) {
  carom_id id = 0;
  assert_ok(carom_world_add(world, &body, &id));
  carom_outline_release(body.outline);
  return id;
}

carom_outline *heart(void) {
  /* clang-format off */
  static const double path[] = {
      'M', 0, 44,   'C', -30, 22, -46, 4, -46, -14,   'a', 23, 23, 0, 0, 1, 46, -4,
      'a', 23, 23, 0, 0, 1, 46, 4,   'c', 0, 18, -16, 36, -46, 58,   'z',
      'M', -8, 0,   'v', 16,   'h', 16,   'v', -16,   'z',
  };
  /* clang-format on */
  carom_outline *outline = NULL;
  carom_outline_create(path, sizeof path / sizeof *path, 0, &outline);
  return outline;
}

uint32_t hash_numbers(uint32_t hash, const double *numbers, size_t count) {
  for (size_t i = 0; i < count; i++) {
    uint64_t bits;
    memcpy(&bits, &numbers[i], sizeof bits);
    for (int shift = 0; shift < 64; shift += 8) hash = (hash ^ (uint8_t)(bits >> shift)) * 16777619U;
  }
  return hash;
}

static uint32_t hash_body(uint32_t hash, const carom_world *world, carom_id id) {
  carom_body body;
  assert_ok(carom_world_get(world, id, &body));
  hash = hash_numbers(hash, NUMBERS(id, body.x, body.y, body.r, body.vx, body.vy, body.angle));
  hash = hash_numbers(hash, NUMBERS(body.mass, body.restitution, body.damping, body.gravity_scale));
  hash = hash_numbers(hash, NUMBERS(body.friction, body.spin));
  return hash_numbers(hash, NUMBERS(body.group, body.mask, body.role, (double)(uintptr_t)body.outline));
}

static uint32_t hash_joint(uint32_t hash, carom_id id, carom_joint joint) {
  hash = hash_numbers(hash, NUMBERS(id, joint.a, joint.b, joint.x, joint.y, joint.free_x, joint.free_y));
  return hash_numbers(hash, NUMBERS(joint.length, joint.frequency, joint.damping_ratio, joint.rope));
}

uint32_t hash_state(const carom_world *world) {
  const Motion *motion = &world->motion;
  Rules rules = motion->rules;
  uint32_t hash =
      hash_numbers(EMPTY_HASH, NUMBERS(rules.size.x, rules.size.y, rules.restitution, rules.damping));
  hash = hash_numbers(hash, NUMBERS(rules.gravity.x, rules.gravity.y, rules.collisions));
  for (int i = 0; i < EDGE_COUNT; i++) hash = hash_numbers(hash, NUMBERS(rules.edges[i].kind));
  hash = hash_numbers(hash, NUMBERS(rules.seed, rules.sleep, rules.friction, rules.rolling_resistance));
  uint64_t random = motion->random.state;
  hash = hash_numbers(hash, NUMBERS((uint32_t)(random >> 32), (uint32_t)random));

  for (uint32_t row = 0; row < motion->bodies.count; row++) {
    hash = hash_body(hash, world, motion->bodies.ids[row]);
  }
  for (uint32_t i = 0; i < motion->bodies.joints.all.count; i++) {
    const Joint *joint = &motion->bodies.joints.all.items[i];
    if (joint->id) hash = hash_joint(hash, joint->id, joint->fields);
  }
  for (uint32_t i = 0; i < motion->drags.count; i++) {
    Drag drag = motion->drags.items[i];
    hash = hash_numbers(hash, NUMBERS(drag.id, drag.target.x, drag.target.y, drag.target.angle));
  }
  for (uint32_t i = 0; i < motion->repulsions.count; i++) {
    Repulsion push = motion->repulsions.items[i];
    hash = hash_numbers(hash, NUMBERS(push.area.x, push.area.y, push.area.r, push.strength));
  }
  return hash;
}
