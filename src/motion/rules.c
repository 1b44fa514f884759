#include "motion/rules.h"

static void place_edges(Edge edges[EDGE_COUNT], const carom_world_options *options) {
  Vec size = {options->width, options->height};
  carom_side sides[EDGE_COUNT] = {options->left, options->top, options->right, options->bottom};
  edges[0] = (Edge){.point = {0, 0}, .normal = {1, 0}, .across = size.x};
  edges[1] = (Edge){.point = {0, 0}, .normal = {0, 1}, .across = size.y};
  edges[2] = (Edge){.point = size, .normal = {-1, 0}, .across = size.x};
  edges[3] = (Edge){.point = size, .normal = {0, -1}, .across = size.y};
  for (int i = 0; i < EDGE_COUNT; i++)
    edges[i].kind =
        sides[i] == CAROM_SIDE_AS_EDGES ? options->edges : (carom_edges)(sides[i] - CAROM_SIDE_BOUNCE);
  for (int i = 0; i < EDGE_COUNT; i++) {
    bool both_bounce =
        edges[i].kind == CAROM_EDGES_BOUNCE && edges[(i + 2) % EDGE_COUNT].kind == CAROM_EDGES_BOUNCE;
    edges[i].widest = both_bounce ? edges[i].across / 2 : NEVER;
  }
}

/* The world's box, with each edge whose kind is not among the bits of `kinds` moved as far out as it goes. */
static Box box_up_to(const Rules *rules, uint32_t kinds) {
  double limits[EDGE_COUNT] = {0, 0, rules->size.x, rules->size.y};
  for (int i = 0; i < EDGE_COUNT; i++) {
    if (!(kinds >> rules->edges[i].kind & 1)) limits[i] = i < 2 ? -CAROM_MAX_MAGNITUDE : CAROM_MAX_MAGNITUDE;
  }
  return (Box){{limits[0], limits[1]}, {limits[2], limits[3]}};
}

Rules rules_of(const carom_world_options *options) {
  Rules rules = {.size = {options->width, options->height},
                 .gravity = {options->gravity_x, options->gravity_y},
                 .restitution = options->restitution,
                 .friction = options->friction,
                 .rolling_resistance = options->rolling_resistance,
                 .damping = options->damping,
                 .collisions = options->collisions,
                 .seed = options->seed,
                 .sleep = options->sleep};
  place_edges(rules.edges, options);
  rules.enclosure = box_up_to(&rules, 1 << CAROM_EDGES_BOUNCE);
  rules.interior = box_up_to(&rules, 1 << CAROM_EDGES_BOUNCE | 1 << CAROM_EDGES_WRAP);
  return rules;
}

double energy_of(const Rules *rules, const Bodies *bodies, uint32_t row) {
  Vec lowest_corner = {rules->gravity.x > 0 ? rules->size.x : 0, rules->gravity.y > 0 ? rules->size.y : 0};
  Vec velocity = velocity_of(bodies, row);
  double moving = dot(velocity, velocity) / 2 + square(bodies->spin[row] * bodies->r[row]) / 4;
  double raised = dot(gravity_on(rules, bodies, row), subtract(lowest_corner, position_of(bodies, row)));
  return mass_of(bodies, row) * (moving + raised);
}
