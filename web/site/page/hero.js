/** Gives the scene at the top of the front page its Play button. */
import { finderIn } from '../kit/find.js';
import { offerPlay } from '../kit/play.js';

const find = finderIn('.hero');
const { scene } = /** @type {HTMLElementTagNameMap['carom-scene']} */ (find('carom-scene'));
if (scene) offerPlay(scene, find('.table'));
