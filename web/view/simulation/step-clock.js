/**
 * Decides when a fixed step is due. A step is taken as soon as the picture's time would pass the world's, so the
 * picture always lies within the last step.
 */
import { clamp } from '../../core/clamp.js';

/** s. Frame times can be this far from their true beat. */
const JITTER = 0.003;
/** Frames keep time with the steps if their mean interval is within this share of a whole number of steps. */
const IN_TIME = 0.02;
/** That mean is over about this many frames. */
const MEAN_SPAN = 20;
/** s. A difference this small is rounding. */
const ROUNDING = 1e-9;

export class StepClock {
  /** The seconds by which the world is ahead of the picture. It is negative while steps are owed. */
  #lead = 0;
  /** A step is due while the lead is below this. */
  #leastLead = 0;
  /** The lengths of the last step, of this frame, and of the mean frame, in seconds. */
  #lastStep = 1;
  #interval = 0;
  #meanInterval = 0;
  #framesInMean = 0;

  /** Moves the picture's time on by a frame. @param {number} interval @param {number} step */
  pass(interval, step) {
    this.#lead -= interval;
    this.#interval = interval;
    if (!interval) return;
    this.#framesInMean = Math.min(this.#framesInMean + 1, MEAN_SPAN);
    this.#meanInterval += (interval - this.#meanInterval) / this.#framesInMean;

    // When frames keep time with the steps, jitter alone would give one frame a step too few and the next a step too
    // many. So the usual number is taken, unless that puts the picture further out than jitter explains.
    const usual = Math.round(this.#meanInterval / step) * step;
    // The mean of the first few frames is rough, and one step a frame gets the benefit of the doubt.
    const doubt = usual === step ? JITTER / this.#framesInMean : 0;
    const isInTime = Math.abs(this.#meanInterval - usual) <= Math.max(IN_TIME * usual, doubt);
    const slack = isInTime ? Math.min(JITTER, step / 2) : 0;
    this.#leastLead = clamp(this.#lead + usual - step / 2, -slack, slack);
  }

  get isDue() {
    return this.#interval > 0 && this.#lead < this.#leastLead - ROUNDING;
  }

  /** How far through this frame the next step starts, from 0 to 1. */
  get progress() {
    return clamp(1 + this.#lead / this.#interval, 0, 1);
  }

  /** How far through the last step the picture is, from 0 to 1. */
  get fraction() {
    return this.#lead > ROUNDING ? Math.max(1 - this.#lead / this.#lastStep, 0) : 1;
  }

  /** Counts a step as taken. @param {number} step */
  take(step) {
    this.#lead += step;
    this.#lastStep = step;
  }

  /** Gives up the steps that are still due in this frame. */
  dropBacklog() {
    this.#lead = Math.max(this.#lead, 0);
    this.#interval = 0;
  }

  /** Has the picture show the world as it is. */
  catchUp() {
    this.#lead = 0;
    this.#interval = 0;
  }
}
