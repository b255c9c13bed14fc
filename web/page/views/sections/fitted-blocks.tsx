import type { ComponentProps } from "preact";
import "./protocols.css";
import { Blocks } from "./shared.js";

/** For tables of a few columns, whose cells wrap on a phone so that no figure is out of sight. */
export function FittedBlocks(props: ComponentProps<typeof Blocks>) {
  return (
    <div class="stack fitted">
      <Blocks {...props} />
    </div>
  );
}
