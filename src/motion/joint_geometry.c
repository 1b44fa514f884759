#include "motion/joint_geometry.h"

#include "motion/tolerances.h"

JointEnds ends_of(const Bodies *bodies, const carom_joint *joint) {
  uint32_t a = bodies_find(bodies, joint->a);
  uint32_t b = bodies_find(bodies, joint->b);
  if (b == NONE || bodies->flags[b] & KINEMATIC) return (JointEnds){a, b, false};
  return bodies->flags[a] & KINEMATIC ? (JointEnds){b, a, false} : (JointEnds){a, b, true};
}

double span_of(const Bodies *bodies, const carom_joint *joint) {
  JointEnds ends = ends_of(bodies, joint);
  Vec offset = subtract(position_of(bodies, ends.ball), end_position(bodies, joint, ends.other));
  return length(multiply(offset, axes_of(joint)));
}

double stretch_of(const Bodies *bodies, const carom_joint *joint) {
  double stretch = span_of(bodies, joint) - joint->length;
  return joint->rope ? positive_part(stretch) : stretch;
}

double size_of(const Bodies *bodies, const carom_joint *joint, JointEnds ends) {
  double r = bodies->r[ends.ball];
  return greater(joint->length, ends.is_between_balls ? lesser(r, bodies->r[ends.other]) : r);
}

bool is_overstretched(const Bodies *bodies, const carom_joint *joint) {
  if (is_spring(joint)) return false;
  return fabs(stretch_of(bodies, joint)) > MAX_STRETCH * size_of(bodies, joint, ends_of(bodies, joint));
}

bool has_overstretched_joint(const Bodies *bodies, uint32_t row) {
  if (!(bodies->flags[row] & JOINTED)) return false;
  FOR_EACH_JOINT (joint, &bodies->joints, bodies->ids[row]) {
    if (is_overstretched(bodies, &joint->fields)) return true;
  }
  return false;
}

static double inverse_mass_of(const Bodies *bodies, carom_id id) {
  uint32_t row = bodies_find(bodies, id);
  return row == NONE || is_immovable(bodies->traits[row]) ? 0 : 1 / mass_of(bodies, row);
}

double sprung_mass(const Bodies *bodies, const carom_joint *joint) {
  double inverse = inverse_mass_of(bodies, joint->a) + inverse_mass_of(bodies, joint->b);
  return inverse > 0 ? 1 / inverse : 0;
}

double energy_in_joints(const Bodies *bodies) {
  double energy = 0;
  for (uint32_t i = 0; i < bodies->joints.all.count; i++) {
    const carom_joint *joint = &bodies->joints.all.items[i].fields;
    if (!bodies->joints.all.items[i].id || !is_spring(joint)) continue;
    energy += sprung_mass(bodies, joint) * square(2 * PI * joint->frequency * stretch_of(bodies, joint)) / 2;
  }
  return energy;
}

Vec pull_of_joints(const Bodies *bodies, uint32_t row) {
  Vec force = {0, 0};
  if (!(bodies->flags[row] & JOINTED)) return force;
  carom_id id = bodies->ids[row];
  FOR_EACH_JOINT (joint, &bodies->joints, id) {
    force = add_scaled(force, joint->force, joint->fields.a == id ? 1 : -1);
  }
  return scale(force, 1 / mass_of(bodies, row));
}

bool has_damped_spring(const Bodies *bodies, uint32_t row) {
  FOR_EACH_JOINT (joint, &bodies->joints, bodies->ids[row]) {
    if (is_spring(&joint->fields) && joint->fields.damping_ratio > 0) return true;
  }
  return false;
}
