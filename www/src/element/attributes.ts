import type { ReadOptions, View } from "../../pkg/lanesheet/bindings.js";
import {
  namesIn,
  OPTION_NAMES,
  OPTIONS,
  type OptionName,
  type Properties,
  type Values,
  valuesOf,
} from "../options.js";
import { prefersLight } from "./observers.js";

/** Without a DOM, as in server-side rendering, the class must still be definable. */
const Base = (globalThis.HTMLElement ?? class {}) as new () => HTMLElement & Properties;

/** Attributes by name. Null takes one away. */
export type Attributes = Partial<Record<OptionName, string | null>>;

type Given<Name extends OptionName> = { [Each in Name]?: Exclude<Values[Each], ""> };

/** The element's attributes, each mirrored by a property. */
export class ElementWithAttributes extends Base {
  static readonly observedAttributes: string[] = [...OPTION_NAMES, "lang"];

  /** A property that was set before the element was defined hides the one that the class provides. */
  protected adoptEarlyProperties(): void {
    for (const name of OPTION_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Returns the previous values. */
  protected setAttributes(attributes: Attributes): Attributes {
    const names = OPTION_NAMES.filter((name) => name in attributes);
    const before = Object.fromEntries(names.map((name) => [name, this.getAttribute(name)]));
    for (const name of names)
      if (before[name] !== attributes[name]) Reflect.set(this, name, attributes[name]);
    return before;
  }

  protected readOptions(instead: Attributes = {}): ReadOptions {
    return this.#given(namesIn("reading"), instead);
  }

  protected view(): View {
    const { theme, ...view } = this.#given([...namesIn("extent", "notes", "colors"), "problems"], {});
    return { ...view, theme: theme === "light" || (theme === "auto" && prefersLight()) ? "light" : "dark" };
  }

  #given<Name extends OptionName>(names: Name[], instead: Attributes): Given<Name> {
    const values = valuesOf(names, (name) =>
      name in instead ? (instead[name] ?? null) : this.getAttribute(name),
    );
    return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== "")) as Given<Name>;
  }
}

for (const name of OPTION_NAMES) {
  Object.defineProperty(ElementWithAttributes.prototype, name, {
    get(this: HTMLElement) {
      return OPTIONS[name].property(this.getAttribute(name));
    },
    set(this: HTMLElement, value: unknown) {
      if (value === null || value === undefined || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? "" : String(value));
    },
  });
}
