/* In debug builds, these functions check each slice as it runs: the solver must agree with the balls' states,
 * and the laws of motion must hold. In other builds they do nothing. Changes of state are checked separately,
 * by change_state. */
#pragma once

#include "motion/contacts/solver.h"

/* An Audit records the start of a slice, so that the end can be compared with it. */
typedef struct Audit {
  double energy;
  /* The energy may rise by a small fraction of this. */
  double energy_scale;
  /* Something may be adding energy. */
  bool is_driven;
  /* These are indexed by row. The pointer is null if memory ran out, or the slice is too extreme to check. */
  struct AuditedBall *balls;
} Audit;

/* In a debug build, a test that forges a world's state turns this off, and keeps only the checks of the
 * records. */
extern bool audits_laws;

#ifdef CAROM_VALIDATE

/* Call this before any force is applied. */
Audit audit_before(Slice *slice, const ContactCache *contacts);

/* Call this after the stages that fill the solver, and again after those that run it. */
void validate_solver(const Solver *solver);

/* Call this once every body has reached the end of the slice. */
void audit_after(Audit *audit, Slice *slice, bool wall_jumped);

#else

#define audit_before(slice, contacts) ((Audit){0})
#define validate_solver(solver) ((void)0)
#define audit_after(audit, slice, wall_jumped) ((void)(audit))

#endif
