import type { Client } from "./client.js";
import type { EventPage, GameEvent } from "./generated/schema.js";
import { ok, ProblemError } from "./problems.js";
import { mayPass, pause } from "./retrying.js";

// Less than the half minute after which many proxies and mobile networks drop a silent connection.
const WAIT_SECONDS = 25;

/**
 * A game's events after the version `after`, each once and in order, until the game is over or `signal`
 * aborts. It outlasts any outage, but not a refusal. It polls, as React Native cannot read a stream.
 */
export async function* follow(
  client: Client,
  gameId: string,
  { after = 0, signal }: { after?: number; signal?: AbortSignal } = {},
): AsyncGenerator<GameEvent, void> {
  const wait = Math.min(WAIT_SECONDS, client.retries.timeout / 2);
  while (!signal?.aborted) {
    let page: EventPage;
    try {
      const params = { path: { game_id: gameId }, query: { after, wait } };
      page = await ok(client.GET("/v1/games/{game_id}/events", { params, signal }));
    } catch (error) {
      if (!signal?.aborted && !mayPass(error)) throw error;
      const asked = error instanceof ProblemError ? (error.retryAfter ?? 0) : 0;
      await pause(client.retries, client.retries.attempts, asked, signal).catch(() => {});
      continue;
    }
    for (const event of page.items) {
      if (signal?.aborted) return;
      after = event.version;
      yield event;
    }
    if (page.is_over && after >= page.version) return;
  }
}
