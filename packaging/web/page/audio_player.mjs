// Plays the stage's sounds and music.

/** @typedef {import("../module/battlewright.mjs").Sound} Sound */
/** @typedef {{source: AudioBufferSourceNode, gain: GainNode}} Voice */

const mostVoices = 12;
const fadeSeconds = 0.15;

export class AudioPlayer {
    #assets;
    /** @type {{context: AudioContext, out: AudioNode} | undefined} */
    #device;
    /** @type {Map<string, Promise<AudioBuffer | undefined>>} Music is too large to keep decoded. */
    #decoded = new Map();
    /** @type {Voice[]} */
    #voices = [];
    /** @type {{name: string, voice?: Voice}} */
    #music = { name: "" };
    muted = false;

    /** @param {import("./assets.mjs").Assets} assets */
    constructor(assets) {
        this.#assets = assets;
        // Browsers allow sound only once the player has done something.
        for (const gesture of ["keydown", "pointerdown", "pointerup"])
            addEventListener(gesture, () => this.#wake(), { capture: true });
        document.addEventListener("visibilitychange", () =>
            document.hidden ? this.#device?.context.suspend() : this.#device?.context.resume());
    }

    /** @param {Sound} sound */
    async play(sound) {
        if (!this.#device || this.muted || !sound.asset)
            return;
        if (!this.#decoded.has(sound.asset))
            this.#decoded.set(sound.asset, this.#decode(sound.asset));
        const voice = this.#start(await this.#decoded.get(sound.asset), sound);
        if (!voice)
            return;
        voice.source.onended = () => (this.#voices = this.#voices.filter(other => other !== voice));
        if (this.#voices.push(voice) > mostVoices)
            this.#voices.shift()?.source.stop();
    }

    /** @param {Sound | undefined} sound What should be playing. */
    async setMusic(sound) {
        const name = this.#device && !this.muted && sound?.asset ? Object.values(sound).join() : "";
        if (name === this.#music.name)
            return;
        const { voice } = this.#music;
        const now = this.#device?.context.currentTime ?? 0;
        voice?.gain.gain.setTargetAtTime(0, now, fadeSeconds / 3);
        voice?.source.stop(now + fadeSeconds);
        const music = this.#music = { name };
        const buffer = name && sound ? await this.#decode(sound.asset) : undefined;
        if (sound && music === this.#music)
            this.#music.voice = this.#start(buffer, sound);
    }

    #wake() {
        // A finger counts only when it lifts, and a gamepad may not count at all.
        if (navigator.userActivation?.hasBeenActive === false)
            return;
        if (!this.#device) {
            const context = new AudioContext();
            // A compressor, since hard clipping of loud sums would crackle.
            const out = new DynamicsCompressorNode(context, { threshold: -2, knee: 2, ratio: 20 });
            out.connect(context.destination);
            this.#device = { context, out };
        }
        if (this.#device.context.state !== "running")
            this.#device.context.resume();
    }

    /** @param {string} hash */
    async #decode(hash) {
        const file = this.#assets.soundFile(hash);
        try {
            return file && await this.#device?.context.decodeAudioData(file.slice().buffer);
        } catch {
            this.#assets.dropSound(hash);
            return undefined;
        }
    }

    /**
     * @param {AudioBuffer | undefined} buffer
     * @param {Sound} sound
     * @returns {Voice | undefined}
     */
    #start(buffer, { volume, loops, pitch, loopStart, loopEnd }) {
        if (!buffer || !this.#device)
            return undefined;
        const source = new AudioBufferSourceNode(this.#device.context, {
            buffer, loop: loops, playbackRate: pitch, loopStart, loopEnd: loopEnd || buffer.duration,
        });
        const gain = new GainNode(this.#device.context, { gain: Math.min(volume, 100) / 100 });
        source.connect(gain).connect(this.#device.out);
        source.start();
        return { source, gain };
    }
}
