// The command on a folder of files, and what one of them should give.
import { expect } from "vitest";
import { commandWith } from "./command.js";
import { FORMS } from "./runs.js";
import { file, systemOf } from "./support.js";

export function inFolder(files) {
  const command = commandWith(files);
  const json = (...args) => {
    const { stdout, stderr, status } = command.eerlab(...args, "--json");
    expect([status, stderr]).toEqual([0, ""]);
    return JSON.parse(stdout);
  };
  return { ...command, json };
}

export const eerOf = async (trials) => (await systemOf(file("a.csv", FORMS.nameless(trials)))).eer;
