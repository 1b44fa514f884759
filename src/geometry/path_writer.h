/* A PathWriter collects path commands, and hands them to the caller of the API. Zero it to start one. */
#pragma once

#include "base/array.h"
#include "base/vec.h"

typedef struct PathWriter {
  ARRAY(double) commands;
  bool out_of_memory;
} PathWriter;

static inline void path_put(PathWriter *writer, double number) {
  if (!ARRAY_PUSH(writer->commands, number)) writer->out_of_memory = true;
}

static inline void path_put_command(PathWriter *writer, char letter, Vec point) {
  path_put(writer, letter);
  path_put(writer, point.x);
  path_put(writer, point.y);
}

static inline carom_status path_finish(const PathWriter *writer, carom_path *path) {
  if (writer->out_of_memory) {
    free(writer->commands.items);
    return CAROM_OUT_OF_MEMORY;
  }
  *path = (carom_path){writer->commands.count, writer->commands.items};
  return CAROM_OK;
}
