// Names from the user's files, with the part that matters picked out.
import type { NameExample, NamePiece } from "../../../engine/wasm/core.js";
import { text } from "../../state/preferences.js";

type Marked = NamePiece["marked"];

const wholeOf = ({ before, text: part, after }: Marked) => before + part + after;
const startOf = ({ marked }: NamePiece) => marked.before.length;
const endOf = (piece: NamePiece) => startOf(piece) + piece.marked.text.length;

function Name({ name: { before, text: part, after } }: { name: Marked }) {
  return (
    <code class="name">
      {before}
      <mark>{part}</mark>
      {after}
    </code>
  );
}

/** The two names of a genuine trial, or the one that says that it is genuine. */
export function Names({ example: { first, second } }: { example: NameExample }) {
  const t = text.value.readingTable.names;
  return (
    <>
      {second ? t.samePerson : t.genuine}
      <Name name={first} />
      {second && t.and}
      {second && <Name name={second} />}
    </>
  );
}

/** The smallest pieces that lie side by side in the name. The digits within a part come last. */
function sideBySide(pieces: NamePiece[], name: string): NamePiece[] {
  const size = ({ part, marked }: NamePiece) => (part === "number" ? Infinity : marked.text.length);
  const chosen: NamePiece[] = [];
  for (const piece of pieces.toSorted((a, b) => size(a) - size(b))) {
    const isFree = chosen.every((other) => endOf(other) <= startOf(piece) || endOf(piece) <= startOf(other));
    if (isFree && wholeOf(piece.marked) === name) chosen.push(piece);
  }
  return chosen.sort((a, b) => startOf(a) - startOf(b));
}

interface Props {
  label: string;
  pieces: NamePiece[];
  part: string | undefined;
  onPick: (part: string) => void;
}

/** A name whose parts can be pressed, and after it the stretches that span several. */
export function NamePicker({ label, pieces, part, onPick }: Props) {
  const name = pieces[0] ? wholeOf(pieces[0].marked) : "";
  const inName = sideBySide(pieces, name);
  const others = pieces.filter((piece) => !inName.includes(piece));
  others.sort((a, b) => a.marked.text.length - b.marked.text.length);
  const button = (piece: NamePiece) => (
    <button
      key={`${startOf(piece)}-${endOf(piece)}`}
      type="button"
      class="small"
      aria-pressed={piece.part === part}
      onClick={() => onPick(piece.part)}
    >
      {piece.marked.text}
    </button>
  );
  const ends = [0, ...inName.map(endOf)];
  return (
    <div class="name-picker" role="group" aria-label={label}>
      <span class="note">{label}</span>
      <span>
        <code>
          {inName.flatMap((piece, index) => [name.slice(ends[index], startOf(piece)), button(piece)])}
          {name.slice(ends.at(-1))}
        </code>
        {others.length > 0 && <span class="note">{text.value.readingTable.names.or}</span>}
        {others.map(button)}
      </span>
    </div>
  );
}
