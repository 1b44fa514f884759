/** Binds a form's controls to a demo, and shows messages at its fields. */

/**
 * Shows a message under a control, or clears it if the text is empty.
 * @param {Element} control
 * @param {string} text
 * @param {boolean} [isError]
 */
export function showMessage(control, text, isError = false) {
  const message = control.closest('.field')?.querySelector('.message');
  if (message) message.textContent = text;
  control.setAttribute('aria-invalid', `${isError}`);
}

/** Adds a field's message, and a slider's readout. @param {Element} control */
function prepareField(control) {
  const field = control.closest('.field');
  if (!field) throw new Error(`${control.outerHTML} must be in a .field`);
  const message = document.createElement('output');
  message.className = 'message';
  message.id = `message-${document.querySelectorAll('.message').length}`;
  field.append(message);
  control.setAttribute('aria-describedby', message.id);
  if (control.matches('[type=range]')) {
    const readout = '<span class="value" aria-hidden="true"></span>';
    control.insertAdjacentHTML('beforebegin', readout);
  }
}

/**
 * A slider with `data-stops` picks one of the numbers in that list.
 * @param {HTMLInputElement} control
 */
function readValue(control) {
  if (control.type === 'checkbox') return control.checked;
  if (control.type !== 'range') return control.value;
  const stops = control.dataset.stops?.split(' ');
  return Number(stops?.[control.valueAsNumber] ?? control.value);
}

/**
 * A slider's `data-format` words its value, which takes the place of a #.
 * @param {HTMLInputElement} slider
 */
function showValue(slider) {
  const number = readValue(slider).toLocaleString('en');
  const text = (slider.dataset.format ?? '#').replace('#', number);
  slider.setAttribute('aria-valuetext', text);
  slider.previousElementSibling?.replaceChildren(text);
}

/**
 * Calls a button's handler at each click. Calls a field's handler with its
 * value, now and whenever that changes. If it throws, the error is shown at
 * the field, and the other controls go on working.
 * @param {HTMLElement} form
 * @param {Record<string, (value: any) => void>} handlers By control name.
 */
export function bindControls(form, handlers) {
  /** The value that each field's handler was last given. */
  const applied = new Map();
  for (const [name, handler] of Object.entries(handlers)) {
    const control = form.querySelector(`[name=${name}]`);
    if (!control) throw new Error(`The form has no control named ${name}`);
    if (control.localName === 'button') {
      control.addEventListener('click', handler);
    } else {
      prepareField(control);
      applied.set(control, undefined);
    }
  }

  function applyChanges() {
    for (const [control, before] of applied) {
      const value = readValue(control);
      if (value === before) continue;
      applied.set(control, value);
      if (control.type === 'range') showValue(control);
      showMessage(control, '');
      try {
        handlers[control.name](value);
      } catch (error) {
        showMessage(control, /** @type {Error} */ (error).message, true);
      }
      form.dispatchEvent(new Event('applied'));
    }
  }

  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', applyChanges);
  // After Back, a browser refills the form once scripts have run.
  addEventListener('pageshow', () => setTimeout(applyChanges));
  applyChanges();
}
