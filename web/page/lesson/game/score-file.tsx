import { download } from "../../state/files.js";
import { openHash } from "../../state/route.js";
import { workspace } from "../../state/workspace.js";
import { words } from "../text/words.js";
import type { Person } from "./takes.js";

/** The ways out of a game, for its scores. */
export function ScoreFileButtons({ file, people }: { file: () => File; people: Person[] }) {
  const t = words.value.game;
  const openInAnalyse = () => {
    const isSimulated = people.some((person) => person.isSimulated);
    openHash("");
    // The name goes into links and reports, which have no other way to say so.
    void workspace.openFiles([isSimulated ? new File([file()], "simulated.csv") : file()], isSimulated);
  };
  return (
    <>
      <button type="button" class="small" onClick={() => download("score.csv", file())}>
        {t.download}
      </button>
      <button type="button" class="small" onClick={openInAnalyse}>
        {t.openInAnalyse}
      </button>
    </>
  );
}
