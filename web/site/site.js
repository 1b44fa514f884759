import './circle-in-circle.js';
import './bouncing-balls.js';
import './cradle.js';
import './billiards.js';
import './ball-pit.js';
import './shape.js';
import './dodge.js';
import './playground.js';
