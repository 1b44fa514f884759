/* The id table gives out the ids of bodies and joints, and maps each id to an index in its owner's table.
 *
 * The low bits of an id are the index of its slot. The high bits are a generation, which counts the reuses of
 * that slot. A slot whose generations have run out is retired, so a stale id never comes back to life. */
#pragma once

#include "base/array.h"
#include "carom.h"

enum { SLOT_BITS = 21, SLOT_COUNT = 1 << SLOT_BITS, LAST_ID = INT32_MAX };

typedef struct Slot {
  /* In a free slot, this is the next id to give out. It is above LAST_ID in a retired one. */
  carom_id id;
  /* In a free slot, this is the index of the next free slot. */
  uint32_t index;
} Slot;

typedef struct IdTable {
  ARRAY(Slot) slots;
  /* This is the first free slot, or 0 if there is none. Slot 0 is never used, so that no id is 0. */
  uint32_t free_slot;
} IdTable;

/* Reserves room for `more` new ids. Returns CAROM_OVER_LIMIT or CAROM_OUT_OF_MEMORY if it cannot. */
carom_status ids_reserve(IdTable *table, uint32_t more);

/* Returns a new id that maps to `index`. Room must have been reserved. */
carom_id ids_take(IdTable *table, uint32_t index);
void ids_release(IdTable *table, carom_id id);

/* These three rebuild a table from a snapshot. This gives an empty table that many slots, none of which has
 * an id yet. Returns false if memory runs out. */
bool ids_prepare(IdTable *table, uint32_t count);

/* Makes an id the next to be given out, or retires its slot if it is above LAST_ID. Returns false if there is
 * no such slot, or if that has an id already. */
bool ids_offer(IdTable *table, carom_id id);

/* Reverses the order in which the free slots are used. */
void ids_reverse_spares(IdTable *table);

/* The id must be in use. */
INLINE Slot *slot_of(const IdTable *table, carom_id id) { return &table->slots.items[id % SLOT_COUNT]; }

/* Takes any number. The result may belong to another id, so the caller must check what it finds there. */
INLINE uint32_t likely_index(const IdTable *table, carom_id id) {
  return id % SLOT_COUNT < table->slots.count ? slot_of(table, id)->index : NONE;
}
