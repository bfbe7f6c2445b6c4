export interface Progress {
  done: number;
  /** Absent while a server has not said how much there is. */
  total: number | undefined;
  /** A long step cannot report how far it has come. */
  unit: "bytes" | "files" | "long-step";
}

export type OnProgress = (progress: Progress) => void;
