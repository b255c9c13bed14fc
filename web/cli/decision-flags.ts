import { ofType } from "./flags.js";

export const DECISION_HELP = `To reach a decision
  --require LIMITS            check limits such as far=0.1%,frr=5%,eer=2%, and exit with 0 if they
                              are met, 3 if one is missed, and 4 if one is not yet proven
  --confidence LEVEL          how sure a limit must be to count as met (default: 95%)
  --plan LIMITS               with no file: say how many people and trials would prove these limits
  --expect RATES              the true rates that the plan assumes (default: half of each limit)
  --match                     find each system's threshold that keeps the FAR of --baseline, and
                              count the trials that it fixes and breaks
`;

export const DECISION_FLAGS = {
  ...ofType(["match"], { type: "boolean" }),
  ...ofType(["confidence"], { type: "string" }),
  ...ofType(["threshold", "require", "plan", "expect"], { type: "string", multiple: true }),
};
