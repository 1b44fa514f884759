/** The script of every page of the site. */
import './animate-switch.js';
import './copy-buttons.js';
import './source-tabs.js';
