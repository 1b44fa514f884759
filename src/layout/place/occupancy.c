#include "layout/place/occupancy.h"

enum { LEAF_SIZE = 8, BISECTIONS = 24, WORK_OF_NODE = 2 };

/* A circle's box is padded by this share of its coordinates, so that rounding hides no conflict. */
#define PADDING 0x1p-48

#define EMPTY_LEAF ((OccupancyNode){.bound = EMPTY_BOX, .first_occupant = NONE})

void occupancy_clear(Occupancy *occupancy) { occupancy->occupants.count = occupancy->nodes.count = 0; }

void occupancy_free(Occupancy *occupancy) {
  free(occupancy->occupants.items);
  free(occupancy->nodes.items);
}

Box occupancy_bound(const Occupancy *occupancy) {
  return occupancy->nodes.count ? occupancy->nodes.items[0].bound : EMPTY_BOX;
}

INLINE Box box_around(Circle circle) {
  Vec at = centre(circle);
  Vec reach = add_scaled(both(circle.r), add(magnitudes(at), both(circle.r)), PADDING);
  return (Box){subtract(at, reach), add(at, reach)};
}

INLINE double along(Vec v, bool is_y) { return is_y ? v.y : v.x; }

INLINE Vec with_coordinate(Vec v, bool is_y, double value) {
  return is_y ? vec(v.x, value) : vec(value, v.y);
}

/* Returns the index of the child whose cell has the point. */
INLINE uint32_t child_at(const OccupancyNode *node, Vec point) {
  return node->children + (along(point, node->cuts_y) >= node->cut);
}

/* Returns the index of the first of two new leaves, or 0 if memory runs out. */
static uint32_t add_leaves(Occupancy *occupancy) {
  uint32_t first = occupancy->nodes.count;
  if (!job_allocated(occupancy->job, ARRAY_RESERVE(occupancy->nodes, first + 2))) return 0;
  occupancy->nodes.items[first] = occupancy->nodes.items[first + 1] = EMPTY_LEAF;
  occupancy->nodes.count += 2;
  return first;
}

/* Doubles the root's cell towards the point. Returns false if the cell has it already. */
static bool grow_towards(Occupancy *occupancy, Vec point) {
  Box *cell = &occupancy->cell;
  Vec beyond = highest(subtract(cell->low, point), subtract(point, cell->high));
  if (!(beyond.x > 0 || beyond.y > 0)) return false;
  uint32_t children = add_leaves(occupancy);
  if (!children) return false;

  bool is_y = beyond.y > beyond.x;
  bool is_before = along(point, is_y) < along(cell->low, is_y);
  Vec *side = is_before ? &cell->low : &cell->high;
  double cut = along(*side, is_y);
  double size = along(subtract(cell->high, cell->low), is_y);
  *side = with_coordinate(*side, is_y, is_before ? cut - size : cut + size);

  OccupancyNode *nodes = occupancy->nodes.items;
  nodes[children + is_before] = nodes[0];
  nodes[0] = (OccupancyNode){.bound = nodes[0].bound, .cut = cut, .cuts_y = is_y, .children = children};
  return true;
}

static void join_leaf(Occupancy *occupancy, OccupancyNode *leaf, uint32_t index) {
  Occupant *occupant = &occupancy->occupants.items[index];
  occupant->next = leaf->first_occupant;
  leaf->first_occupant = index;
  leaf->occupant_count++;
  leaf->bound = box_union(leaf->bound, box_around(occupant->circle));
}

static void split_leaf(Occupancy *occupancy, uint32_t leaf, Box cell) {
  /* This is 0 on an axis whose ends are neighbouring doubles, where no cut would part anything. */
  Vec middle = midpoint(cell.low, cell.high);
  Vec half = lowest(subtract(middle, cell.low), subtract(cell.high, middle));
  if (is_zero(half)) return;
  uint32_t children = add_leaves(occupancy);
  if (!children) return;
  OccupancyNode *node = &occupancy->nodes.items[leaf];
  node->cuts_y = half.y > half.x;
  node->cut = along(middle, node->cuts_y);
  node->children = children;
  for (uint32_t index = node->first_occupant; index != NONE;) {
    Occupant occupant = occupancy->occupants.items[index];
    join_leaf(occupancy, &occupancy->nodes.items[child_at(node, centre(occupant.circle))], index);
    index = occupant.next;
  }
}

/* No cut could part circles with the same centre, so the largest stands for them all. */
static bool merge_concentric(Occupancy *occupancy, const OccupancyNode *leaf, Circle circle) {
  Occupant *occupants = occupancy->occupants.items;
  for (uint32_t index = leaf->first_occupant; index != NONE; index = occupants[index].next) {
    Circle *other = &occupants[index].circle;
    if (other->x != circle.x || other->y != circle.y) continue;
    other->r = greater(other->r, circle.r);
    return true;
  }
  return false;
}

void occupancy_add(Occupancy *occupancy, Circle circle) {
  Job *job = occupancy->job;
  Vec at = centre(circle);
  if (!occupancy->nodes.count) {
    if (!job_allocated(job, ARRAY_PUSH(occupancy->nodes, EMPTY_LEAF))) return;
    occupancy->cell = box_around(circle_at(at, circle.r + job->gap > 0 ? circle.r + job->gap : 1));
  }
  while (grow_towards(occupancy, at)) continue;

  Box bound = box_around(circle);
  Box cell = occupancy->cell;
  uint32_t index = 0;
  for (;;) {
    job->work += WORK_OF_NODE;
    OccupancyNode *node = &occupancy->nodes.items[index];
    node->bound = box_union(node->bound, bound);
    if (!node->children) break;
    index = child_at(node, at);
    Vec *side = index == node->children ? &cell.high : &cell.low;
    *side = with_coordinate(*side, node->cuts_y, node->cut);
  }

  OccupancyNode *leaf = &occupancy->nodes.items[index];
  if (merge_concentric(occupancy, leaf, circle)) return;
  if (!job_allocated(job, ARRAY_PUSH(occupancy->occupants, (Occupant){.circle = circle}))) return;
  join_leaf(occupancy, leaf, occupancy->occupants.count - 1);
  if (leaf->occupant_count > LEAF_SIZE) split_leaf(occupancy, index, cell);
}

static double clearance_below(const Occupancy *occupancy, uint32_t index, Vec point, double clearance) {
  const OccupancyNode *node = &occupancy->nodes.items[index];
  occupancy->job->work += WORK_OF_NODE;
  if (box_gap_squared(node->bound, box_of_point(point)) > square(greater(clearance, 0))) return clearance;
  if (node->children) {
    uint32_t near = child_at(node, point);
    uint32_t far = 2 * node->children + 1 - near;
    return clearance_below(occupancy, far, point, clearance_below(occupancy, near, point, clearance));
  }
  const Occupant *occupants = occupancy->occupants.items;
  for (uint32_t i = node->first_occupant; i != NONE; i = occupants[i].next) {
    clearance = lesser(clearance, distance(point, centre(occupants[i].circle)) - occupants[i].circle.r);
  }
  occupancy->job->work += node->occupant_count;
  return clearance;
}

double occupancy_clearance(const Occupancy *occupancy, Vec point, double limit) {
  return occupancy->nodes.count ? clearance_below(occupancy, 0, point, limit) : limit;
}

INLINE bool boxes_meet(const Box *a, const Box *b) {
  Vec apart = highest(subtract(a->low, b->high), subtract(b->low, a->high));
  return (apart.x <= 0) & (apart.y <= 0);
}

typedef struct Query {
  Circle circle;
  /* This encloses the circle and its gap. */
  Box reach;
  /* An occupant with this centre does not block. */
  Vec ignored;
} Query;

static const Circle *blocker_below(const Occupancy *occupancy, uint32_t index, const Query *query) {
  const OccupancyNode *nodes = occupancy->nodes.items;
  Job *job = occupancy->job;
  while (nodes[index].children) {
    job->work += WORK_OF_NODE;
    uint32_t first = nodes[index].children;
    bool meets_first = boxes_meet(&nodes[first].bound, &query->reach);
    bool meets_second = boxes_meet(&nodes[first + 1].bound, &query->reach);
    if (!meets_first && !meets_second) return NULL;
    const Circle *blocker = meets_first && meets_second ? blocker_below(occupancy, first, query) : NULL;
    if (blocker) return blocker;
    index = first + meets_second;
  }
  job->work += nodes[index].occupant_count;
  const Occupant *occupants = occupancy->occupants.items;
  for (uint32_t i = nodes[index].first_occupant; i != NONE; i = occupants[i].next) {
    const Circle *other = &occupants[i].circle;
    if (distance(centre(query->circle), centre(*other)) >= query->circle.r + other->r + job->gap) continue;
    if (!is_zero(subtract(centre(*other), query->ignored))) return other;
  }
  return NULL;
}

static const Circle *find_blocker(const Occupancy *occupancy, Circle circle, Vec ignored) {
  Query query = {circle, box_around(circle_at(centre(circle), circle.r + occupancy->job->gap)), ignored};
  return occupancy->nodes.count ? blocker_below(occupancy, 0, &query) : NULL;
}

const Circle *occupancy_blocker(const Occupancy *occupancy, Circle circle) {
  return find_blocker(occupancy, circle, both(NEVER));
}

bool occupancy_admits_move(const Occupancy *occupancy, Circle placed, Vec to) {
  Job *job = occupancy->job;
  Circle moved = circle_at(to, placed.r);
  bool is_finite = fabs(to.x) < NEVER && fabs(to.y) < NEVER;
  return is_finite && !find_blocker(occupancy, moved, centre(placed)) &&
         region_holds(&job->region, moved, &job->work);
}

bool occupancy_admits(const Occupancy *occupancy, Circle circle) {
  return occupancy_admits_move(occupancy, circle_at(both(NEVER), circle.r), centre(circle));
}

Vec occupancy_slide(const Occupancy *occupancy, Circle circle, Vec goal) {
  Vec reached = centre(circle);
  for (int i = 0; i < BISECTIONS; i++) {
    Vec halfway = midpoint(reached, goal);
    if (occupancy_admits_move(occupancy, circle, halfway)) {
      reached = halfway;
    } else {
      goal = halfway;
    }
  }
  return reached;
}

bool occupancy_try_add(Occupancy *occupancy, Circle circle) {
  if (!occupancy_admits(occupancy, circle)) return false;
  occupancy_add(occupancy, circle);
  return true;
}
