#include "bodies/ids.h"

carom_status ids_reserve(IdTable *table, uint32_t more) {
  uint32_t new_slots = more;
  for (uint32_t slot = table->free_slot; slot && new_slots; slot = table->slots.items[slot].index)
    new_slots--;
  if (table->slots.count + new_slots >= SLOT_COUNT) return CAROM_OVER_LIMIT;
  if (!ARRAY_RESERVE(table->slots, table->slots.count + new_slots + 1)) return CAROM_OUT_OF_MEMORY;
  if (!table->slots.count) table->slots.items[table->slots.count++] = (Slot){0, NONE};
  return CAROM_OK;
}

carom_id ids_take(IdTable *table, uint32_t index) {
  uint32_t slot = table->free_slot;
  if (slot) {
    table->free_slot = table->slots.items[slot].index;
  } else {
    slot = table->slots.count++;
    table->slots.items[slot].id = slot;
  }
  table->slots.items[slot].index = index;
  return table->slots.items[slot].id;
}

static void free_slot_as(IdTable *table, carom_id next_id) {
  Slot *slot = slot_of(table, next_id);
  slot->id = next_id;
  if (next_id > LAST_ID) return;
  slot->index = table->free_slot;
  table->free_slot = next_id % SLOT_COUNT;
}

void ids_release(IdTable *table, carom_id id) { free_slot_as(table, id + SLOT_COUNT); }

bool ids_prepare(IdTable *table, uint32_t count) {
  if (!ARRAY_RESERVE(table->slots, count + 1)) return false;
  while (table->slots.count <= count) table->slots.items[table->slots.count++] = (Slot){0, NONE};
  return true;
}

bool ids_offer(IdTable *table, carom_id id) {
  uint32_t slot = id % SLOT_COUNT;
  if (!slot || slot >= table->slots.count || slot_of(table, id)->id) return false;
  free_slot_as(table, id);
  return true;
}

void ids_reverse_spares(IdTable *table) {
  uint32_t reversed = 0;
  while (table->free_slot) {
    uint32_t slot = table->free_slot;
    table->free_slot = table->slots.items[slot].index;
    table->slots.items[slot].index = reversed;
    reversed = slot;
  }
  table->free_slot = reversed;
}
