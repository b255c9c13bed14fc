import { Stage } from "../stage.js";
import { words } from "../text/words.js";

export function Glossary() {
  const { columns, names, cautions } = words.value.glossary;
  return (
    <Stage step="glossary" facts={undefined}>
      <div class="card">
        <table class="glossary">
          <thead>
            <tr>
              {columns.map((heading, column) => (
                <th key={heading} scope="col" class={["", "impostor", "genuine"][column]}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map(([field, ...pair]) => (
              <tr key={field}>
                <th scope="row">{field}</th>
                {pair.map(([short, long]) => (
                  <td key={short}>
                    <b>{short}</b> <span class="note">{long}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <dl class="pair cautions">
        {cautions.map(([title, body]) => (
          <div key={title} class="card">
            <dt>
              <b>{title}</b>
            </dt>
            <dd>{body}</dd>
          </div>
        ))}
      </dl>
    </Stage>
  );
}
