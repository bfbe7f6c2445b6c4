/** The entry of lanesheet-player.js, which an element loads only if it is to play. */

import type { ElementPlayer } from "../element/player-contract.js";
import { Bar } from "./bar.js";
import type { Host } from "./host.js";
import { listenForKeys } from "./keys.js";
import { MovingLane } from "./moving-lane.js";
import { Playback } from "./playback.js";
import css from "./player.css";
import { listenForSelecting } from "./selecting.js";
import { decode } from "./song.js";

const styles = new CSSStyleSheet();
styles.replaceSync(css);

export class Player implements ElementPlayer {
  readonly playback: Playback;
  readonly #host: Host;
  readonly #lane: MovingLane;
  #bar: Bar | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.root.adoptedStyleSheets = [...host.root.adoptedStyleSheets, styles];
    this.playback = new Playback(host);
    // A page with controls of its own hides the bar, and then none is built.
    new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) this.#bar ??= new Bar(host);
    }).observe(host.bar);
    this.#lane = new MovingLane(host);
    listenForSelecting(host);
    listenForKeys(host);
  }

  update(): void {
    this.playback.update();
    this.#bar?.show();
    this.#lane.paint();
  }

  async checkAudio(file: Blob): Promise<void> {
    const { words } = this.#host;
    await decode(file, this.#host).catch(({ message }: Error) => {
      throw this.#host.fail("unsupported", words("audio-not-used", { cause: message }));
    });
  }
}
