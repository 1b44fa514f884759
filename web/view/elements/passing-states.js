/** A hover or an animation may transform an element for a moment, which must not shove its neighbours. */

/** @import { Survey } from './survey.js' */

const RESHAPING = ['transform', 'scale', 'r', 'width', 'height'];

/** @param {Animation} animation */
function isReshaping({ playState, effect }) {
  const keyframes = playState === 'running' ? /** @type {KeyframeEffect} */ (effect).getKeyframes() : [];
  return keyframes.some((keyframe) => RESHAPING.some((name) => name in keyframe));
}

/** Whether an element is in such a state. If so, the survey is told to read it again afterwards. @param {Element} element @param {Survey} survey */
export function isInPassingState(element, survey) {
  const animations = element.getAnimations().filter(isReshaping);
  const isPassing = animations.length > 0 || element.matches(':hover, :focus-within');
  if (isPassing) survey.passing.set(element, animations);
  return isPassing;
}
