// A class's figures by the manual's formulas, with nothing of the product's own.

const sum = (values) => values.reduce((total, value) => total + value, 0);

function hundredthsOf(one, other) {
  const mismatch = sum(one.map((gap, index) => Math.abs(Math.log(gap / other[index]))));
  return Math.round(100 * 2 ** (-mismatch / one.length / 0.2));
}

/** For each student, four tapped takes. */
export function countedEer(students) {
  const takes = students.flatMap((own, student) => own.map((gaps) => ({ student, gaps })));
  const [genuine, impostor] = [Array(101).fill(0), Array(101).fill(0)];
  for (const [place, one] of takes.entries())
    for (const other of takes.slice(0, place))
      (one.student === other.student ? genuine : impostor)[hundredthsOf(one.gaps, other.gaps)]++;
  const points = Array.from({ length: 102 }, (_, hundredths) => ({
    far: sum(impostor.slice(hundredths)) / sum(impostor),
    frr: sum(genuine.slice(0, hundredths)) / sum(genuine),
  }));
  const crossed = points.findIndex(({ far, frr }) => far < frr);
  const [lenient, strict] = points.slice(crossed - 1);
  const share = (lenient.far - lenient.frr) / (lenient.far - lenient.frr + strict.frr - strict.far);
  return lenient.far + share * (strict.far - lenient.far);
}

/** The nearest gap that a code can hold. */
export const asInCode = (gap) => (Math.round(4 * Math.sqrt(gap)) / 4) ** 2;
