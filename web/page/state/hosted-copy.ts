// Where links point. A copy that runs on one's own computer can point them at a hosted one.
import { computed } from "@preact/signals";
import { isLocalAddress, linkBase, publicAddress } from "./route.js";
import { stored } from "./stored.js";

export const isLocalCopy = isLocalAddress(publicAddress());
export const LONGEST_ADDRESS = 300;
export const typedAddress = stored("address", "", "localStorage");

/** The page at a typed address, if another device could open it. */
function reachable(typed: string): string | undefined {
  const address = typed.normalize("NFKC").trim().split(/[?#]/u)[0] ?? "";
  if (!/^https?:\/\/\S+$/iu.test(address) || !URL.canParse(address)) return undefined;
  return isLocalAddress(address) ? undefined : new URL(address).href;
}

/** A copy of the page that phones can open, if one is known. */
export const hostedAddress = computed(() => (isLocalCopy ? reachable(typedAddress.value) : publicAddress()));

export const baseOfLinks = () => hostedAddress.value ?? linkBase();
