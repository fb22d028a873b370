/** As a person would, so that React hears of it. It must not be called from inside a render or an effect. */
export function typeInto(control: HTMLElement, value: string): void {
  // Past React's own setter, or it would take the event for no change.
  Reflect.set(Object.getPrototypeOf(control) as object, "value", value, control);
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}
