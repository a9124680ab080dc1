# The standard codes of things that people call by name. A parameter gets one only if its description asks for it.
states: # code: name, then large cities whose names are seldom meant for anywhere else
  AK: Alaska, Anchorage
  AL: Alabama, Huntsville, Montgomery
  AR: Arkansas, Little Rock
  AZ: Arizona, Phoenix, Tucson, Mesa, Scottsdale, Tempe
  CA: California, Los Angeles, San Diego, San Jose, San Francisco, Fresno, Sacramento, Long Beach, Oakland, Bakersfield, Anaheim, Riverside, Stockton, Irvine, Santa Ana, Fremont, Santa Clara, Sunnyvale, Berkeley, Pasadena, Palo Alto, Mountain View, Santa Barbara, Santa Monica, Santa Rosa
  CO: Colorado, Denver, Colorado Springs, Boulder
  CT: Connecticut, Hartford, New Haven
  DC: District of Columbia
  DE: Delaware
  FL: Florida, Jacksonville, Miami, Tampa, Orlando, Tallahassee, Fort Lauderdale
  GA: Georgia, Atlanta, Savannah
  HI: Hawaii, Honolulu
  IA: Iowa, Des Moines
  ID: Idaho, Boise
  IL: Illinois, Chicago
  IN: Indiana, Indianapolis, Fort Wayne
  KS: Kansas, Wichita
  KY: Kentucky, Louisville
  LA: Louisiana, New Orleans, Baton Rouge
  MA: Massachusetts, Boston
  MD: Maryland, Baltimore
  ME: Maine
  MI: Michigan, Detroit, Ann Arbor, Grand Rapids
  MN: Minnesota, Minneapolis
  MO: Missouri, St. Louis, Kansas City
  MS: Mississippi
  MT: Montana
  NC: North Carolina, Charlotte, Raleigh, Greensboro
  ND: North Dakota, Fargo
  NE: Nebraska, Omaha
  NH: New Hampshire
  NJ: New Jersey, Newark, Jersey City
  NM: New Mexico, Albuquerque
  NV: Nevada, Las Vegas, Reno
  NY: New York, New York City, Buffalo, Brooklyn
  OH: Ohio, Columbus, Cleveland, Cincinnati
  OK: Oklahoma, Oklahoma City, Tulsa
  OR: Oregon, Portland
  PA: Pennsylvania, Philadelphia, Pittsburgh
  RI: Rhode Island, Providence
  SC: South Carolina
  SD: South Dakota, Sioux Falls
  TN: Tennessee, Nashville, Memphis, Knoxville
  TX: Texas, Houston, San Antonio, Dallas, Austin, Fort Worth, El Paso
  UT: Utah, Salt Lake City
  VA: Virginia, Virginia Beach
  VT: Vermont
  WA: Washington, Seattle, Spokane, Tacoma
  WI: Wisconsin, Milwaukee
  WV: West Virginia
  WY: Wyoming
countries: # where the time zone database's own name is not the usual one; the first is written
  AE: United Arab Emirates, UAE
  GB: UK, United Kingdom, Britain, Great Britain, England
  KR: South Korea, Korea
  US: USA, United States, America, U.S
currencies:
  AUD: Australian dollar
  BRL: Brazilian real
  CAD: Canadian dollar
  CHF: Swiss franc
  CNY: Chinese yuan, yuan, renminbi
  EUR: euro
  GBP: British pound, pound sterling, pound, sterling
  HKD: Hong Kong dollar
  INR: Indian rupee, rupee
  JPY: Japanese yen, yen
  KRW: Korean won
  MXN: Mexican peso
  NZD: New Zealand dollar
  SEK: Swedish krona
  SGD: Singapore dollar
  USD: US dollar, U.S. dollar, United States dollar, American dollar, dollar
languages:
  ar: Arabic
  de: German
  en: English
  es: Spanish
  fr: French
  hi: Hindi
  id: Indonesian
  it: Italian
  ja: Japanese
  ko: Korean
  nl: Dutch
  pl: Polish
  pt: Portuguese
  ru: Russian
  sv: Swedish
  th: Thai
  tr: Turkish
  uk: Ukrainian
  vi: Vietnamese
  zh: Chinese, Mandarin
