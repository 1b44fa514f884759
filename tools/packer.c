/* Packs carom.wasm for the JavaScript bundles, or, without ENCODE, unpacks it in the page.
 *
 * Gzip does poorly on wasm, and worse on its base64. This is an arithmetic coder whose model follows the
 * instructions and mixes what several contexts have seen come next; it leaves half as many bytes. Both
 * directions are this one file, so they agree to the bit. An instance is used once. */
#include <stdbool.h>
#include <stdint.h>

enum {
  MAX_BYTES = 1 << 18,
  CONTEXTS = 6,
  OPCODES = 512,
  KINDS = OPCODES + 256, /* of byte: an immediate of each opcode, or the opcode that follows each */
  TABLE_BITS = 22,
  SCALE = 4096, /* chances are in 4096ths; log-odds run from -8 to 8 in as many steps */
  STEPS_PER_UNIT = SCALE / 16,
  COUNTS = 16,
  MIN_WIDTH = 1 << 23,
};

#define LEARNING_RATE (0.005F / SCALE)
#define FIRST_WEIGHT 0.22F

static uint8_t plain[MAX_BYTES], packed[MAX_BYTES];

/* ---- The coder ---- */

static uint32_t packed_size;
static uint32_t width; /* of the interval that the packed bytes, as one long fraction, lie in */

/* `chance` is that of a 1. `bit` is known only when encoding. */
static inline __attribute__((always_inline)) bool code_bit(uint32_t chance, bool bit) {
#ifdef ENCODE
  for (; width < MIN_WIDTH; width <<= 8) packed_size++;
  uint32_t split = width / SCALE * chance;
  for (uint32_t carry = bit ? 0 : split, at = packed_size; carry; carry >>= 8) {
    carry += packed[--at];
    packed[at] = (uint8_t)carry;
  }
#else
  static uint32_t place; /* of the fraction in the interval */
  for (; width < MIN_WIDTH; width <<= 8) place = place << 8 | packed[packed_size++];
  uint32_t split = width / SCALE * chance;
  bit = place < split;
  place -= bit ? 0 : split;
#endif
  width = bit ? split : width - split;
  return bit;
}

/* ---- The model ---- */

/* A chance less one half, above four bits that count the cell's uses; so 0 knows nothing. */
static int16_t cells[1 << TABLE_BITS];
static float weights[KINDS][CONTEXTS][COUNTS]; /* less FIRST_WEIGHT */
static float log_odds_of[SCALE];
static uint32_t chance_of[SCALE];
static int32_t rates[COUNTS]; /* in 65536ths */
static uint32_t contexts[CONTEXTS];

static void fill_tables(void) {
  float odds = 3.3546e-4F; /* exp(-8) */
  for (int step = 0, chance = 0; step < SCALE; step++) {
    chance_of[step] = (uint32_t)(SCALE * odds / (1 + odds));
    odds *= 1 + 1.0F / STEPS_PER_UNIT;
    while (chance <= (int)chance_of[step] && chance < SCALE)
      log_odds_of[chance++] = (float)step / STEPS_PER_UNIT - 8;
    rates[step % COUNTS] = 655360 / (step % COUNTS * 5 + 11);
  }
}

static __attribute__((noinline)) uint32_t code_byte(uint32_t byte, uint32_t kind) {
  uint32_t partial = 1; /* the bits so far, after a leading 1 */
  for (; partial < 256; byte <<= 1) {
    int16_t *cell[CONTEXTS];
    float *weight[CONTEXTS];
    float inputs[CONTEXTS];
    float log_odds = 8;
#pragma unroll
    for (int i = 0; i < CONTEXTS; i++) {
      cell[i] = &cells[contexts[i] ^ partial];
      weight[i] = &weights[kind][i][*cell[i] & (COUNTS - 1)];
      inputs[i] = log_odds_of[(*cell[i] >> 4) + SCALE / 2];
      log_odds += inputs[i] * (*weight[i] + FIRST_WEIGHT);
    }
    int step = (int)(log_odds * STEPS_PER_UNIT);
    uint32_t chance = chance_of[step < 0 ? 0 : (step < SCALE ? step : SCALE - 1)];
    bool bit = code_bit(chance, byte & 128);

    float error = (float)(bit * SCALE - (int)chance) * LEARNING_RATE;
    int target = bit * (SCALE - 2) - (SCALE / 2 - 1);
#pragma unroll
    for (int i = 0; i < CONTEXTS; i++) {
      int count = *cell[i] & (COUNTS - 1);
      *weight[i] += error * inputs[i];
      int change = (target - (*cell[i] >> 4)) * rates[count] >> 16;
      *cell[i] = (int16_t)(*cell[i] + change * COUNTS + (count < COUNTS - 1));
    }
    partial = 2 * partial + bit;
  }
  return partial & 255;
}

/* ---- The instructions ---- */

enum {
  BLOCK = 2,
  IF = 4,
  END = 11,
  BR = 12,
  BR_IF = 13,
  CALL = 16,
  LOCAL_GET = 0x20,
  F64_CONST = 0x44,
  SIMD = 0xFD
};

/* The LEB128 numbers that follow an opcode or, if negative, the plain bytes. SIMD opcodes count from 256.
 * A wrong answer, as outside the code section, only costs space. */
static int immediates_of(uint32_t opcode) {
  bool is_access = (opcode >= 0x28 && opcode < 0x3F) || (opcode >= 256 && opcode < 256 + 12);
  if (is_access) return 2;
  if (opcode == F64_CONST) return -8;
  if (opcode == 256 + 12 || opcode == 256 + 13) return -16;
  if (opcode >= 256) return (opcode > 256 + 20 && opcode < 256 + 35) || opcode >= 256 + 128;
  return (opcode >= BLOCK && opcode <= IF) || opcode == BR || opcode == BR_IF || opcode == CALL ||
         (opcode >= LOCAL_GET && opcode < 0x43) || opcode > 0xFB;
}

static uint32_t hash(uint32_t a, uint32_t b) { return ((a + b + 1) * 0x2F0B4C47U) ^ (a >> 15); }

#ifdef ENCODE
#define INPUT plain
#define OUTPUT packed
#else
#define INPUT packed
#define OUTPUT plain
#endif

__attribute__((export_name("input"))) uint8_t *input(void) { return INPUT; }

/* `size` is that of the plain bytes. Gives the output; packed bytes end where only zeros follow. */
__attribute__((export_name("run"))) uint8_t *run(uint32_t size) {
  uint32_t opcode = 0;
  uint32_t position = 0; /* in the instruction */
  int left = 0;
  uint32_t current = 0; /* hashes of instructions */
  uint32_t last = 0;
  uint32_t before_last = 0;
  uint32_t opcodes = 0; /* the last four */
  uint32_t depth = 0;
  uint32_t function = 0;

  fill_tables();
  width = 1;
  for (uint32_t at = 0; at < size; at++) {
    uint32_t histories[CONTEXTS] = {0,        opcodes & 65535,     opcodes, hash(last, before_last),
                                    function, hash(function, last)};
    for (uint32_t i = 0; i < CONTEXTS; i++)
      contexts[i] = hash(hash(histories[i], i << 24), current) >> (32 - TABLE_BITS);
    uint32_t byte = code_byte(plain[at], position ? opcode : OPCODES + (opcodes & 255));
    plain[at] = (uint8_t)byte;

    current = hash(current, byte);
    if (!position || (opcode == SIMD && position == 1)) {
      opcode = 256 * position + byte;
      left = immediates_of(opcode);
      function += opcode == END && !depth;
      depth += (uint32_t)((opcode >= BLOCK && opcode <= IF) - (opcode == END && depth));
    } else {
      left += left < 0 ? 1 : -(byte < 128);
    }
    position++;
    if (left) continue;
    opcodes = opcodes << 8 | (opcode & 255);
    before_last = last;
    last = current;
    current = position = 0;
  }
  return OUTPUT;
}
