/** Has the browser save text as a file. @param {string} name @param {string} type @param {string} text */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the URL only after the visitor has answered a prompt.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
