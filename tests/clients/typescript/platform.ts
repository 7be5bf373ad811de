// What the guide in docs/mobile.md expects of an app.
export const SERVER = process.env.SERVER as string;

const kept = new Map<string, string>();

export const store = {
  get: async (name: string) => kept.get(name),
  set: async (name: string, value: string) => void kept.set(name, value),
  remove: async (name: string) => void kept.delete(name),
};
