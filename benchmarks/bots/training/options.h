/* Each decision's options, judged one move deep, and what choosing one does. */
typedef struct { uint8_t a, b, keep; Seen seen; } Option;

static void scare(const Judge *j, Game *g, int crows) {
    uint8_t birds[72];
    Seen o;
    while (crows--) {
        int n = scareable(g, birds), best = 0;
        float top = -1e9;
        for (int i = 0; i < n && n > 1; i++) {
            g->place[g->turn][birds[i]] = UNSEEN;
            if (judge(j, g, OPEN, 0, &o) > top) top = o.value, best = i;
            g->place[g->turn][birds[i]] = COLLECTION;
        }
        show(g, birds[best], UNSEEN);
    }
}

static int plays(const Judge *j, const Game *g, Option *out) {
    int n = 0, seat = g->turn;
    for (int a = 0; a < g->hand[seat].n; a++)
        for (int b = 0; b < PERCHES; b++) {
            Game after = *g;
            float guess = 0;
            int value = VALUE(g->hand[seat].at[a]), first = n;
            scare(j, &after, play(&after, a, b, &guess));
            for (int k = 0; k < after.hand[seat].n && lead(&g->perch[b]) + value <= 0; k++) {
                if (VALUE(after.hand[seat].at[k]) > value) continue;
                Game kept = after;
                collect(&kept, seat, pull(&kept.hand[seat], k));
                out[n].a = a, out[n].b = b, out[n].keep = k, judge(j, &kept, OPEN, 0, &out[n].seen), n++;
            }
            if (n == first) out[n].a = a, out[n].b = b, out[n].keep = NONE, judge(j, &after, OPEN, guess, &out[n].seen), n++;
        }
    return n;
}
static void make_play(const Judge *j, Game *g, const Option *o) {
    scare(j, g, play(g, o->a, o->b, 0));
    if (o->keep != NONE) collect(g, g->turn, pull(&g->hand[g->turn], o->keep));
}

static int must_draw(Game *g) {
    if (g->hand[g->turn].n < 4 && !g->row.n) g->last_round = 1;
    return g->hand[g->turn].n < 4 && g->row.n;
}
static int draws(const Judge *j, const Game *g, Option *out) {
    int n = 0;
    for (; n < g->row.n; n++) {
        Game after = *g;
        hold(&after, g->turn, pull(&after.row, n), 1);
        out[n].a = n, judge(j, &after, OPEN, 0, &out[n].seen);
    }
    if (g->n_birds) out[n].a = NONE, judge(j, g, BLIND, 0, &out[n].seen), n++;
    return n;
}
static void make_draw(Game *g, const Option *o) {
    if (o->a == NONE) { hold(g, g->turn, g->birds[--g->n_birds], 0); return; }
    hold(g, g->turn, pull(&g->row, o->a), 1);
    if (g->n_birds) push(&g->row, g->birds[--g->n_birds]), show(g, g->birds[g->n_birds], ROW);
}

static int finishes(const Judge *j, const Game *g, Option *out) {
    const Pile *hand = &g->hand[j->seat];
    int n = 0;
    for (int a = 0; a < hand->n; a++)
        for (int b = 0; b < a; b++, n++) {
            Game after = *g;
            uint8_t *place = after.place[j->seat];
            for (int i = 0; i < BIRDS; i++) if (place[i] < COLLECTION || place[i] == HAND) place[i] = UNSEEN;
            out[n].a = hand->at[a], out[n].b = hand->at[b];
            place[out[n].a] = place[out[n].b] = COLLECTION;
            judge(j, &after, FINAL, 0, &out[n].seen);
        }
    return n;
}

static int best_of(const Option *options, int n) {
    int best = 0;
    for (int i = 1; i < n; i++) if (options[i].seen.value > options[best].seen.value) best = i;
    return best;
}
