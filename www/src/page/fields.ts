/** Form fields that are named after the settings that they show. */
import { asText, type NameIn, OPTIONS } from "../options.js";
import { changeSettings, type Settings, settings } from "./settings.js";
import { sheet } from "./sheet.js";

/** Applies the settings to the sheet and to the form. */
export function showSettings(names: NameIn<"notes" | "colors" | "playing">[], form: HTMLFormElement): void {
  for (const name of names) {
    const [value, field] = [settings[name], form.elements.namedItem(name)];
    // Setting an attribute to what it is would still lay the sheet out again.
    if (asText(OPTIONS[name].value(sheet.getAttribute(name))) !== asText(value))
      Reflect.set(sheet, name, asText(value));
    const isBeingTyped = field === document.activeElement && (field as HTMLInputElement).type === "number";
    if (field && !isBeingTyped) Reflect.set(field, typeof value === "boolean" ? "checked" : "value", value);
  }
}

export function takeSetting({ name, type, value, checked, valueAsNumber }: HTMLInputElement): void {
  const typed = { checkbox: checked, number: valueAsNumber, range: valueAsNumber }[type] ?? value;
  changeSettings({ [name]: typed } as Partial<Settings>);
}
