import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import type { paths } from "./generated/schema.js";
import { newKey } from "./keys.js";
import { type Fetch, RETRIES, type Retries, sendWithRetries } from "./retrying.js";

export interface ClientOptions {
  token?: string;
  retries?: Partial<Retries>;
  fetch?: Fetch;
}

/** openapi-fetch's client. Its `token` may be set later, after signing up. */
export type Client = FetchClient<paths> & { token: string | undefined; retries: Retries };

/** A client that gives each POST an idempotency key, and retries what may pass. */
export function createClient(baseUrl: string, options: ClientOptions = {}): Client {
  const send: Fetch = (request) => {
    if (client.token) request.headers.set("Authorization", `Bearer ${client.token}`);
    if (request.method === "POST" && !request.headers.has("Idempotency-Key")) {
      request.headers.set("Idempotency-Key", newKey());
    }
    return sendWithRetries(request, options.fetch ?? fetch, client.retries);
  };
  const client: Client = Object.assign(createFetchClient<paths>({ baseUrl, fetch: send }), {
    token: options.token,
    retries: { ...RETRIES, ...options.retries },
  });
  return client;
}
