/* A snapshot stores each outline once, however many bodies share it. It stores the flattened path, so that
 * the shape stays the same when a later version flattens curves differently. */
#pragma once

#include "base/pair_map.h"
#include "bodies/bodies.h"
#include "world/snapshot/archive.h"

/* This is a map whose keys are the outlines' addresses, in the order of their numbers. While reading, it
 * holds a reference to each. */
typedef PairMap OutlineList;

/* Transfers the bodies' outlines, and makes the list. */
void transfer_outlines(Archive *archive, OutlineList *list, const Bodies *bodies);

/* Transfers a reference to one of the list's outlines, or to none. */
void transfer_outline_reference(Archive *archive, const OutlineList *list, Outline **outline);

void outline_list_free(OutlineList *list, const Archive *archive);
