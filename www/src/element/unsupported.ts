import { TOO_OLD } from "../browser-support.js";

/** What `<lane-sheet>` is in a browser that cannot run it: a sentence that says so. */
export function unsupportedElement(): CustomElementConstructor {
  return class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(TOO_OLD);
    }
  };
}
