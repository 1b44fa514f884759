/** Asks for animation frames while there is something to show and somebody to see it. */
import { windowOf } from './dom.js';

/** s. A longer gap is a stall or a sleep, not slow frames: it counts as one ordinary frame. */
const LONGEST_GAP = 0.25;
const ORDINARY_GAP = 1 / 60;
/** s. Frame times jitter, so a draw that is due within this long is taken now. */
const EARLY = 0.002;

export class FrameLoop {
  paused = false;
  maxFps = Infinity;
  respectsReducedMotion = true;

  #callbacks;
  #stopped = false;
  #inView = true;
  /** @type {Window} */
  #window = window;
  /** @type {MediaQueryList | undefined} */
  #reducedMotion;
  /** The frame that is asked for, or 0. */
  #request = 0;
  /** ms; undefined on the first frame after a rest. @type {number | undefined} */
  #lastTime;
  /** s since the last draw, and until the next is due. */
  #elapsed = 0;
  #wait = 0;

  /**
   * @param {object} callbacks
   * @param {(dt: number) => boolean} callbacks.onFrame gives whether it needs another
   * @param {() => void} callbacks.onHalt is called when frames are found not to be allowed
   */
  constructor(callbacks) {
    this.#callbacks = callbacks;
  }

  /** Takes its frames from the window that a box is in, and watches whether that box is seen. @param {Element} box @param {AbortSignal} signal */
  listen(box, signal) {
    this.#rest();
    const view = windowOf(box);
    this.#window = view;
    const wake = () => this.wake();
    const observer = new view.IntersectionObserver((entries) => {
      this.#inView = entries[entries.length - 1].isIntersecting;
      wake();
    });
    observer.observe(box);
    view.document.addEventListener('visibilitychange', wake, { signal });
    this.#reducedMotion = view.matchMedia('(prefers-reduced-motion: reduce)');
    this.#reducedMotion.addEventListener('change', wake, { signal });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Stops it for good. */
  stop() {
    this.#stopped = true;
    this.#rest();
  }

  /** Whether the visitor's preference for reduced motion forbids frames. */
  get isStilled() {
    return this.respectsReducedMotion && Boolean(this.#reducedMotion?.matches);
  }

  /** Whether frames are allowed now. */
  get active() {
    return this.#inView && !(this.#stopped || this.paused || this.isStilled || this.#window.document.hidden);
  }

  /** Starts frames if they are allowed, and stops them if not. */
  wake() {
    if (this.active) {
      this.#request ||= this.#window.requestAnimationFrame((time) => this.#tick(time));
    } else {
      this.#rest();
      this.#callbacks.onHalt();
    }
  }

  #rest() {
    this.#window.cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#elapsed = 0;
    this.#wait = 0;
    this.#lastTime = undefined;
  }

  /** @param {number} time */
  #tick(time) {
    const gap = Math.max(time - (this.#lastTime ?? time), 0) / 1000;
    const passed = gap > LONGEST_GAP ? ORDINARY_GAP : gap;
    this.#lastTime = time;
    this.#elapsed += passed;
    this.#wait -= passed;

    // The next frame is asked for first, so that a callback that throws does not stop the scene.
    this.#request = 0;
    this.wake();
    if (this.#wait > EARLY) return;
    const dt = this.#elapsed;
    this.#elapsed = 0;
    this.#wait = Math.max(this.#wait + 1 / this.maxFps, 0);
    if (!this.#callbacks.onFrame(dt)) this.#rest();
  }
}
