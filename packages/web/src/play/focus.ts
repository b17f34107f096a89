/** Gives the focus to the first button under the dice. */
export function focusTable(): void {
  document.querySelector<HTMLElement>("[data-foremost]")?.focus({ preventScroll: true });
}
