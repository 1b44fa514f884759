/** Shows the file whose tab is chosen, in each panel of source. The tabs are radio buttons. */
for (const source of document.querySelectorAll('.source')) {
  source.addEventListener('change', () => {
    const tabs = source.querySelectorAll('input');
    source.querySelectorAll('pre').forEach((file, i) => {
      file.hidden = !tabs[i].checked;
    });
  });
}
