import { count, percent } from "../../engine/base/format.js";
import type { Rates } from "../../engine/base/report.js";
import { terms, text } from "../state/preferences.js";
import { Term } from "../widgets/containers.js";

export function ConfusionMatrix({ rates }: { rates: Rates }) {
  const t = text.value.confusion;
  const cell = (key: "trueAccepts" | "falseRejects" | "falseAccepts" | "trueRejects", side = "") => (
    <td class={side} data-testid={key}>
      <b>{count(rates[key])}</b>
      <span class="note">{t[key]}</span>
    </td>
  );
  return (
    <table class="confusion">
      <thead>
        <tr>
          <td />
          <th scope="col">{t.accepted}</th>
          <th scope="col">{t.rejected}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row" class="genuine">
            {terms.value.genuine}
          </th>
          {cell("trueAccepts")}
          {cell("falseRejects", "genuine wrong")}
        </tr>
        <tr>
          <th scope="row" class="impostor">
            {terms.value.impostor}
          </th>
          {cell("falseAccepts", "impostor wrong")}
          {cell("trueRejects")}
        </tr>
      </tbody>
    </table>
  );
}

export function DerivedRates({ rates }: { rates: Rates }) {
  const words = terms.value;
  const { trueAccepts: ta, falseAccepts: fa, falseRejects: fr, trueRejects: tr } = rates;
  const counts = {
    accuracy: [ta + tr, ta + fa + fr + tr],
    precision: [ta, ta + fa],
    recall: [ta, ta + fr],
    specificity: [tr, tr + fa],
    f1: undefined,
    falseDiscoveryRate: [fa, ta + fa],
    falseOmissionRate: [fr, tr + fr],
  } as const;
  return (
    <dl class="derived">
      {(Object.keys(counts) as (keyof typeof counts)[]).map((key) => (
        <div key={key}>
          <dt>
            <Term of={key}>{key === "f1" ? "F1" : words[key]}</Term>
          </dt>
          <dd>
            <b>{percent(rates[key])}</b>{" "}
            <span class="note">
              {counts[key] && words.countOf(count(counts[key][0]), count(counts[key][1]))}
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
