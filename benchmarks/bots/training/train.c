/* Fits the evaluation by self-play: TD(lambda) on the final margin, with Adam.
 * Usage: train OUT GAMES FIRST_RATE LAST_RATE LAMBDA [START], where OUT and START hold raw floats. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "game.h"
#include "network.h"
#include "options.h"

enum { BATCH = 16 /* games */, EXPLORE = 25 /* one decision in so many is random */ };
typedef struct { Seen seen; float best; } Step;

static Weights weights, gradient, mean, square;
static float shared_mean[PLACES][ROW_WIDTH], shared_square[PLACES][ROW_WIDTH], lambda;
static Step steps[PLAYERS][200];
static int n_steps[PLAYERS];
static double loss, samples;

static const Option *pick(int seat, const Option *options, int n) {
    int best = best_of(options, n), chosen = below(EXPLORE) ? best : (int)below(n);
    steps[seat][n_steps[seat]++] = (Step){options[chosen].seen, options[best].seen.value};
    return &options[chosen];
}

static void learn(const Seen *o, float target) {
    Sums sums;
    sum_birds(weights, o->place, &sums);
    float error = target - output(weights, &sums, o), *unit = (float *)&sums;
    loss += error * error, samples++;
    for (int i = 0; i < SPECIES * WIDE + TABLE; i++) unit[i] = unit[i] > 0 ? (i % 2 ? -error : error) : 0;
    for (int b = 0; b < BIRDS; b++) {
        if (o->place[b] == UNSEEN) continue;
        float *row = gradient[F_BIRD + 6 * (o->place[b] - 1) + b % 6];
        add(row, sums.species[b / 12], 1, WIDE), add(row + WIDE, sums.table, 1, TABLE);
        if (!TABLETOP) add(gradient[F_SEX + o->place[b] - 1], sums.species[b / 12], sex_of(b), WIDE);
    }
    for (int s = 0; s < 2 * SPECIES; s++) add(gradient[o->context[s % 2]], sums.species[s / 2], 1, WIDE);
    for (int i = 0; i < o->n; i++) add(gradient[o->context[i]] + WIDE, sums.table, 1, TABLE);
}

static void self_play(void) {
    Game g = {0};
    Judge j;
    Option options[40], last[PLAYERS];
    uint8_t birds[72], feed[36];
    int total[PLAYERS];
    /* The same weights serve seats that remember what left the bird row, and seats that do not. */
    for (int s = 0; s < PLAYERS; s++) g.remembers[s] = below(2), n_steps[s] = 0;
    deal(&g, birds, feed);
    do {
        begin(&j, weights, &g, g.turn);
        make_play(&j, &g, pick(g.turn, options, plays(&j, &g, options)));
        while (must_draw(&g)) make_draw(&g, pick(g.turn, options, draws(&j, &g, options)));
    } while (!end_turn(&g));
    for (int s = 0; s < PLAYERS; s++) begin(&j, weights, &g, s), last[s] = *pick(s, options, finishes(&j, &g, options));
    for (int s = 0; s < PLAYERS; s++) collect(&g, s, last[s].a), collect(&g, s, last[s].b);
    score(&g, total);
    for (int s = 0; s < PLAYERS; s++) {
        float target = margin(total, s);
        for (Step *step = steps[s] + n_steps[s]; step-- > steps[s];) {
            learn(&step->seen, target);
            /* Building on the best option keeps the price of exploring out of earlier targets. */
            target = step->best + lambda * (target - step->seen.value);
        }
    }
}

static inline float adam(float slope, float *m, float *v) {
    *m += 0.1f * (slope - *m), *v += 0.002f * (slope * slope - *v);
    return *m / sqrtf(*v + 1);
}
static void update(float rate) {
    /* What holds for a place whatever the bird's value is learnt from all six values at once. */
    for (int p = 0; p < PLACES - 1; p++)
        for (int i = 0; i < ROW_WIDTH; i++) {
            float slope = 0;
            for (int v = 0; v < 6; v++) slope += gradient[F_BIRD + 6 * p + v][i];
            float step = rate * adam(slope, &shared_mean[p][i], &shared_square[p][i]);
            for (int v = 0; v < 6; v++) weights[F_BIRD + 6 * p + v][i] += step;
        }
    for (int f = 0; f < FEATURES; f++)
        for (int i = 0; i < ROW_WIDTH; i++) weights[f][i] += rate * adam(gradient[f][i], &mean[f][i], &square[f][i]);
    memset(gradient, 0, sizeof gradient);
}

static float noise(void) { return below(2001) / 1000.f - 1; }
static void initialise(void) {
    for (int p = 0; p < PLACES - 1; p++)
        for (int i = 0; i < WIDE; i++) {
            float shared = 0.5f * noise();
            for (int v = 0; v < 6; v++) weights[F_BIRD + 6 * p + v][i] = shared + 0.1f * noise();
            if (!TABLETOP) weights[F_SEX + p][i] = 0.2f * noise();
        }
    for (int f = 0; f < FEATURES; f++)
        for (int i = WIDE; i < ROW_WIDTH && (f < F_SEX || f >= F_CLOCK); i++) weights[f][i] = 0.15f * noise();
    /* Pairs of one value are slow to discover, so twelve units start out counting them. */
    for (int i = 0; i < 12 && TABLETOP; i++) {
        float worth = i % 2 ? 5.f / (PLAYERS - 1) : 5;
        for (int f = 0; f < F_SEX; f++) weights[f][i] = 0;
        weights[F_BIRD + 6 * (COLLECTION + i % 2 - 1) + i / 2][i] = worth;
        for (int c = 0; c < CLOCKS; c++) weights[F_CLOCK + c][i] = -0.8f * worth;
    }
}

int main(int argc, char **argv) {
    if (argc < 6) return fputs("usage: train OUT GAMES FIRST_RATE LAST_RATE LAMBDA [START]\n", stderr), 2;
    int games = atoi(argv[2]);
    float first = atof(argv[3]), last = atof(argv[4]);
    FILE *file;
    if (games < BATCH) return fprintf(stderr, "GAMES must be a number, at least %d\n", BATCH), 2;
    lambda = atof(argv[5]), chance = games;
    number_shapes(), initialise();
    if (argc > 6 && !((file = fopen(argv[6], "rb")) && fread(weights, sizeof weights, 1, file))) return perror(argv[6]), 1;
    for (int game = 1; game <= games; game++) {
        self_play();
        /* Adam's first steps are too long, so the rate starts from nothing. */
        if (game % BATCH == 0) update(fminf(1, game / 4000.f) * (first + (last - first) * game / games));
        if (game % (games / 5) == 0) printf("%d games, error %.3f\n", game, sqrt(loss / samples)), loss = samples = 0;
    }
    if (!((file = fopen(argv[1], "wb")) && fwrite(weights, sizeof weights, 1, file))) return perror(argv[1]), 1;
    return fclose(file);
}
