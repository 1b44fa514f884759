import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';

const find = finderIn('.backgrounds');
const stage = /** @type {HTMLElementTagNameMap['carom-scene']} */ (
  find('.stage')
);

bindControls(find('.controls'), {
  preset(name) {
    stage.preset = name;
    const attributes = `preset="${name}" style="height: 400px"`;
    find('code').textContent = `<carom-scene ${attributes}></carom-scene>`;
  },
  page: (shade) => stage.setAttribute('data-page', shade),
});
if (stage.scene) offerPlay(stage.scene, find('.controls'));
