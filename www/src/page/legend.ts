import { byId, h } from "../dom.js";
import { fillPanel } from "./panel.js";
import { sheet } from "./sheet.js";

export function setUpLegend(): void {
  fillPanel("view", () => {
    const rows = (sheet.study?.legend() ?? []).flatMap(({ name, picture }) => {
      return [h("dt", {}, picture), h("dd", {}, name)];
    });
    byId("legend").replaceChildren(...rows);
  });
}
