import { byId, h } from "../dom.js";
import { type Action, actionGroups, addActions, keyName } from "./actions.js";
import { dialog } from "./widgets.js";
import { words } from "./words.js";

export function setUpHelp(): void {
  const help = dialog("help-dialog");
  addActions("panels", { name: "help", keys: ["?"], run: () => help.showModal() });
  const row = ({ name, keys }: Action): HTMLElement[] => {
    const names = keys.length > 4 ? [`${keys[0]}–${keys.at(-1)}`] : keys.map(keyName);
    return [h("dt", {}, ...names.map((name) => h("kbd", {}, name))), h("dd", {}, words(`action-${name}`))];
  };
  const sections = [...actionGroups].map(([group, actions]) =>
    h("section", {}, h("h3", {}, words(`group-${group}`)), h("dl", {}, ...actions.flatMap(row))),
  );
  byId("keys").append(...sections);
}
