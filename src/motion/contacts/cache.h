/* The cache carries lasting contacts from one slice to the next. Their forces warm start the solver. */
#pragma once

#include "base/pair_map.h"
#include "geometry/supports.h"
#include "motion/slice.h"

/* A PairContact is a lasting contact between two balls. */
typedef struct PairContact {
  /* The key holds the balls' ids, with the lower one first. */
  PairKey key;
  /* This is the index of the contact's constraint in the solver, or NONE. */
  uint32_t constraint;
  /* This is false once the contact has ended. It then stays in the map until the map is next filtered. */
  bool live;
  /* A contact is "pressed" if it bore a load at some time in the last slice. */
  bool pressed;
  /* This force acts on the second ball. */
  Vec force;
  /* This torque comes from rolling resistance, and acts on the second ball. */
  double torque;
} PairContact;

/* These are the impulses that one wall applied to a ball in one substep, per unit of the ball's mass. */
typedef struct WallImpulse {
  double normal, tangent; /* px/s */
  double rolling;         /* rad/s */
} WallImpulse;

/* A contact with a wall is identified by its normal, so that it persists from one segment or tile to the
 * next. */
typedef struct WallContact {
  Vec normal;
  WallImpulse impulse;
  bool pressed;
} WallContact;

/* This holds all the contacts that one ball has with walls. */
typedef struct WallContacts {
  /* The key holds the ball's id and 0. */
  PairKey key;
  uint32_t count;
  /* This is how long the impulses acted for, in seconds. */
  double substep;
  /* This is the vector sum of the normal impulses, in px/s. */
  Vec normal_change;
  WallContact items[MAX_SUPPORTS];
} WallContacts;

/* A Lead is what was added to a ball's velocity at the end of the last slice. See stagger.h. */
typedef struct Lead {
  carom_id id;
  bool was_jointed;
  Vec velocity;
} Lead;

typedef struct ContactCache {
  PairMap pairs, walls;
  ARRAY(Lead) leads;
  /* The leads are for a substep of this many seconds. */
  double lead_substep;
  /* This is set when a body is moved or removed. The contacts of sleeping balls must then be checked too. */
  bool stale;
} ContactCache;

ContactCache contact_cache_create(void);
void contact_cache_free(ContactCache *cache);

/* Sorts the contacts between balls by row and interleaves them, which makes the solver faster. Call it
 * between slices. It does nothing if memory runs out. */
void sort_contacts(ContactCache *cache, const Bodies *bodies, Heap *scratch);

INLINE PairContact *pair_contacts(const ContactCache *cache) { return pair_map_at(&cache->pairs, 0); }

INLINE PairKey key_of_pair(const Bodies *bodies, uint32_t a, uint32_t b) {
  carom_id first = bodies->ids[a];
  carom_id second = bodies->ids[b];
  return first < second ? (PairKey){first, second} : (PairKey){second, first};
}

/* Returns null if the balls are not in lasting contact. */
INLINE PairContact *find_pair_contact(const ContactCache *cache, const Bodies *bodies, uint32_t a,
                                      uint32_t b) {
  PairContact *contact = pair_map_find(&cache->pairs, key_of_pair(bodies, a, b));
  return contact && contact->live ? contact : NULL;
}

/* Returns null if the ball has no lasting contact with a wall. */
INLINE WallContacts *find_wall_contacts(const ContactCache *cache, const Bodies *bodies, uint32_t row) {
  WallContacts *contacts = pair_map_find(&cache->walls, (PairKey){bodies->ids[row], 0});
  return contacts && contacts->count ? contacts : NULL;
}
