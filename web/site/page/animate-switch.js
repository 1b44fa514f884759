/** Keeps the Animate switch in step with the visitor's preference, and with what they chose on other pages. */
const CHOICE = 'carom-animate';

const animate = /** @type {HTMLInputElement | null} */ (document.querySelector('#animate'));
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A browser that blocks storage throws at any use of it. The choice then lasts for one page. @param {(storage: Storage) => any} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** A choice holds only under the preference that it was made under. */
const keyOfChoice = () => `${CHOICE}-${reducedMotion.matches}`;

function update() {
  const isOn = JSON.parse(withStorage((storage) => storage.getItem(keyOfChoice())) ?? `${!reducedMotion.matches}`);
  if (!animate || animate.checked === isOn) return;
  animate.checked = isOn;
  animate.dispatchEvent(new Event('change'));
}

animate?.addEventListener('input', () =>
  withStorage((storage) => storage.setItem(keyOfChoice(), `${animate.checked}`)),
);
reducedMotion.addEventListener('change', () => {
  withStorage((storage) => storage.removeItem(keyOfChoice()));
  update();
});
addEventListener('pageshow', update);
update();
