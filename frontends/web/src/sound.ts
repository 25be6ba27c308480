/** The notes of each sound in hertz, and how long each rings in seconds. */
const sounds = {
  drop: { notes: [420], seconds: 0.05 },
  take: { notes: [660, 880], seconds: 0.16 },
  win: { notes: [523, 659, 784, 1047], seconds: 0.3 },
};

let context: AudioContext | undefined;

/** A browser allows sound only once it has been asked for during a tap or a key press. */
export function allowSound(): void {
  void (context ??= new AudioContext()).resume();
}

export function play(name: keyof typeof sounds): void {
  if (!context) return;
  const { notes, seconds } = sounds[name];
  for (const [index, note] of notes.entries()) {
    const start = context.currentTime + (index * seconds) / 2;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: note * (0.98 + Math.random() / 25) });
    const fade = new GainNode(context, { gain: 0.2 });
    fade.gain.setTargetAtTime(0, start, seconds / 4);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * seconds);
  }
}
