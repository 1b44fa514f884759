#include "bodies/state.h"

#include <stddef.h>

/* docs/motion.md lists this table. */
static const struct {
  BallState from, to;
} LEGAL_CHANGES[] = {
    {FLYING, TOUCHING}, /* An impact began a lasting contact, or it got a joint. */
    {TOUCHING, FLYING}, /* Nothing presses it any more, or it was thrown or moved. */
    {TOUCHING, JAMMED}, /* It was hit too often, or walls left it no way to go. */
    {JAMMED, TOUCHING}, /* The substep ended; or the slice did, if the work limit jammed it. */
    {FLYING, HELD},     /* It used up its share of the work. */
    {HELD, FLYING},     /* The slice ended. */
    {HELD, TOUCHING},   /* A moving wall reached it, and carries it. */
    {FLYING, ASLEEP},   /* It came to rest with nothing pulling it. */
    {TOUCHING, ASLEEP}, /* Its whole island came to rest. */
    {ASLEEP, TOUCHING}, /* It was woken, and may have contacts. */
    {ASLEEP, FLYING},   /* It was woken, and has none. */
};

bool is_legal_change(BallState from, BallState to) {
  for (size_t i = 0; i < sizeof LEGAL_CHANGES / sizeof *LEGAL_CHANGES; i++) {
    if (LEGAL_CHANGES[i].from == from && LEGAL_CHANGES[i].to == to) return true;
  }
  return false;
}
