import { text } from "../state/preferences.js";
import { EmbedSnippet } from "../views/embed-snippet.js";
import { Dialog } from "../widgets/containers.js";
import { CopyButton } from "../widgets/controls.js";
import { ForPhones } from "./for-phones.js";
import { own } from "./own-file.js";
import { linkTo, step } from "./place.js";
import { isPresenting } from "./presenting.js";
import { story, words } from "./text/words.js";

export function LinkDialog({ onClose }: { onClose: () => void }) {
  const t = words.value;
  const link = linkTo(step.value);
  return (
    <Dialog title={t.linkTitle} onClose={onClose}>
      <ForPhones link={link} />
      <div class="row spread">
        <code data-testid="lesson-link">{link}</code>
        <CopyButton label={text.value.share.copyLink} value={() => link} />
      </div>
      {step.value === "playground" && own.result.value && <p class="caution">{t.fileNotInLink}</p>}
      {step.value === "game" && <p class="caution">{t.takesNotInLink}</p>}
      {step.value === "classroom" && <p class="caution">{t.codesNotInLink}</p>}
      {!isPresenting.value && <EmbedSnippet link={link} title={story.value[step.value].title} />}
    </Dialog>
  );
}
