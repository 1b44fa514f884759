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

void ids_release(IdTable *table, carom_id id) {
  Slot *slot = slot_of(table, id);
  slot->id += SLOT_COUNT;
  if (slot->id > LAST_ID) return;
  slot->index = table->free_slot;
  table->free_slot = id % SLOT_COUNT;
}
