// Unpacks files for an analysis worker. It is a worker of its own so that its code loads only when needed.
import { expose, proxy, transfer } from "comlink";
import { openContainer } from "../../engine/input/containers/open.js";
import type { Input } from "../../engine/input/input.js";
import type { Choices, Member } from "../../engine/input/members.js";
import type { Parts } from "../../engine/input/table-parts.js";
import { lendFiles } from "./lent-file.js";
import { carryProblems } from "./problems.js";

const members: (Member | undefined)[] = [];

const api = {
  async open(parts: Parts<Input>, encodingOf: Choices["encodingOf"], sheets: string[]) {
    const opened = await openContainer(parts, { encodingOf: (name) => encodingOf(name), sheets });
    return opened.map((member) => {
      const { name, size, form, isOptional, remarks } = member;
      return { name, size, form, isOptional, remarks, id: members.push(member) - 1 };
    });
  },

  forget(ids: number[]) {
    for (const id of ids) members[id] = undefined;
  },

  read(id: number) {
    let progress = 0;
    const chunks = members[id]?.read((bytes) => (progress += bytes));
    return proxy({
      /** `spent` held an earlier chunk. Filling it again is several times faster than filling new memory. */
      async next(spent: ArrayBuffer) {
        const step = await chunks?.next();
        if (!step || step.done) return undefined;
        const { length } = step.value;
        const chunk = length <= spent.byteLength ? new Uint8Array(spent, 0, length) : new Uint8Array(length);
        chunk.set(step.value);
        return transfer({ chunk, progress }, [chunk.buffer]);
      },
      async stop() {
        await chunks?.return(undefined);
      },
    });
  },
};

export type ContainerWorker = typeof api;

carryProblems();
lendFiles();
expose(api);
