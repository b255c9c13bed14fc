import { download } from "../../state/files.js";
import { openHash } from "../../state/route.js";
import { workspace } from "../../state/workspace.js";
import { words } from "../text/words.js";
import type { Person } from "./takes.js";

/** The ways out of a game, for its scores. */
export function ScoreFileButtons({ file, people }: { file: () => File; people: Person[] }) {
  const t = words.value.game;
  const openInAnalyse = () => {
    openHash("");
    void workspace.openFiles(
      [file()],
      people.some(({ isSimulated }) => isSimulated),
    );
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
