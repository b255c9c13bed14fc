import { expect } from "vitest";
import { analyse, EerlabError } from "../../web/engine/index.js";
import { lines } from "./trials.js";

export const file = (name, ...parts) => new File(parts, name);
export const table = (name, rows, separator) => file(name, lines(rows, separator));

export const sweepOf = ({ curve }) =>
  curve.map(({ threshold, falseAccepts, falseRejects }) => ({ threshold, falseAccepts, falseRejects }));

export async function systemOf(files, options) {
  const { systems } = await analyse([files].flat(), options);
  expect(systems).toHaveLength(1);
  return systems[0];
}

/** The error that `work` must end in. */
export async function refusal(work) {
  const outcome = await work.catch((error) => error);
  expect(outcome).toBeInstanceOf(EerlabError);
  return outcome;
}

export function npy(name, type, shape, values, fortran = false) {
  const header = `{'descr': '${type}', 'fortran_order': ${fortran ? "True" : "False"}, 'shape': (${shape.join(", ")},), }`;
  const padded = `${header.padEnd(117)}\n`;
  return file(name, Uint8Array.of(0x93), "NUMPY", Uint8Array.of(1, 0, padded.length, 0), padded, values);
}

/** A reading as the page keeps it: with a report, or with a problem. */
export const attemptAt = (request) =>
  analyse(request.files, request.options).then(
    (report) => ({ request, previews: report.reading, loaded: { report } }),
    (error) => {
      if (!(error instanceof EerlabError)) throw error;
      return { request, previews: error.previews, problem: error.problem };
    },
  );
