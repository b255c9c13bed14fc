export const decisionsEn = {
  badLimit: (text: string, figures: string) =>
    `“${text}” is not a limit. Name a figure (${figures}) and a rate above 0% and under 100%, as in far=0.1% or far=0.001.`,
  limitTwice: (figure: string) => `${figure} is given twice. Give each figure once.`,
  badConfidence: (text: string) =>
    `“${text}” is not a level of confidence. Give one from 50% to 99.99%, as in 95% or 0.95.`,
  badExpected: (text: string) =>
    `“${text}” is not a rate to expect. Name a figure that has a limit, and a rate of 0% or more, as in far=0.05%.`,
  expectedOverLimit: (figure: string, expected: string, limit: string) =>
    `no test can show that the ${figure} is within ${limit} if it really is ${expected}. The rate that you expect must be under the limit.`,
  planTooLarge: (): string =>
    "such a test would need more than a trillion trials. Raise the limit, or leave more room between it and the rate that you expect.",
  evalWithoutGroups: (): string =>
    "the requirement is checked on the eval set, which lacks the column of groups. Add that column to it, or check without groups.",
  unknownSystem: (name: string, names: string) => `no system is named “${name}”. The systems are ${names}.`,
  nothingToMatch: (): string =>
    "there is only one system, so none can take its place. Add the new system’s file or score column.",
  matchingDifferentTrials: (name: string) =>
    `no other system scored the same trials as ${name}, so none can be matched to it. Each file must list the same pairs of names with the same labels. If the files have no names, put both systems’ scores in one table.`,
};
