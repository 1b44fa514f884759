/* Long random sequences of API calls, with wild arguments and failing allocations among them. The sanitizers
 * watch memory; this file checks that a refusal changes nothing and that no number goes bad.
 *
 * For a longer run, give the first seed and the number of seeds as arguments. */
#include "support.h"

#include <string.h>

/* A world with an absurd speed in it runs into the work limit at every step, so it is soon left. */
enum { CALLS = 400, REMEMBERED_IDS = 32, MANY_HITS = 5000, STEPS_CUT_SHORT = 2 };

static Seeds seeds = {.first = 0, .count = 20};

static Random dice;
static carom_world *world;
static carom_id ids[REMEMBERED_IDS];
static uint32_t outcomes[CAROM_OUT_OF_MEMORY + 1];

static double number(double low, double high) {
  static const double wild[] = {NAN, INFINITY, -INFINITY, 0, -1, 1, 1e-6, 1e-300, 1e9, -1e9, 1e30};
  if (one_in(&dice, 60)) return wild[random_index(&dice, sizeof wild / sizeof *wild)];
  return random_between(&dice, low, high);
}

static carom_id *any_id(void) { return &ids[random_index(&dice, REMEMBERED_IDS)]; }

static carom_circle any_circle(void) {
  carom_circle circle;
  circle.x = number(-50, 450);
  circle.y = number(-50, 350);
  circle.r = number(1, one_in(&dice, 6) ? 150 : 15);
  return circle;
}

static carom_outline *any_outline(void) {
  if (one_in(&dice, 2)) return heart();
  double path[64];
  for (int i = 0; i < 64; i++) path[i] = number(-80, 80);
  static const char commands[] = "MLLLQCAHZ";
  static const uint32_t sizes[] = {3, 3, 3, 3, 5, 7, 8, 2, 1};
  uint32_t length = 0;
  while (length < 30) {
    uint32_t command = random_index(&dice, 9);
    path[length] = commands[command];
    length += sizes[command];
  }
  carom_outline *outline = NULL;
  carom_outline_create(path, length, 0.2, &outline);
  return outline;
}

static carom_status add_or_set(void) {
  carom_body body;
  carom_body_defaults(&body);
  carom_circle circle = any_circle();
  body.x = circle.x;
  body.y = circle.y;
  body.r = circle.r;
  if (one_in(&dice, 2)) body.vx = number(-900, 900);
  if (one_in(&dice, 2)) body.vy = number(-900, 900);
  if (one_in(&dice, 5)) body.mass = one_in(&dice, 2) ? INFINITY : number(1, 1e5);
  if (one_in(&dice, 5)) body.restitution = number(0, 1);
  if (one_in(&dice, 5)) body.friction = number(0, 1);
  if (one_in(&dice, 9)) body.spin = number(-30, 30);
  if (one_in(&dice, 9)) body.damping = number(0, 5);
  if (one_in(&dice, 9)) body.gravity_scale = number(-2, 2);
  if (one_in(&dice, 9)) body.mask = random_index(&dice, 4);
  if (one_in(&dice, 5)) body.role = (carom_role)random_index(&dice, 5);
  if (one_in(&dice, 8)) body.outline = any_outline();
  body.angle = number(-7, 7);
  carom_status status =
      one_in(&dice, 3) ? carom_world_set(world, *any_id(), &body) : carom_world_add(world, &body, any_id());
  carom_outline_release(body.outline);
  return status;
}

static carom_status configure(void) {
  carom_world_options options;
  carom_world_defaults(&options);
  options.width = number(100, 500);
  options.height = number(100, 400);
  if (one_in(&dice, 2)) options.restitution = number(0, 1);
  if (one_in(&dice, 2)) options.gravity_y = number(-500, 2000);
  if (one_in(&dice, 5)) options.damping = number(0, 3);
  if (one_in(&dice, 3)) options.edges = (carom_edges)random_index(&dice, 4);
  if (one_in(&dice, 3)) options.friction = number(0, 1);
  if (one_in(&dice, 5)) options.rolling_resistance = number(0, 1);
  if (one_in(&dice, 5)) options.top = (carom_side)random_index(&dice, 5);
  if (one_in(&dice, 5)) options.left = (carom_side)random_index(&dice, 5);
  if (one_in(&dice, 3)) options.collisions = (carom_collisions)random_index(&dice, 4);
  options.sleep = !one_in(&dice, 5);
  return carom_world_configure(world, &options);
}

static carom_status spawn(void) {
  carom_spawn_options options = {.count = random_index(&dice, 12),
                                 .within = one_in(&dice, 3) ? *any_id() : 0};
  options.min_radius = number(1, 6);
  /* Large circles fill the box, so that room must be made for them. */
  options.max_radius = number(5, 15) * (one_in(&dice, 8) ? 20 : 1);
  if (options.max_radius > 15) options.min_radius *= 10;
  options.max_speed = number(0, 500);
  return carom_world_spawn(world, &options, &(carom_ids){0});
}

static carom_status add_or_set_joint(void) {
  carom_joint joint;
  carom_joint_defaults(&joint);
  carom_circle circle = any_circle();
  joint.x = circle.x;
  joint.y = circle.y;
  joint.a = *any_id();
  if (one_in(&dice, 2)) joint.b = *any_id();
  if (one_in(&dice, 3)) joint.length = number(0, 100);
  if (one_in(&dice, 2)) joint.frequency = number(0, 100);
  if (one_in(&dice, 2)) joint.damping_ratio = number(0, 2);
  joint.free_x = one_in(&dice, 6);
  joint.free_y = one_in(&dice, 6);
  joint.rope = one_in(&dice, 3);
  return one_in(&dice, 3) ? carom_world_set_joint(world, *any_id(), &joint)
                          : carom_world_add_joint(world, &joint, any_id());
}

static carom_status drag_in_parts(void) {
  carom_circle circle = any_circle();
  carom_drag_target target = {circle.x, circle.y, .angle = number(-7, 7)};
  target.has_x = one_in(&dice, 2);
  target.has_y = one_in(&dice, 2);
  target.has_angle = one_in(&dice, 2);
  return carom_world_drag_to(world, *any_id(), &target);
}

/* Whatever state the calls have led to, its snapshot must be one that can be restored. */
static carom_status save_and_restore(void) {
  carom_snapshot snapshot;
  carom_status status = carom_world_save(world, &snapshot);
  if (!status) status = carom_world_restore(world, snapshot.bytes, snapshot.length, NULL);
  assert_true(status == CAROM_OK || status == CAROM_OUT_OF_MEMORY);
  return status;
}

static carom_status trace_outline(void) {
  carom_outline *outline = any_outline();
  carom_path path = {0};
  carom_status status = carom_outline_path(outline, &path);
  carom_free(path.commands);
  carom_outline_release(outline);
  return status;
}

static carom_status step(void) {
  double dt = number(0, 0.04);
  return one_in(&dice, 2) ? carom_world_step(world, dt) : carom_world_tween_step(world, dt);
}

static carom_status ask_looks(carom_circle area) {
  carom_look_options options;
  carom_look_defaults(&options);
  options.time = number(0, 100);
  options.min_opacity = number(0, 1);
  options.max_twinkle = number(0, 5);
  options.twinkle_depth = number(0, 1);
  options.max_pulse = number(0, 5);
  options.pulse_depth = number(0, 1);
  options.grow_x = area.x;
  options.grow_y = area.y;
  options.grow_reach = number(0, 500);
  options.growth = number(0, 1);
  options.grown_scale = number(0, 3);
  options.grown_opacity = number(0, 8);
  options.has_grown_opacity = one_in(&dice, 2);
  carom_looks looks;
  carom_status status = carom_world_tween_looks(world, number(0, 1), &options, &looks);
  for (uint32_t row = 0; !status && row < looks.count; row++)
    assert_true(looks.r[row] >= 0 && isfinite(looks.r[row]) && between(looks.opacity[row], 0, 1));
  return status;
}

static carom_status draw(carom_point hub) {
  static uint8_t pixels[4 * 13 * 9];
  carom_image image = {.pixels = pixels, .width = 13, .height = 9, .scale_y = 0.02};
  image.scale_x = number(0.01, 0.1);
  image.offset_x = number(-5, 5);
  carom_link_style line = {.opacity = 1, .color = UINT32_MAX, .fades = one_in(&dice, 2)};
  line.distance = number(0, 200);
  line.width = number(0, 9);
  if (one_in(&dice, 3)) return carom_world_draw_links(world, 1, &line, &image);
  if (one_in(&dice, 2)) return carom_world_draw_hub_links(world, 1, &line, &hub, &image);
  carom_disc_style style = {.stroke_width = line.width, .fill = 0x80808080, .stroke = UINT32_MAX};
  style.scale = number(0, 9);
  return carom_world_draw_discs(world, 1, &(carom_discs){1, any_id(), &(uint32_t){0}, 1, &style}, NULL,
                                &image);
}

static carom_status change_pace(void) {
  carom_id some[] = {*any_id(), *any_id(), *any_id()};
  uint32_t count = random_index(&dice, 4);
  carom_drift drift = {.max_x = number(0, 50), .min_y = number(-50, 0)};
  if (one_in(&dice, 2))
    return carom_world_change_drift(world, &drift, &(carom_drift){0, 9, 0, 0}, some, count);
  carom_pace pace = {.speed_up = number(0, 1), .slow_down = 0.5};
  pace.min_speed = number(0, 50);
  pace.max_speed = number(50, 200);
  pace.fraction = number(0, 1);
  return carom_world_keep_pace(world, &pace, &drift, some, count);
}

static carom_status ask(void) {
  carom_circle circle = any_circle();
  carom_point point = {circle.x, circle.y};
  switch (random_index(&dice, 16)) {
  case 0:
    return carom_world_links(world, circle.r, NULL, &(carom_links){0});
  case 1:
    return carom_world_link_paths(world, circle.r, &point, random_index(&dice, 60), 5, 0.25,
                                  &(carom_text){0});
  case 2:
    return carom_world_query(world, &circle, &(carom_ids){0});
  case 3:
    return carom_world_cast(world, &circle, number(-500, 500), point.y, &(carom_cast_hit){0});
  case 4:
    return carom_world_events(world, &(carom_events){0});
  case 5:
    return carom_world_contacts(world, &(carom_contacts){0});
  case 6:
    return carom_world_tween_columns(world, number(0, 1), &(carom_columns){0});
  case 7:
    return carom_world_tween_get(world, number(0, 1), *any_id(), &(carom_body){0});
  case 8:
    return carom_world_tween_link_paths(world, number(0, 1), circle.r, &point, 8, 2, 0.25, &(carom_text){0});
  case 9:
    return trace_outline();
  case 10:
    return carom_world_block_links(world, any_id(), 1);
  case 11:
    return carom_world_contents(world, &(carom_contacts){0});
  case 12:
    return carom_world_tween_hub_links(world, number(0, 1), circle.r, &point, &(carom_links){0});
  case 13:
    return ask_looks(circle);
  case 14:
    return draw(point);
  default:
    return carom_world_measure(world, &(carom_measures){0});
  }
}

static carom_status call_other_than_step(void) {
  carom_circle circle = any_circle();
  carom_id id = *any_id();
  switch (random_index(&dice, 23)) {
  case 0:
    return configure();
  case 1:
    return spawn();
  case 2:
    return carom_world_remove(world, id);
  case 3:
    return carom_world_drag(world, id, one_in(&dice, 2) ? NULL : &(carom_point){circle.x, circle.y});
  case 4:
    return carom_world_repel(world, &circle, number(-9000, 9000));
  case 5:
    return carom_world_ease_speed(world, id, circle.r, circle.x, number(0, 1));
  case 6:
  case 7:
    return ask();
  case 8:
    return carom_world_separate(world, number(0, 1), (carom_id[]){id, *any_id()}, random_index(&dice, 3));
  case 9:
  case 10:
  case 11:
  case 12:
    return add_or_set_joint();
  case 13:
    return carom_world_remove_joint(world, id);
  case 14:
    return drag_in_parts();
  case 15:
    return save_and_restore();
  case 16:
    return change_pace();
  default:
    return add_or_set();
  }
}

static void assert_sound(void) {
  carom_columns columns;
  assert_ok(carom_world_columns(world, &columns));
  for (uint32_t row = 0; row < columns.count; row++) {
    assert_true(isfinite(columns.x[row] + columns.y[row] + columns.vx[row] + columns.vy[row]));
    carom_body body;
    assert_ok(carom_world_get(world, columns.ids[row], &body));
    assert_true(body.x == columns.x[row] && body.r == columns.r[row]);
  }
}

static void run_seed(uint32_t seed) {
  dice = (Random){seed};
  failing_allocation = 0;
  memset(ids, 0, sizeof ids);
  world = default_world();
  for (int call = 0, cut_short = 0; call < CALLS && cut_short < STEPS_CUT_SHORT; call++) {
    failing_allocation = one_in(&dice, 6) ? allocations + 1 + random_index(&dice, 4) : 0;
    uint32_t before = hash_state(world);
    bool stepping = one_in(&dice, 2);
    carom_status status = stepping ? step() : call_other_than_step();
    assert_in_range(status, CAROM_OK, CAROM_OUT_OF_MEMORY);
    if (status && !(stepping && status == CAROM_OUT_OF_MEMORY)) assert_int_equal(hash_state(world), before);
    outcomes[status]++;
    assert_sound();
    carom_stats stats;
    assert_ok(carom_world_stats(world, &stats));
    cut_short += stepping && stats.hits > MANY_HITS;
  }
  failing_allocation = 0;
  assert_ok(carom_world_step(world, STEP));
  carom_world_destroy(world);
}

TEST(no_sequence_of_calls_breaks_a_world) {
  for (uint32_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) run_seed(seed);
  assert_true(outcomes[CAROM_OK] && outcomes[CAROM_BAD_ARGUMENT] && outcomes[CAROM_BAD_ID] &&
              outcomes[CAROM_OUT_OF_MEMORY]);
}

int main(int count, char **arguments) {
  read_seeds(&seeds, count, arguments);
  const struct CMUnitTest tests[] = {cmocka_unit_test(no_sequence_of_calls_breaks_a_world)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
