/* The intrinsics of @plyforge/machine, and the front end's own, with the widest vectors that the machine has. */

#define AT(type, address) ((type *)((char *)m + (uint32_t)(address)))

#if defined(__AVX512BW__)
#define VECTOR_BYTES 64
#define X86(name) _mm512_##name
#define RAW __m512i
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#define X86(name) _mm256_##name
#define RAW __m256i
#else
#define VECTOR_BYTES 16
#endif
#ifdef X86
#include <immintrin.h>
#endif

typedef uint16_t Shorts __attribute__((vector_size(VECTOR_BYTES), aligned(2), may_alias));
typedef uint32_t Ints __attribute__((vector_size(VECTOR_BYTES), aligned(4), may_alias));
typedef int32_t Quad __attribute__((vector_size(16), aligned(4), may_alias));

#define quadOf(a, b, c, d) ((Quad){a, b, c, d})
#define laneOf(quad, lane) (quad)[lane]
#ifdef __clang__
#define shuffle __builtin_shufflevector
#else
#define shuffle(a, b, ...) __builtin_shuffle(a, b, (Quad){__VA_ARGS__})
#endif
static inline Quad spread(int32_t x) { return quadOf(x, x, x, x); }
static inline Quad addQuads(Quad a, Quad b) { return a + b; }
static inline Quad subtractQuads(Quad a, Quad b) { return a - b; }
static inline Quad andQuads(Quad a, Quad b) { return a & b; }
static inline Quad orQuads(Quad a, Quad b) { return a | b; }
static inline Quad whereGreater(Quad a, Quad b) { return a > b; }
#ifdef X86
static inline Quad minQuads(Quad a, Quad b) { return (Quad)_mm_min_epi32((__m128i)a, (__m128i)b); }
static inline Quad maxQuads(Quad a, Quad b) { return (Quad)_mm_max_epi32((__m128i)a, (__m128i)b); }
#else
static inline Quad minQuads(Quad a, Quad b) { return a ^ ((a ^ b) & (a > b)); }
static inline Quad maxQuads(Quad a, Quad b) { return b ^ ((a ^ b) & (a > b)); }
#endif

static inline int32_t clz(int32_t x) { return x == 0 ? 32 : __builtin_clz(x); }

/* Of a number too large for 64 bits, the multiples of 2^32 are taken away first. From 2^84 there is nothing else. */
static inline int32_t toInt(double x) {
  if (__builtin_fabs(x) < 0x1p63) return (int32_t)(int64_t)x;
  return __builtin_fabs(x) < 0x1p84 ? (int32_t)(int64_t)(x - (double)(int64_t)(x * 0x1p-32) * 0x1p32) : 0;
}

static inline void clearBytes(Memory *m, int32_t to, int32_t count) {
  if (count > 0) memset(AT(char, to), 0, count);
}

static inline void copyBytes(Memory *m, int32_t to, int32_t from, int32_t count) {
  memmove(AT(char, to), AT(char, from), count);
}

static inline int32_t multiplyHigh(Memory *m, int32_t a, int32_t b) { return (uint64_t)(uint32_t)a * (uint32_t)b >> 32; }

static inline void fetchShared(Memory *m, int32_t target, int32_t at) {
  memcpy(AT(int32_t, target), m->host.shared + at, 8 * sizeof(int32_t));
}

static inline void putShared(Memory *m, int32_t at, int32_t a, int32_t b, int32_t c, int32_t d) {
  const int32_t words[4] = {a, b, c, d};
  memcpy(m->host.shared + at, words, sizeof words);
}

static inline int32_t peekShared(Memory *m, int32_t half) { return ((uint16_t *)m->host.shared)[half]; }

static inline void pokeShared(Memory *m, int32_t half, int32_t value) { ((uint16_t *)m->host.shared)[half] = value; }

static inline void prefetchShared(Memory *m, int32_t at) { __builtin_prefetch(m->host.shared + at); }

#define ROW(index) (*(Shorts *)(AT(int16_t, table) + (index) + at))

static inline void combineRows(Memory *m, int32_t table, int32_t to, int32_t from, int32_t plus1, int32_t plus2,
                               int32_t minus1, int32_t minus2, int32_t length) {
  for (intptr_t at = 0; at < length; at += VECTOR_BYTES / 2)
    ROW(to) = ROW(from) + ROW(plus1) + ROW(plus2) - ROW(minus1) - ROW(minus2);
}

static inline void addRows(Memory *m, int32_t table, int32_t to, int32_t from, int32_t list, int32_t start, int32_t end,
                           int32_t length) {
  enum { SHORTS = VECTOR_BYTES / 2, VECTORS = 32 / SHORTS };
  for (intptr_t at = 0; at < length; at += VECTORS * SHORTS) {
    Shorts sums[VECTORS];
    for (int k = 0; k < VECTORS; k++) sums[k] = (&ROW(from))[k];
    for (intptr_t i = start; i < end; i++)
      for (int k = 0; k < VECTORS; k++) sums[k] += (&ROW(AT(int32_t, list)[i] * length))[k];
    for (int k = 0; k < VECTORS; k++) (&ROW(to))[k] = sums[k];
  }
}

static inline int32_t dotOfSquares(Memory *m, int32_t table, int32_t values, int32_t weights, int32_t length) {
  uint32_t total = 0;
#ifdef X86
  Ints sum = {0};
  for (intptr_t at = 0; at < length; at += VECTOR_BYTES / 2) {
    const RAW value = X86(min_epi16)(X86(max_epi16)((RAW)ROW(values), X86(set1_epi16)(0)), X86(set1_epi16)(1024));
    /* The product is shifted right by 15 and rounded, so one factor makes up the difference to 11. */
    sum += (Ints)X86(madd_epi16)(X86(mulhrs_epi16)(value, X86(slli_epi16)(value, 4)), (RAW)ROW(weights));
  }
  for (int lane = 0; lane < VECTOR_BYTES / 4; lane++) total += sum[lane];
#else
  const int16_t *rows = AT(int16_t, table);
  for (intptr_t at = 0; at < length; at++) {
    const int32_t value = rows[values + at] < 0 ? 0 : rows[values + at] > 1024 ? 1024 : rows[values + at];
    total += ((value * value + 1024) >> 11) * rows[weights + at];
  }
#endif
  return total;
}
