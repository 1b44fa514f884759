/**
 * Real data for the layouts. The populations are Gapminder's (CC BY 4.0), and they and the film ratings come from
 * vega-datasets. The countries are Natural Earth's, which is public domain, by way of world-atlas.
 */
import { csvParse } from 'd3-dsv';
import { geoAzimuthalEqualArea, geoCentroid, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import { readText } from '../../tools/shell.js';

const read = (path) => readText(`tests/bench/node_modules/${path}`);

/** As radii, so that the areas stand for the populations. */
export const POPULATIONS = csvParse(read('vega-datasets/data/gapminder-health-income.csv')).map(({ population }) =>
  Math.sqrt(population),
);

export const FILM_RATINGS = JSON.parse(read('vega-datasets/data/movies.json'))
  .map((film) => film['IMDB Rating'])
  .filter((rating) => rating !== null);

/** Gives a country's path data in 800 by 600, and its area there. */
export function countryNamed(name) {
  const world = JSON.parse(read('world-atlas/countries-50m.json'));
  const country = feature(world, world.objects.countries).features.find(({ properties }) => properties.name === name);
  const [longitude, latitude] = geoCentroid(country);
  const path = geoPath(geoAzimuthalEqualArea().rotate([-longitude, -latitude]).fitSize([800, 600], country));
  return { data: path(country), area: path.area(country) };
}
