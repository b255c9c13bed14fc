// Unpacks files for an analysis worker. It is a worker of its own so that its code loads only when needed.
import { expose, proxy, transfer } from "comlink";
import { openContainer } from "../../engine/input/containers/open.js";
import type { Input } from "../../engine/input/input.js";
import type { Choices, Member } from "../../engine/input/members.js";
import { lendFiles } from "./lent-file.js";
import { carryProblems } from "./problems.js";

const members: Member[] = [];

const api = {
  async open([file]: [Input], encodingOf: Choices["encodingOf"], sheets: string[]) {
    const opened = await openContainer(file, { encodingOf: (name) => encodingOf(name), sheets });
    return opened.map((member) => {
      const { name, size, form, isOptional } = member;
      return { name, size, form, isOptional, id: members.push(member) - 1 };
    });
  },

  read(id: number) {
    let progress = 0;
    const chunks = members[id]?.read((bytes) => (progress += bytes));
    return proxy({
      async next() {
        const step = await chunks?.next();
        if (!step || step.done) return undefined;
        // Its memory may be used again.
        const chunk = step.value.slice();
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
