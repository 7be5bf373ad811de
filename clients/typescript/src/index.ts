export { type Client, type ClientOptions, createClient } from "./client.js";
export { follow } from "./following.js";
export type * from "./generated/schema.js";
export { newKey } from "./keys.js";
export { items } from "./paging.js";
export { ok, ProblemError } from "./problems.js";
export { mayPass, NetworkError, type Retries } from "./retrying.js";
