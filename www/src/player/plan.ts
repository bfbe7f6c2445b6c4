/** What to play. Times are seconds into the song. */
export interface PlaybackPlan {
  song: AudioBuffer | undefined;
  hits: Float64Array;
  start: number;
  end: number;
  loops: boolean;
  rate: number;
}
