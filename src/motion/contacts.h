/* Decides which near pairs are lasting contacts, for the solver, and not impacts. */
#pragma once

#include "motion/motion.h"

/* Starts a slice with no contacts. False if there is no memory. */
bool reset_contacts(Motion *motion);

/* Adds a contact between two balls if it will last. */
void try_contact(Motion *motion, uint32_t a, uint32_t b);

/* Adds those of a ball with the edges and the walls. */
void try_wall_contacts(Motion *motion, uint32_t row);

/* Whether two balls have a lasting contact in this slice, or had one when they fell asleep. */
bool in_contact(const Motion *motion, uint32_t a, uint32_t b);

/* Forgets the forces of contacts that have ended, once they have piled up. */
void tidy_contacts(Motion *motion);
