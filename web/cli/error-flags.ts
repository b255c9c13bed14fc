import { ofType } from "./flags.js";

export const ERROR_HELP = `Errors and wrong labels
  --errors                    print every wrong trial at the threshold as CSV, the worst first
  --only FILTER               list only false-accepts, false-rejects, fixed, broken, still-wrong,
                              person=NAME, sample=NAME or group=NAME; may be repeated
  --worst                     list the ten worst trials of each class, by name and line
  --who-fails                 name the people with the largest share of the errors
  --suspects                  name the samples and the pairs of people whose labels may be wrong
  --marks FILE                also give the figures with the trials that this file marks relabelled
`;

export const ERROR_FLAGS = {
  ...ofType(["errors", "worst", "who-fails", "suspects"], { type: "boolean" }),
  ...ofType(["marks"], { type: "string" }),
  ...ofType(["only"], { type: "string", multiple: true }),
};
