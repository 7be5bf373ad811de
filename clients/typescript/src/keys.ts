/** An `Idempotency-Key`. It is no secret, so `Math.random` will do where `crypto` is missing, as in Hermes. */
export function newKey(): string {
  const part = () => Math.random().toString(36).slice(2);
  return globalThis.crypto?.randomUUID?.() ?? `${Date.now().toString(36)}-${part()}${part()}`;
}
