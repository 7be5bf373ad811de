/* The evaluation, in floating point. piepmatz_engine/bots/features.py lists the same rows in the same order. */
#ifndef WIDE
#define WIDE 32 /* units for each species */
#endif
enum { TABLE = 32 /* units for the table */, ROW_WIDTH = WIDE + TABLE };
enum { CLOCKS = 4 * PLAYERS + 9, STAGES = 5, SHAPES = 74 };
enum {
    F_BIRD = 0, F_SEX = F_BIRD + 6 * (PLACES - 1), F_CLOCK = F_SEX + PLACES - 1, F_STAGE = F_CLOCK + CLOCKS,
    F_SHAPE = F_STAGE + STAGES, F_SEED = F_SHAPE + SHAPES, FEATURES = F_SEED + 4 * 5
};
enum { OPEN, BLIND, FINAL }; /* what was just done: anything face up, a draw from the deck, the last choice */

typedef float Weights[FEATURES][ROW_WIDTH];
typedef struct { float species[SPECIES][WIDE], table[TABLE]; } Sums;
typedef struct { uint8_t place[72]; short context[2 + PERCHES + 8], n; float seeds, value; } Seen;

static uint8_t shape_of[7][4096];
static int ground_key(int value) { return (int[]){0, 1, 8, 32, 128, 256, 512}[value]; }
static int list_shapes(int sitter, int room, int least, int key, int n) {
    shape_of[sitter][key] = n++;
    for (int v = least; v <= room; v++) n = list_shapes(sitter, room - v, v, key + ground_key(v), n);
    return n;
}
static void number_shapes(void) { for (int v = 1, n = 0; v <= 6; v++) n = list_shapes(v, v, 1, 0, n); }

static int clock_of(const Game *g, int seat) {
    int seeds = g->n_feed + g->seed_row.n - 4, birds = g->n_birds + g->row.n + g->hand[seat].n - 4;
    int turns = 12 * seeds < 7 * birds ? 12 * seeds / 10 : 7 * birds / 10;
    int step = g->last_round || seeds < 0 || birds < 0 ? 0 : 1;
    for (int i = 0; step && i < 10; i++) step += turns >= (int[]){1, 2, 4, 6, 8, 11, 15, 19, 24, 30}[i];
    return step < 4 ? step * PLAYERS + (seat - g->start + PLAYERS) % PLAYERS : 4 * PLAYERS + step - 4;
}

static float margin(const int *points, int seat) {
    float others = 0;
    for (int s = 0; s < PLAYERS; s++) others += s == seat ? 0 : points[s];
    return points[seat] - others / (PLAYERS - 1);
}

static void observe(const Game *g, int seat, int just, Seen *o) {
    int points[PLAYERS], owed = 4 - g->hand[seat].n;
    memcpy(o->place, g->place[seat], 72);
    o->context[0] = F_CLOCK + (just == FINAL ? CLOCKS - 1 : clock_of(g, seat));
    o->context[1] = F_STAGE + (just == FINAL ? 0 : just == BLIND ? 2 + owed : owed > 2 ? 2 : owed);
    o->n = 2;
    for (int p = 0; p < PERCHES && just != FINAL; p++) {
        int key = 0;
        for (int i = 1; i < g->perch[p].n; i++) key += ground_key(VALUE(g->perch[p].at[i]));
        o->context[o->n++] = F_SHAPE + shape_of[VALUE(g->perch[p].at[0])][key];
    }
    for (int i = 0; i < g->seed_row.n && just != FINAL; i++) {
        o->context[o->n++] = F_SEED + 5 * i + g->seed_row.at[i] - 1;
        if (g->pests.at[i]) o->context[o->n++] = F_SEED + 5 * i + g->pests.at[i] - 1;
    }
    for (int s = 0; s < PLAYERS; s++) points[s] = seed_points(g, s);
    o->seeds = margin(points, seat);
}

static inline void add(float *restrict to, const float *restrict row, float times, int n) {
    for (int i = 0; i < n; i++) to[i] += times * row[i];
}
static inline int sex_of(int bird) { return TABLETOP ? 0 : bird / 6 % 2 ? -1 : 1; }
static inline void add_bird(Weights w, Sums *sums, int bird, int place, float times) {
    if (place == UNSEEN) return;
    const float *row = w[F_BIRD + 6 * (place - 1) + bird % 6];
    add(sums->species[bird / 12], row, times, WIDE), add(sums->table, row + WIDE, times, TABLE);
    if (!TABLETOP) add(sums->species[bird / 12], w[F_SEX + place - 1], times * sex_of(bird), WIDE);
}
static void sum_birds(Weights w, const uint8_t *place, Sums *sums) {
    memset(sums, 0, sizeof *sums);
    for (int b = 0; b < BIRDS; b++) add_bird(w, sums, b, place[b], 1);
}

/* Completes `sums`, which holds the birds, and returns the margin that the seat may expect. */
static float output(Weights w, Sums *sums, const Seen *o) {
    float lanes[8] = {0}, *unit = (float *)sums, total = o->seeds;
    for (int s = 0; s < SPECIES; s++)
        for (int i = 0; i < WIDE; i++) sums->species[s][i] += w[o->context[0]][i] + w[o->context[1]][i];
    for (int i = 0; i < o->n; i++) add(sums->table, w[o->context[i]] + WIDE, 1, TABLE);
    for (int i = 0; i < SPECIES * WIDE + TABLE; i += 8)
        for (int j = 0; j < 8; j++) lanes[j] += unit[i + j] > 0 ? unit[i + j] : 0;
    for (int j = 0; j < 8; j++) total += j % 2 ? -lanes[j] : lanes[j];
    return total;
}

/* The sums before a decision, so that each option costs only the birds that it moves. */
typedef struct { float (*w)[ROW_WIDTH]; int seat; uint8_t place[72]; Sums sums; } Judge;

static void begin(Judge *j, Weights w, const Game *g, int seat) {
    j->w = w, j->seat = seat, memcpy(j->place, g->place[seat], 72), sum_birds(w, j->place, &j->sums);
}
static float judge(const Judge *j, const Game *g, int just, float guess, Seen *o) {
    Sums sums = j->sums;
    observe(g, j->seat, just, o);
    o->seeds += guess;
    for (int first = 0; first < 72; first += 8) {
        uint64_t before, after;
        memcpy(&before, j->place + first, 8), memcpy(&after, o->place + first, 8);
        for (uint64_t moved = before ^ after; moved;) {
            int i = __builtin_ctzll(moved) / 8, b = first + i;
            add_bird(j->w, &sums, b, j->place[b], -1), add_bird(j->w, &sums, b, o->place[b], 1);
            moved &= ~(255ull << 8 * i);
        }
    }
    return o->value = output(j->w, &sums, o);
}
