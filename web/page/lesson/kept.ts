import { type Signal, signal } from "@preact/signals";

/** Storage throws where it is forbidden or full, and then a value lasts only until a reload. */
function ifAllowed<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** A signal that outlives a reload of its tab. */
export function kept<Value>(name: string, first: Value): Signal<Value> {
  const key = `eerlab.lesson.${name}`;
  const stored = ifAllowed((storage) => storage.getItem(key));
  const state = signal(stored ? (JSON.parse(stored) as Value) : first);
  state.subscribe((value) => ifAllowed((storage) => storage.setItem(key, JSON.stringify(value))));
  return state;
}
