/* The joints are stored in the order in which they were added, and each body has a linked list of its own
 * joints. Removing a joint only marks it, so that no removal has to search a list. */
#pragma once

#include "base/vec.h"
#include "bodies/ids.h"

typedef struct Joint {
  /* This is 0 once the joint has been removed. */
  carom_id id;
  /* The length is never CAROM_LENGTH_AS_NOW. */
  carom_joint fields;
  /* These are the indices of the next joints in the lists of `a` and of `b`, or NONE. */
  uint32_t next_of_a, next_of_b;

  /* This is the index of the joint's constraint in the solver, or NONE. */
  uint32_t constraint;
  /* This force acted on `a` at the end of the last slice. It warm starts the solver. */
  Vec force;
} Joint;

typedef struct JointTable {
  ARRAY(Joint) all;
  uint32_t removed_count;
  /* This gives the index of a body's first joint, or NONE, by the slot of the body's id. A list runs from the
   * newest joint to the oldest, so its order depends only on the order of `all`. */
  ARRAY(uint32_t) lists;
} JointTable;

INLINE bool is_spring(const carom_joint *joint) { return joint->frequency > 0; }
INLINE bool is_rod(const carom_joint *joint) { return !is_spring(joint) && !joint->rope; }

/* Returns 1 for each axis along which the joint measures its length, and 0 for one that it leaves free. */
INLINE Vec axes_of(const carom_joint *joint) {
  return joint->b ? (Vec){1, 1} : (Vec){!joint->free_x, !joint->free_y};
}

/* Returns the id of the joint's other body, or 0 if it is tied to a point. */
INLINE carom_id other_end(const Joint *joint, carom_id body) {
  return joint->fields.a == body ? joint->fields.b : joint->fields.a;
}

/* Reserves room for one more joint, which may move the others. Returns false if memory runs out. */
bool joints_reserve(JointTable *joints, IdTable *ids);

/* Stores a joint under an id that is in use. Room must have been reserved. */
Joint *joints_insert(JointTable *joints, IdTable *ids, carom_id id, const carom_joint *fields);

/* Takes a joint out of the table, but does not release its id. */
void joints_erase(JointTable *joints, Joint *joint);

/* Drops the joints that have been removed, and keeps the order of the others. */
void joints_compact(JointTable *joints, IdTable *ids);
void joints_free(JointTable *joints);

/* Returns null if there is no joint with that id. */
Joint *joints_find(const JointTable *joints, const IdTable *ids, carom_id id);

/* These iterate over the joints of one body, and return null at the end. */
Joint *first_joint(const JointTable *joints, carom_id body);
Joint *next_joint(const JointTable *joints, const Joint *joint, carom_id body);

#define FOR_EACH_JOINT(joint, joints, body)                                                                  \
  for (Joint * (joint) = first_joint(joints, body); joint; (joint) = next_joint(joints, joint, body))

/* Returns whether a rod joins two bodies. */
bool rod_joins(const JointTable *joints, carom_id a, carom_id b);
