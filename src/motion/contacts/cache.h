/* The lasting contacts, as one slice leaves them for the next. Their forces warm start the solver. */
#pragma once

#include "base/pair_map.h"
#include "geometry/supports.h"
#include "motion/slice.h"

/* A contact between two balls. */
typedef struct PairContact {
  PairKey key;         /* their ids, the lower first */
  uint32_t constraint; /* its place in the solver, or NONE */
  bool live;           /* One that has ended stays in the map until the map is next filtered. */
  bool pressed;        /* It bore a load at some time in the last slice. */
  Vec force;           /* on the second ball */
  double torque;       /* of rolling resistance, on the second ball */
} PairContact;

/* What one wall did to a ball in a substep, for each unit of the ball's mass. */
typedef struct WallImpulse {
  double normal, tangent; /* px/s */
  double rolling;         /* rad/s */
} WallImpulse;

/* A contact with a wall is known by its normal, so it carries on from one segment or tile to the next. */
typedef struct WallContact {
  Vec normal;
  WallImpulse impulse;
  bool pressed;
} WallContact;

/* All of one ball's contacts with walls. */
typedef struct WallContacts {
  PairKey key; /* the ball's id, and 0 */
  uint32_t count;
  double substep;    /* s: how long the impulses acted for */
  Vec normal_change; /* px/s: the sum of the normal impulses */
  WallContact items[MAX_SUPPORTS];
} WallContacts;

typedef struct ContactCache {
  PairMap pairs, walls;
  bool stale; /* A body was moved or removed, so even the contacts of sleepers must be looked at. */
} ContactCache;

ContactCache contact_cache_create(void);
void contact_cache_free(ContactCache *cache);

/* Between slices: puts the contacts in the order of the rows, for speed. Without memory it does nothing. */
void sort_contacts(ContactCache *cache, const Bodies *bodies, Heap *scratch);

INLINE PairContact *pair_contacts(const ContactCache *cache) { return pair_map_at(&cache->pairs, 0); }

INLINE PairKey key_of_pair(const Bodies *bodies, uint32_t a, uint32_t b) {
  carom_id first = bodies->ids[a];
  carom_id second = bodies->ids[b];
  return first < second ? (PairKey){first, second} : (PairKey){second, first};
}

/* Null if the balls are not in lasting contact. */
INLINE PairContact *find_pair_contact(const ContactCache *cache, const Bodies *bodies, uint32_t a,
                                      uint32_t b) {
  PairContact *contact = pair_map_find(&cache->pairs, key_of_pair(bodies, a, b));
  return contact && contact->live ? contact : NULL;
}

/* Null if the ball leans on no wall. */
INLINE WallContacts *find_wall_contacts(const ContactCache *cache, const Bodies *bodies, uint32_t row) {
  WallContacts *contacts = pair_map_find(&cache->walls, (PairKey){bodies->ids[row], 0});
  return contacts && contacts->count ? contacts : NULL;
}
