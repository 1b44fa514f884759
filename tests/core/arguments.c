/* The C API refuses bad arguments with a status, and changes nothing. */
#include "support.h"

#define assert_refused(call) assert_int_equal(call, CAROM_BAD_ARGUMENT)

TEST(each_bad_body_field_is_refused) {
  carom_world *world = default_world();
  carom_body good = ball_at(0, 0, 5);
  carom_id id;
  assert_ok(carom_world_add(world, &good, &id));
  uint32_t before = hash_state(world);

  carom_body body;
  double *fields[] = {&body.x,        &body.y,    &body.r,           &body.vx,      &body.vy,
                      &body.angle,    &body.mass, &body.restitution, &body.damping, &body.gravity_scale,
                      &body.friction, &body.spin};
  const double values[] = {NAN, -INFINITY, 1e40, -2e9};
  for (size_t field = 0; field < sizeof fields / sizeof *fields; field++) {
    for (size_t value = 0; value < sizeof values / sizeof *values; value++) {
      body = good;
      *fields[field] = values[value];
      carom_id added;
      assert_refused(carom_world_add(world, &body, &added));
      assert_refused(carom_world_set(world, id, &body));
    }
  }
  assert_refused(carom_world_step(world, -1));
  assert_refused(carom_world_step(world, NAN));
  assert_int_equal(hash_state(world), before);
  carom_world_destroy(world);
}

TEST(each_bad_joint_field_is_refused) {
  carom_world *world = default_world();
  carom_body ball = ball_at(0, 0, 5);
  carom_joint good;
  carom_joint_defaults(&good);
  assert_ok(carom_world_add(world, &ball, &good.a));
  carom_id id;
  assert_ok(carom_world_add_joint(world, &good, &id));
  uint32_t before = hash_state(world);

  carom_joint joint;
  double *fields[] = {&joint.x, &joint.y, &joint.length, &joint.frequency, &joint.damping_ratio};
  const double values[] = {NAN, INFINITY, 1e40, -2e9};
  for (size_t field = 0; field < sizeof fields / sizeof *fields; field++) {
    for (size_t value = 0; value < sizeof values / sizeof *values; value++) {
      joint = good;
      *fields[field] = values[value];
      assert_refused(carom_world_add_joint(world, &joint, &(carom_id){0}));
      assert_refused(carom_world_set_joint(world, id, &joint));
    }
  }
  assert_refused(carom_world_set_joint(world, id, &(carom_joint){.a = good.a, .b = good.a}));
  assert_refused(
      carom_world_set_joint(world, id, &(carom_joint){.a = good.a, .free_x = true, .free_y = true}));
  assert_int_equal(carom_world_set_joint(world, id, &(carom_joint){.a = good.a, .b = id}), CAROM_BAD_ID);
  assert_int_equal(carom_world_remove_joint(world, good.a), CAROM_BAD_ID);
  assert_int_equal(carom_world_remove(world, id), CAROM_BAD_ID);
  assert_refused(carom_world_drag_to(world, good.a, &(carom_drag_target){0}));
  assert_refused(carom_world_drag_to(world, good.a, &(carom_drag_target){.angle = NAN, .has_angle = true}));
  assert_int_equal(hash_state(world), before);
  carom_world_destroy(world);
}

TEST(options_that_are_read_can_be_changed_and_given_back) {
  carom_world *world = default_world();
  carom_world_options options;
  assert_ok(carom_world_get_options(world, &options));
  options.edges = CAROM_EDGES_WRAP;
  options.top = CAROM_SIDE_OPEN;
  assert_ok(carom_world_configure(world, &options));
  assert_ok(carom_world_get_options(world, &options));
  assert_int_equal(options.edges, CAROM_EDGES_WRAP);
  assert_int_equal(options.top, CAROM_SIDE_OPEN);
  assert_int_equal(options.bottom, CAROM_SIDE_AS_EDGES);
  carom_world_destroy(world);
}

TEST(null_pointers_are_refused) {
  carom_world *world = default_world();
  carom_circle circle = {0, 0, 1};
  assert_refused(carom_relate(NULL, &circle, 0, &(carom_related){0}));
  assert_refused(carom_relate(&circle, &circle, 0, NULL));
  assert_refused(carom_intersections(&circle, NULL, &(carom_crossings){0}));
  assert_refused(carom_outline_relate(NULL, &circle, 0, &(carom_related){0}));
  assert_refused(carom_world_create(NULL, &world));
  assert_refused(carom_world_configure(world, NULL));
  assert_refused(carom_world_add(world, NULL, &(carom_id){0}));
  assert_refused(carom_world_spawn(world, NULL, &(carom_ids){0}));
  assert_refused(carom_world_step(NULL, STEP));
  assert_refused(carom_world_remove(NULL, 1));
  assert_refused(carom_world_links(world, 1, NULL, NULL));
  assert_refused(carom_world_link_paths(NULL, 1, NULL, 1, 1, 1, &(carom_text){0}));
  assert_refused(carom_outline_path(NULL, &(carom_path){0}));
  assert_refused(carom_outline_flattened(NULL, &(carom_path){0}));
  assert_refused(carom_world_tween_step(NULL, STEP));
  assert_refused(carom_world_tween_get(NULL, 0.5, 1, &(carom_body){0}));
  assert_refused(carom_world_tween_columns(world, 0.5, NULL));
  assert_refused(carom_world_query(world, NULL, &(carom_ids){0}));
  assert_refused(carom_world_cast(world, &circle, 1, 1, NULL));
  assert_refused(carom_world_cast_ignoring(world, &circle, 1, 1, NULL, 1, &(carom_cast_hit){0}));
  assert_refused(carom_world_events(world, NULL));
  assert_refused(carom_world_contacts(world, NULL));
  assert_refused(carom_world_contents(world, NULL));
  assert_refused(carom_world_block_links(world, NULL, 1));
  assert_refused(carom_world_add_joint(world, NULL, &(carom_id){0}));
  assert_refused(carom_world_get_joint(NULL, 1, &(carom_joint){0}));
  assert_refused(carom_world_set_joint(NULL, 1, &(carom_joint){0}));
  assert_refused(carom_world_remove_joint(NULL, 1));
  assert_refused(carom_world_get_options(world, NULL));
  assert_refused(carom_world_save(world, NULL));
  assert_refused(carom_world_restore(world, NULL, 1, NULL));
  assert_false(carom_world_has(NULL, 1));
  assert_false(carom_world_has_joint(NULL, 1));
  carom_world_destroy(NULL);
  carom_outline_release(NULL);
  carom_world_destroy(world);
}

TEST(a_bad_box_is_refused_only_if_it_is_used) {
  carom_world *world = default_world();
  const double boxes[][4] = {
      {NAN, 0, 9, 9}, {0, -2e9, 9, 9}, {0, 0, -1, 9}, {0, 0, 9, INFINITY}, {1e9, 0, 9, 9}};
  for (size_t i = 0; i < sizeof boxes / sizeof *boxes; i++) {
    const double *box = boxes[i];
    carom_spawn_options options = {1, 1, .count = 1, .has_box = true, box[0], box[1], box[2], box[3]};
    uint32_t before = hash_state(world);
    carom_ids spawned;
    assert_refused(carom_world_spawn(world, &options, &spawned));
    assert_int_equal(hash_state(world), before);
    options.has_box = false;
    assert_ok(carom_world_spawn(world, &options, &spawned));
    assert_int_equal(spawned.count, 1);
  }
  carom_world_destroy(world);
}

TEST(an_id_is_never_given_twice) {
  carom_world *world = default_world();
  carom_body body = ball_at(0, 0, 1);
  carom_id first;
  assert_ok(carom_world_add(world, &body, &first));
  assert_ok(carom_world_remove(world, first));
  for (int i = 0; i < 5000; i++) {
    carom_id id;
    assert_ok(carom_world_add(world, &body, &id));
    assert_in_range(id, 1, INT32_MAX);
    assert_int_equal(carom_world_remove(world, first), CAROM_BAD_ID);
    assert_ok(carom_world_remove(world, id));
  }
  assert_false(carom_world_has(world, 0));
  carom_world_destroy(world);
}

TEST(malformed_paths_are_refused) {
  carom_outline *outline = NULL;
  assert_refused(carom_outline_create((double[]){'M', 0, 0, 'L', 1}, 5, 0, &outline));
  assert_refused(carom_outline_create((double[]){'M', 0, 0, 'X', 1, 1}, 6, 0, &outline));
  assert_refused(carom_outline_create((double[]){'M', 0, 0, 'L', NAN, 1}, 6, 0, &outline));
  assert_refused(carom_outline_create((double[]){'M', 0, 0}, 3, 0, &outline));
  assert_refused(carom_outline_create((double[]){'M', 1e9, 0, 'h', 1e9}, 5, 0, &outline));
  const double circle[] = {'M', 0, 0, 'a', 1e6, 1e6, 0, 1, 1, 1, 0};
  assert_int_equal(carom_outline_create(circle, 11, 1e-9, &outline), CAROM_OVER_LIMIT);
  assert_null(outline);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_bad_body_field_is_refused),
      cmocka_unit_test(each_bad_joint_field_is_refused),
      cmocka_unit_test(options_that_are_read_can_be_changed_and_given_back),
      cmocka_unit_test(null_pointers_are_refused),
      cmocka_unit_test(a_bad_box_is_refused_only_if_it_is_used),
      cmocka_unit_test(an_id_is_never_given_twice),
      cmocka_unit_test(malformed_paths_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
