#include "bodies/joint_table.h"

static uint32_t *list_of(const JointTable *joints, carom_id body) {
  return &joints->lists.items[body % SLOT_COUNT];
}

static uint32_t index_after(const Joint *joint, carom_id body) {
  return joint->fields.a == body ? joint->next_of_a : joint->next_of_b;
}

static uint32_t skip_removed(const JointTable *joints, uint32_t index, carom_id body) {
  while (index != NONE && !joints->all.items[index].id) index = index_after(&joints->all.items[index], body);
  return index;
}

/* Puts a joint at the head of a body's list, and returns the index of the joint that was there. */
static uint32_t push_front(JointTable *joints, carom_id body, uint32_t index) {
  if (!body) return NONE;
  uint32_t next = *list_of(joints, body);
  *list_of(joints, body) = index;
  return next;
}

static Joint *append(JointTable *joints, IdTable *ids, Joint joint) {
  uint32_t index = joints->all.count++;
  joint.next_of_a = push_front(joints, joint.fields.a, index);
  joint.next_of_b = push_front(joints, joint.fields.b, index);
  slot_of(ids, joint.id)->index = index;
  joints->all.items[index] = joint;
  return &joints->all.items[index];
}

bool joints_reserve(JointTable *joints, IdTable *ids) {
  if (joints->removed_count > joints->all.count / 2) joints_compact(joints, ids);
  if (!ARRAY_RESERVE(joints->all, joints->all.count + 1) || !ARRAY_RESERVE(joints->lists, ids->slots.count))
    return false;
  while (joints->lists.count < ids->slots.count) joints->lists.items[joints->lists.count++] = NONE;
  return true;
}

Joint *joints_insert(JointTable *joints, IdTable *ids, carom_id id, const carom_joint *fields) {
  return append(joints, ids, (Joint){.id = id, .fields = *fields, .constraint = NONE});
}

/* No list starts with a removed joint, so a body's list is empty as soon as it has no joints. */
static void trim_list(JointTable *joints, carom_id body) {
  if (body) *list_of(joints, body) = skip_removed(joints, *list_of(joints, body), body);
}

void joints_erase(JointTable *joints, Joint *joint) {
  joint->id = 0;
  joints->removed_count++;
  trim_list(joints, joint->fields.a);
  trim_list(joints, joint->fields.b);
}

void joints_compact(JointTable *joints, IdTable *ids) {
  if (!joints->removed_count) return;
  uint32_t count = joints->all.count;
  for (uint32_t i = 0; i < count; i++) {
    *list_of(joints, joints->all.items[i].fields.a) = NONE;
    *list_of(joints, joints->all.items[i].fields.b) = NONE;
  }
  joints->all.count = joints->removed_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    if (joints->all.items[i].id) append(joints, ids, joints->all.items[i]);
  }
}

void joints_free(JointTable *joints) {
  free(joints->all.items);
  free(joints->lists.items);
}

Joint *joints_find(const JointTable *joints, const IdTable *ids, carom_id id) {
  uint32_t index = likely_index(ids, id);
  return index < joints->all.count && joints->all.items[index].id == id ? &joints->all.items[index] : NULL;
}

static Joint *joint_at(const JointTable *joints, uint32_t index) {
  return index == NONE ? NULL : &joints->all.items[index];
}

Joint *first_joint(const JointTable *joints, carom_id body) {
  return body % SLOT_COUNT < joints->lists.count ? joint_at(joints, *list_of(joints, body)) : NULL;
}

Joint *next_joint(const JointTable *joints, const Joint *joint, carom_id body) {
  return joint_at(joints, skip_removed(joints, index_after(joint, body), body));
}

/* Such a rod is in both lists, so the search can stop at the end of the shorter one. */
bool rod_joins(const JointTable *joints, carom_id a, carom_id b) {
  const Joint *of_a = first_joint(joints, a);
  const Joint *of_b = first_joint(joints, b);
  for (; of_a && of_b; of_a = next_joint(joints, of_a, a), of_b = next_joint(joints, of_b, b)) {
    if (other_end(of_a, a) == b && is_rod(&of_a->fields)) return true;
    if (other_end(of_b, b) == a && is_rod(&of_b->fields)) return true;
  }
  return false;
}
