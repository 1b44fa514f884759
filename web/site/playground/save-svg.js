import { download } from '../page/download.js';

/**
 * Downloads what a <carom-scene> shows now, as a file that needs nothing from the page.
 * @param {HTMLElementTagNameMap['carom-scene']} element
 * @param {string} name
 */
export function saveSvg(element, name) {
  const { renderer } = element;
  element.renderer = 'svg';
  const live = /** @type {SVGSVGElement} */ (element.shadowRoot?.querySelector('svg'));
  const copy = /** @type {SVGSVGElement} */ (live.cloneNode(true));

  // Colours such as currentColor mean nothing outside the page, so each is replaced by what it came to.
  const copies = copy.querySelectorAll('*');
  live.querySelectorAll('*').forEach((original, i) => {
    for (const paint of ['fill', 'stroke', 'stop-color']) {
      if (original.hasAttribute(paint))
        copies[i].setAttribute(paint, getComputedStyle(original).getPropertyValue(paint));
    }
    copies[i].removeAttribute('style');
  });
  element.renderer = renderer;

  copy.removeAttribute('style');
  copy.setAttribute('width', `${copy.viewBox.baseVal.width}`);
  copy.setAttribute('height', `${copy.viewBox.baseVal.height}`);
  const background = document.createElementNS(copy.namespaceURI, 'rect');
  background.setAttribute('width', '100%');
  background.setAttribute('height', '100%');
  background.setAttribute('fill', getComputedStyle(element).backgroundColor);
  copy.prepend(background);

  download(name, 'image/svg+xml', new XMLSerializer().serializeToString(copy));
}
