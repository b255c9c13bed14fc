import { EXAMPLES } from "../examples.js";
import { download, pickFiles } from "../state/files.js";
import { pickFolder } from "../state/folders.js";
import { text } from "../state/preferences.js";
import { workspace } from "../state/workspace.js";
import { openFolder, PasteButton } from "./intake.js";
import { Taster } from "./taster.js";

function Picture({ cells }: { cells: readonly (readonly string[])[] }) {
  return (
    <table class="picture" aria-hidden="true">
      <tbody>
        {cells.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column} class={cell.startsWith("*") ? "is-genuine" : undefined}>
                {cell.replace("*", "")}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Start() {
  const t = text.value.start;
  return (
    <div class="start">
      <h1>{t.headline}</h1>
      <div class="opening">
        <div class="drop-target">
          <p class="lead">{t.drop}</p>
          <div class="row">
            <button type="button" class="primary" onClick={() => pickFiles()}>
              {t.choose}
            </button>
            <button type="button" onClick={() => pickFolder(openFolder)}>
              {text.value.experiment.chooseFolder}
            </button>
            <PasteButton />
          </div>
          <p class="private">{t.private}</p>
          <p class="note">{t.formats}</p>
        </div>
        <Taster />
      </div>
      <h2>{t.examples}</h2>
      <ul class="examples">
        {EXAMPLES.map(({ key, files, picture }) => (
          <li key={key} class="card">
            <h3>{t.shapes[key].name}</h3>
            <Picture cells={picture} />
            <p class="note">{t.shapes[key].about}</p>
            <div class="row">
              <button
                type="button"
                aria-label={`${t.load}: ${t.shapes[key].name}`}
                onClick={() => void workspace.openFiles(files(), true)}
              >
                {t.load}
              </button>
              <button
                type="button"
                class="link"
                aria-label={`${t.template}: ${t.shapes[key].name}`}
                onClick={() => {
                  for (const file of files()) download(file.name, file);
                }}
              >
                {t.template}
              </button>
            </div>
          </li>
        ))}
      </ul>
      <p class="invitation">
        {t.newToThis} <a href="#learn">{t.takeLesson}</a>
      </p>
    </div>
  );
}
