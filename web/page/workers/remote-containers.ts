// The analysis worker's side of the container worker.
import { proxy, releaseProxy, type Remote, transfer, wrap } from "comlink";
import type { OpenContainer } from "../../engine/input/members.js";
import type { Chunks, OnRead } from "../../engine/input/source.js";
import type { ContainerWorker } from "./container-worker.js";

async function* chunksOf(worker: Remote<ContainerWorker>, id: number, onRead: OnRead): Chunks {
  const reader = await worker.read(id);
  let heard = 0;
  let spent = new ArrayBuffer(0);
  let coming = reader.next(spent);
  try {
    for (let step = await coming; step; step = await coming) {
      // The next chunk is unpacked while the core reads this one.
      coming = reader.next(transfer(spent, [spent]));
      spent = step.chunk.buffer;
      onRead(step.progress - heard);
      heard = step.progress;
      yield step.chunk;
    }
  } finally {
    await coming.catch(() => undefined);
    await reader.stop();
    reader[releaseProxy]();
  }
}

/**
 * `connect` has the page start the worker, and is called at most once. Each reading gets an opener of its own, and
 * a way to free what that unpacked.
 */
export function remoteContainers(connect: () => Promise<MessagePort>) {
  let port: Promise<MessagePort> | undefined;
  let worker: Remote<ContainerWorker> | undefined;
  return (): { openContainer: OpenContainer; release: () => void } => {
    const ids: number[] = [];
    return {
      async openContainer(parts, choices) {
        const endpoint = await (port ??= connect());
        const remote = (worker ??= wrap<ContainerWorker>(endpoint));
        const encodingOf = proxy((name: string) => choices.encodingOf(name));
        const members = await remote.open(parts, encodingOf, choices.sheets);
        ids.push(...members.map(({ id }) => id));
        return members.map(({ id, ...member }) => ({
          ...member,
          read: (onRead) => chunksOf(remote, id, onRead),
        }));
      },
      release: () => void worker?.forget(ids),
    };
  };
}
