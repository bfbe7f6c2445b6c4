import { byId, h } from "../dom.js";
import type { Summary } from "../lanesheet.js";
import { onNewChart, sheet } from "./sheet.js";
import { showToast } from "./toast.js";
import { onClick } from "./widgets.js";
import { words } from "./words.js";

const ENCODINGS = ["shift_jis", "euc-kr", "gbk", "big5", "windows-1252", "windows-1251"];

const jacket = byId<HTMLImageElement>("jacket");
const encoding = byId<HTMLSelectElement>("encoding");

export function setUpHeading(): void {
  sheet.on("change", ({ caption }) => {
    // A remembered mirror must never pass for the chart itself.
    const facts = [...(sheet.study?.remarks() ?? []), ...caption.facts];
    byId("facts").textContent = byId("facts").title = facts.join(" · ");
  });
  onNewChart((summary) => {
    const { title, artist } = summary.caption;
    document.title = `${title} · Lanesheet`;
    byId("title").textContent = byId("title").title = title;
    byId("artist").textContent = artist;
    showEncoding(summary.meta.guessedEncoding);
    void showJacket(summary);
  });
  onClick("unfold-heading", () => {
    byId("unfold-heading").setAttribute(
      "aria-expanded",
      String(byId("heading").classList.toggle("unfolded")),
    );
  });
  encoding.addEventListener("change", () => {
    sheet.encoding = encoding.value || null;
  });
  jacket.addEventListener("load", () => {
    jacket.hidden = false;
  });
  jacket.addEventListener("error", () => {
    jacket.hidden = true;
  });
}

function showEncoding(guess: string | undefined): void {
  const choices = new Map(ENCODINGS.map((name) => [name, words(`encoding-${name}`)]));
  if (sheet.encoding && !choices.has(sheet.encoding)) choices.set(sheet.encoding, sheet.encoding);
  const options = [...choices].map(([value, name]) => h("option", { value }, name));
  encoding.replaceChildren(
    h(
      "option",
      { value: "" },
      guess ? words("guessed-encoding", { encoding: guess }) : words("guess-encoding"),
    ),
    ...options,
  );
  encoding.value = sheet.encoding ?? "";
  encoding.hidden = !guess && !sheet.encoding;
}

async function showJacket(summary: Summary): Promise<void> {
  if (sheet.arrival === "new-song") jacket.hidden = true;
  const picture = await sheet
    .media("jacket")
    .then((jacket) => jacket ?? sheet.media("background"))
    .catch(({ message }: Error) => {
      if (sheet.summary === summary) showToast(words("jacket-left-off", { cause: message }), "passing");
    });
  if (sheet.summary !== summary) return;
  URL.revokeObjectURL(jacket.src);
  if (picture) jacket.src = URL.createObjectURL(picture);
  else jacket.hidden = true;
}
