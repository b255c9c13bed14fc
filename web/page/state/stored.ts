import { type Signal, signal } from "@preact/signals";

/** Storage throws where it is forbidden or full, and then a value lasts only until a reload. */
function ifAllowed<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A signal that outlives a reload of its tab or, in local storage, the tab itself. */
export function stored<Value>(
  name: string,
  first: Value,
  storage: "sessionStorage" | "localStorage" = "sessionStorage",
): Signal<Value> {
  const key = `eerlab.${name}`;
  const text = ifAllowed(() => window[storage].getItem(key));
  const state = signal(text ? (JSON.parse(text) as Value) : first);
  state.subscribe((value) => ifAllowed(() => window[storage].setItem(key, JSON.stringify(value))));
  return state;
}
