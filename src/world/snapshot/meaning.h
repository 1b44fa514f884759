/* A world's "meaning" is all that calls have put in it, and where its bodies are now. It does not depend on
 * how steps are solved. docs/snapshots.md gives its layout, which can change only with the format's version.
 */
#pragma once

#include "world/snapshot/archive.h"
#include "world/world.h"

/* A world that is read into must be new and empty. Whatever a call of the API can set is put in by that call,
 * which checks it. */
void transfer_meaning(Archive *archive, World *world);
