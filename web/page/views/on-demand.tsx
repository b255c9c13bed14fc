// Views that many visits never show, and whose code is therefore fetched when they are first wanted.
import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { text } from "../state/preferences.js";
import { useAsync } from "../widgets/use-async.js";

export function Working() {
  return (
    <p class="note" role="status">
      {text.value.working}
    </p>
  );
}

/** Once its code is here, the view is drawn at once. */
export function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  let View: FunctionComponent<Props> | undefined;
  const fetchAhead = async () => (View ??= await load());
  function OnDemand(props: Props) {
    // `LoadFailure` tells the user.
    const [hasFailed, setFailed] = useState(false);
    useAsync(fetchAhead, [], () => setFailed(true));
    return View ? <View {...props} /> : !hasFailed && <Working />;
  }
  return Object.assign(OnDemand, { fetchAhead });
}
