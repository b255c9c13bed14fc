/**
 * For a group of buttons that is one stop of Tab: the arrows move the focus within it.
 * `columns` is the length of a row, where the buttons form a grid.
 */
export function focusByArrows(columns = 1) {
  const moves: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  return (event: KeyboardEvent & { currentTarget: Element }): void => {
    const by = moves[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    buttons[buttons.findIndex((button) => button === event.target) + by]?.focus();
  };
}
