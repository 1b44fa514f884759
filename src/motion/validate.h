/* What debug builds check as a slice runs: that the solver and the states agree, and the laws of motion. In
 * other builds these do nothing. change_state checks each change of state that a step makes. */
#pragma once

#include "motion/contacts/solver.h"

/* What the laws compare the end of a slice with. */
typedef struct Audit {
  double energy;
  double energy_scale;       /* The energy may rise by a small share of this. */
  bool is_driven;            /* Something may put energy in. */
  struct AuditedBall *balls; /* by row; null if there was no memory */
} Audit;

#ifdef CAROM_VALIDATE

/* Before any force acts. */
Audit audit_before(Slice *slice, const ContactCache *contacts);

/* After the stages that fill the solver, and after those that run it. */
void validate_solver(const Solver *solver);

/* Once all has been brought to the end of the slice. */
void audit_after(Audit *audit, Slice *slice, bool wall_jumped);

#else

#define audit_before(slice, contacts) ((Audit){0})
#define validate_solver(solver) ((void)0)
#define audit_after(audit, slice, wall_jumped) ((void)(audit))

#endif
