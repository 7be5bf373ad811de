/* The game, as far as training needs it. Compile with -DPLAYERS=2..4 and -DTABLETOP=0 or 1.
 * One liberty: a crow acts at the end of its chain, not in the middle. */
#include <stdint.h>
#include <string.h>

enum { SMALL = TABLETOP && PLAYERS == 2, SPECIES = 6 - SMALL, BIRDS = 12 * SPECIES };
enum { PERCHES = PLAYERS == 4 ? 3 : 2, CROW = 4, SQUIRREL = 5, NONE = 255 };
/* Where a seat believes a bird to be. Collections and hands are counted from that seat. */
enum { UNSEEN, ROW, GROUND, PERCH, COLLECTION = PERCH + 3, HAND = COLLECTION + PLAYERS, PLACES = HAND + PLAYERS };
#define VALUE(bird) ((bird) % 6 + 1)

typedef struct { uint8_t n, at[7]; } Pile;
typedef struct {
    uint8_t place[PLAYERS][72], remembers[PLAYERS], seeds[PLAYERS][4];
    Pile hand[PLAYERS], perch[PERCHES] /* the sitter, then the ground */, row, seed_row, pests;
    uint8_t *birds, *feed; /* the decks, drawn from their ends */
    int n_birds, n_feed, start, turn, last_round;
} Game;

static uint64_t chance = 1;
static uint32_t below(uint32_t n) {
    chance = chance * 6364136223846793005u + 1442695040888963407u;
    return (chance >> 32) * n >> 32;
}
static void shuffle(uint8_t *items, int n) {
    while (n > 1) { int j = below(n--); uint8_t t = items[n]; items[n] = items[j]; items[j] = t; }
}
static void push(Pile *p, int item) { p->at[p->n++] = item; }
static int pull(Pile *p, int i) {
    int item = p->at[i];
    for (p->n--; i < p->n; i++) p->at[i] = p->at[i + 1];
    return item;
}
static void show(Game *g, int bird, int place) { for (int s = 0; s < PLAYERS; s++) g->place[s][bird] = place; }
static void collect(Game *g, int seat, int bird) {
    for (int s = 0; s < PLAYERS; s++) g->place[s][bird] = COLLECTION + (seat - s + PLAYERS) % PLAYERS;
}
static void hold(Game *g, int seat, int bird, int openly) {
    push(&g->hand[seat], bird);
    for (int s = 0; s < PLAYERS; s++)
        g->place[s][bird] = s == seat || (openly && g->remembers[s]) ? HAND + (seat - s + PLAYERS) % PLAYERS : UNSEEN;
}
static int lead(const Pile *p) {
    int sum = -VALUE(p->at[0]);
    for (int i = 1; i < p->n; i++) sum += VALUE(p->at[i]);
    return sum;
}
static void show_sitter(Game *g, const Pile *p) { int gap = -lead(p); show(g, p->at[0], PERCH + (gap > 2) + (gap > 4)); }
static int seed_count(const Game *g, int s) { return g->seeds[s][1] + g->seeds[s][2] + g->seeds[s][3]; }
static int seed_points(const Game *g, int s) { return g->seeds[s][1] + 2 * g->seeds[s][2] + 3 * g->seeds[s][3]; }

static void deal(Game *g, uint8_t *birds, uint8_t *feed) {
    g->birds = birds, g->feed = feed;
    for (int v = 1; v <= 3; v++)
        for (int i = SMALL * (1 + (v == 2)); i < 10; i++) feed[g->n_feed++] = v;
    shuffle(feed, g->n_feed);
    while (g->seed_row.n < 4) push(&g->seed_row, feed[--g->n_feed]), push(&g->pests, 0);
    for (int i = SMALL; i < 6; i++) feed[g->n_feed++] = i < 3 ? CROW : SQUIRREL;
    shuffle(feed, g->n_feed);
    for (; g->n_birds < BIRDS; g->n_birds++) birds[g->n_birds] = g->n_birds;
    shuffle(birds, BIRDS);
    for (int p = 0; p < PERCHES; p++) push(&g->perch[p], birds[--g->n_birds]), show_sitter(g, &g->perch[p]);
    for (int i = 0; i < 4 * PLAYERS; i++) hold(g, i / 4, birds[--g->n_birds], 0);
    for (int i = 0; i < 3; i++) push(&g->row, birds[--g->n_birds]), show(g, g->row.at[i], ROW);
    g->turn = g->start = below(PLAYERS);
}

/* Plays a hand bird and returns the crows that it brings. With `guess`, no chance is used up:
 * what a blind card or a squirrel does on average is added there instead. */
static int play(Game *g, int index, int perch, float *guess) {
    int seat = g->turn, crows = 0, bird = pull(&g->hand[seat], index);
    Pile *p = &g->perch[perch];
    uint8_t queue[8];
    int n = p->n, ahead = lead(p) + VALUE(bird);
    memcpy(queue, p->at, n), queue[n++] = bird, show(g, bird, GROUND);
    while (ahead > 0) {
        int card = 0, pest = 0, best = 1;
        if (ahead <= g->seed_row.n) card = pull(&g->seed_row, ahead - 1), pest = pull(&g->pests, ahead - 1);
        else if (!g->n_feed) g->last_round = 1;
        else if (guess) g->n_feed--, *guess += 1;
        else if ((card = g->feed[--g->n_feed]) >= CROW) pest = card, card = 0;
        if (card) g->seeds[seat][card]++;
        collect(g, seat, queue[0]);
        crows += pest == CROW;
        int count = seed_count(g, seat), stolen = pest != SQUIRREL ? 0 : count < 2 ? count : 2;
        if (guess && stolen) *guess -= (float)stolen * seed_points(g, seat) / count;
        while (!guess && stolen--) {
            int k = below(count--), v = 1;
            while ((k -= g->seeds[seat][v]) >= 0) v++;
            g->seeds[seat][v]--;
        }
        for (int i = 2; i < n; i++) if (VALUE(queue[i]) > VALUE(queue[best])) best = i;
        ahead += VALUE(queue[0]) - 2 * VALUE(queue[best]);
        queue[0] = queue[best], memmove(queue + best, queue + best + 1, --n - best);
    }
    p->n = n, memcpy(p->at, queue, n), show_sitter(g, p);
    return crows;
}

/* Lists the birds that a crow may take from the player whose turn it is. */
static int scareable(const Game *g, uint8_t *birds) {
    int count[6] = {0}, most = 0, n = 0;
    const uint8_t *place = g->place[g->turn];
    for (int b = 0; b < BIRDS; b++) if (place[b] == COLLECTION && ++count[b / 12] > most) most++;
    for (int b = 0; b < BIRDS; b++) if (place[b] == COLLECTION && count[b / 12] == most) birds[n++] = b;
    return n;
}

/* Refills the seed row and passes the turn on. Returns whether the last round is over. */
static int end_turn(Game *g) {
    while (g->seed_row.n < 4) {
        if (!g->n_feed) { g->last_round = 1; break; }
        int card = g->feed[--g->n_feed], i = 0;
        if (card < CROW) { push(&g->seed_row, card), push(&g->pests, 0); continue; }
        while (i < g->pests.n && g->pests.at[i]) i++;
        if (i < g->pests.n) g->pests.at[i] = card;
    }
    g->turn = (g->turn + 1) % PLAYERS;
    return g->last_round && g->turn == g->start;
}

static void score(const Game *g, int *total) {
    for (int s = 0; s < PLAYERS; s++) total[s] = seed_points(g, s);
    for (int first = 0; first < BIRDS; first += 12) {
        int count[PLAYERS] = {0}, worth[PLAYERS] = {0}, most = 0;
        for (int s = 0; s < PLAYERS; s++) {
            int females = 0, males = 0, matched = 0;
            for (int v = 0; v < 6; v++) {
                int f = g->place[0][first + v] == COLLECTION + s, m = g->place[0][first + 6 + v] == COLLECTION + s;
                females += f, males += m, matched += f & m, worth[s] += (f + m) * (TABLETOP ? v / 2 + 1 : v + 1);
            }
            total[s] += 5 * (TABLETOP ? matched : females < males ? females : males);
            if ((count[s] = females + males) > most) most = count[s];
        }
        for (int s = 0; s < PLAYERS; s++) total[s] += count[s] == most ? worth[s] : 0;
    }
}
