/* Writes links as SVG path data. */
#pragma once

#include "base/array.h"
#include "base/vec.h"

/* A Dot is the end of a link, rounded to the whole units of the path data. */
typedef struct Dot {
  int32_t x, y;
  /* The paths of the tile that it lies in start at this index. */
  uint32_t first_path;
} Dot;

/* This holds the text of the last call, and scratch memory. */
typedef struct LinkPaths {
  ARRAY(char) text;
  ARRAY(Dot) dots;
  ARRAY(uint32_t) next_link;
} LinkPaths;

/* These have the same meanings as in carom_world_link_paths. `size` is that of the world. */
typedef struct PathPlan {
  Vec size;
  double distance, unit;
  uint32_t bands, tiles;
} PathPlan;

/* A link's `a` and `b` are indices into `ends`. Returns false if memory runs out. */
bool write_link_paths(LinkPaths *paths, const PathPlan *plan, const carom_links *links, const Circle *ends,
                      uint32_t end_count);
void link_paths_free(LinkPaths *paths);
