/**
 * Each region's countries, as name, population and life expectancy in years.
 * The data is from Gapminder (gapminder.org), under CC BY 4.0, as the
 * vega-datasets package has it. The names of the regions are shortened.
 */
const TABLES = {
  Americas: `
Antigua and Barbuda;91818;75.2
Argentina;43416755;76.2
Bahamas;388019;72.3
Barbados;284215;75.8
Belize;359287;70
Bolivia;10724705;72.3
Brazil;207847528;75.6
Canada;35939927;81.7
Chile;17948141;79.3
Colombia;48228704;75.8
Costa Rica;4807850;80
Cuba;11389562;78.5
Dominica;72680;74.6
Dominican Republic;10528391;73.8
Ecuador;16144363;75.2
El Salvador;6126583;74.1
Grenada;106825;71.7
Guatemala;16342897;73.1
Guyana;767085;64.4
Haiti;10711067;65.3
Honduras;8075060;72.4
Jamaica;2793335;75.5
Mexico;127017224;74.5
Nicaragua;6082032;76.8
Panama;3929141;78.2
Paraguay;6639123;73.9
Peru;31376670;77.5
St. Lucia;184999;74.5
St. Vincent and the Grenadines;109462;72.9
Suriname;542975;70.5
Trinidad and Tobago;1360088;71.4
United States;321773631;79.1
Uruguay;3431555;77.3
Venezuela;31108083;75.8`,
  'Europe, Central Asia': `
Albania;2896679;76
Andorra;70473;84.1
Armenia;3017712;74.4
Austria;8544586;81
Azerbaijan;9753968;72.9
Belarus;9495826;70.4
Belgium;11299192;80.4
Bosnia and Herzegovina;3810416;77.9
Bulgaria;7149787;74.9
Croatia;4240317;78
Cyprus;1165300;82.6
Czech Republic;10543186;78.6
Denmark;5669081;80.1
Estonia;1312558;76.8
Finland;5503457;80.8
France;64395345;81.9
Georgia;3999812;73.3
Germany;80688545;81.1
Greece;10954617;79.8
Hungary;9855023;76.2
Iceland;329425;82.8
Ireland;4688465;80.4
Italy;59797685;82.1
Kazakhstan;17625226;68.2
Kyrgyz Republic;5939962;69
Latvia;1970503;75.7
Lithuania;2878405;75.4
Luxembourg;567110;81.1
Macedonia, FYR;2078453;77
Malta;418670;82.1
Moldova;4068897;72.7
Montenegro;625781;75.8
Netherlands;16924929;80.6
Norway;5210967;81.6
Poland;38611794;77.3
Portugal;10349803;79.8
Romania;19511324;76.8
Russia;143456918;73.13
Serbia;8850975;78.1
Slovak Republic;5426258;76.4
Slovenia;2067526;80.2
Spain;46121699;81.7
Sweden;9779426;82
Switzerland;8298663;82.9
Tajikistan;8481855;71
Turkey;78665830;76.5
Turkmenistan;5373502;67.9
Ukraine;44823765;72.1
United Kingdom;64715810;81.4
Uzbekistan;29893488;70.1`,
  'Middle East, N. Africa': `
Algeria;39666519;76.5
Bahrain;1377237;79.2
Djibouti;887861;64.63
Egypt;91508084;71.3
Iran;79109272;78.5
Iraq;36423395;72.1
Israel;8064036;82.4
Jordan;7594547;78.3
Kuwait;3892115;80.7
Lebanon;5850743;78.5
Libya;6278438;76.2
Morocco;34377511;74.7
Oman;4490541;75.7
Qatar;2235355;82
Saudi Arabia;31540372;78.1
Syria;18502413;70.26
Tunisia;11253554;77.3
United Arab Emirates;9156963;76.6
West Bank and Gaza;4668466;75.2
Yemen;26832215;67.6`,
  'Sub-Saharan Africa': `
Angola;25021974;61
Benin;10879829;65.5
Botswana;2262485;66.4
Burkina Faso;18105570;62.8
Burundi;11178921;60.4
Cameroon;23344179;59.5
Cape Verde;520502;74.6
Central African Republic;4900274;53.8
Chad;14037472;57.7
Comoros;788474;64.1
Congo, Dem. Rep.;77266814;58.3
Congo, Rep.;4620330;61.9
Cote d'Ivoire;22701556;60.33
Equatorial Guinea;845060;60.63
Eritrea;5227791;62.9
Ethiopia;99390750;63.6
Gabon;1725292;60.53
Gambia;1990924;65.1
Ghana;27409893;65.5
Guinea;12608590;60.8
Guinea-Bissau;1844325;53.4
Kenya;46050302;66.63
Lesotho;2135022;48.5
Liberia;4503438;63.9
Madagascar;24235390;64.7
Malawi;17215232;60.22
Mali;17599694;57.6
Mauritania;4067564;65.7
Mauritius;1273212;73.9
Mozambique;27977863;56.4
Namibia;2458830;61
Niger;19899120;62.2
Nigeria;182201962;61.33
Rwanda;11609666;66.53
Sao Tome and Principe;190344;68.8
Senegal;15129273;66.1
Seychelles;96471;73.7
Sierra Leone;6453184;58.5
Somalia;10787104;58.7
South Africa;54490406;63.72
South Sudan;12339812;58
Sudan;40234882;69.5
Swaziland;1286970;51.5
Tanzania;53470420;63.43
Togo;7304578;64.23
Uganda;39032383;60.8
Zambia;16211767;58.96
Zimbabwe;15602751;60.01`,
  'South Asia': `
Afghanistan;32526562;57.63
Bangladesh;160995642;70.1
Bhutan;774830;70.2
India;1311050527;66.8
Maldives;363657;79.5
Nepal;28513700;71.2
Pakistan;188924874;66.5
Sri Lanka;20715010;76.5`,
  'East Asia, Pacific': `
Australia;23968973;81.8
Brunei;423188;78.7
Cambodia;15577899;68.4
China;1376048943;76.9
Fiji;892145;66.3
Indonesia;257563815;70.9
Japan;126573481;83.5
Kiribati;112423;62.4
Lao;6802023;66.4
Malaysia;30331007;75.1
Marshall Islands;52993;65.1
Micronesia, Fed. Sts.;104460;67
Mongolia;2959134;65.3
Myanmar;53897154;67.9
New Zealand;4528526;80.6
North Korea;25155317;71.4
Papua New Guinea;7619321;60.6
Philippines;100699395;70.2
Samoa;193228;72.2
Singapore;5603740;82.1
Solomon Islands;583591;64.1
South Korea;50293439;80.7
Thailand;67959359;75.1
Timor-Leste;1184765;72.4
Tonga;106170;70.5
Vanuatu;264652;65
Vietnam;93447601;76.5`,
};

export const REGIONS = Object.keys(TABLES);

/** From the most people to the fewest. */
export const COUNTRIES = Object.entries(TABLES)
  .flatMap(([region, table]) =>
    table
      .trim()
      .split('\n')
      .map((line) => {
        const [name, people, years] = line.split(';');
        return { name, region, people: Number(people), years: Number(years) };
      }),
  )
  .sort((a, b) => b.people - a.people);
