# Google Maps, through @modelcontextprotocol/server-google-maps.

knownServers:
  google-maps: {tools: [maps_geocode, maps_directions, maps_search_places]}

capabilities:
  maps.geocode:
    description: Find the coordinates of an address or place
    effect: safe
    parameters:
      address: {format: text, required: true, description: The address or place}
    mcp_tools:
      - {server: google-maps, tool: maps_geocode, arguments: {address: '{{address}}'}}
    examples:
      - 'coordinates of {{address}}'
      - 'geocode {{address}}'
      - 'latitude and longitude of {{address}}'
      - '{{address}} 的经纬度'

  maps.address:
    description: Find the address at a latitude and longitude
    effect: safe
    parameters:
      latitude: {type: number, minimum: -90, maximum: 90, required: true, description: The latitude}
      longitude: {type: number, minimum: -180, maximum: 180, required: true, description: The longitude}
    mcp_tools:
      - server: google-maps
        tool: maps_reverse_geocode
        arguments: {latitude: '{{latitude}}', longitude: '{{longitude}}'}
    examples:
      - 'what address is at {{latitude}}, {{longitude}}'
      - 'reverse geocode {{latitude}} {{longitude}}'
      - 'where is {{latitude}}, {{longitude}}'
      - '{{latitude}}, {{longitude}} 是什么地址'

  maps.places:
    description: Search Google Maps for places such as shops and restaurants
    effect: safe
    parameters:
      query: {format: text, required: true, description: 'What to look for, with the area if it is named'}
      latitude: {type: number, minimum: -90, maximum: 90, description: The latitude}
      longitude: {type: number, minimum: -180, maximum: 180, description: The longitude}
      radius: {type: number, minimum: 1, maximum: 50000, description: 'How far from the point, in meters'}
    mcp_tools:
      - server: google-maps
        tool: maps_search_places
        arguments:
          query: '{{query}}'
          radius: '{{radius}}'
          location: {latitude: '{{latitude}}', longitude: '{{longitude}}'}
        show: {from: places, fields: [name, formatted_address, rating, place_id]}
    examples:
      - 'find {{query}} on the map'
      - 'search places for {{query}}'
      - '{{query}} within {{radius}} meters of {{latitude}}, {{longitude}}'
      - '在地图上搜索 {{query}}'

  maps.place:
    description: 'Show a place''s address, phone, hours and reviews, by its Google place id'
    effect: safe
    parameters:
      place: {format: word, required: true, description: The place's id}
    mcp_tools:
      - {server: google-maps, tool: maps_place_details, arguments: {place_id: '{{place}}'}}
    examples:
      - 'details for the place {{place}}'
      - 'opening hours of place {{place}}'
      - 'look up place id {{place}}'
      - '查看地点 {{place}} 的详情'

  maps.directions:
    description: Get turn-by-turn directions from one place to another
    effect: safe
    parameters:
      origin: {required: true, description: Where to start}
      destination: {required: true, description: Where to go}
      mode: {choices: [driving, walking, bicycling, transit], description: How to travel}
    mcp_tools:
      - server: google-maps
        tool: maps_directions
        arguments: {origin: '{{origin}}', destination: '{{destination}}', mode: '{{mode}}'}
    examples:
      - 'directions from {{origin}} to {{destination}}'
      - 'how do I get from {{origin}} to {{destination}}'
      - 'route to {{destination}} from {{origin}}'
      - '从 {{origin}} 到 {{destination}} 怎么走'

  maps.distance:
    description: Tell how far apart places are and how long the trip takes
    effect: safe
    parameters:
      origins: {type: 'list[string]', required: true, description: Where to start}
      destinations: {type: 'list[string]', required: true, description: Where to go}
      mode: {choices: [driving, walking, bicycling, transit], description: How to travel}
    mcp_tools:
      - server: google-maps
        tool: maps_distance_matrix
        arguments: {origins: '{{origins}}', destinations: '{{destinations}}', mode: '{{mode}}'}
    examples:
      - 'how far is it from {{origins}} to {{destinations}}'
      - 'travel time from {{origins}} to {{destinations}}'
      - 'distance between {{origins}} and {{destinations}}'
      - '从 {{origins}} 到 {{destinations}} 有多远'

  maps.elevation:
    description: Tell the height above sea level at a latitude and longitude
    effect: safe
    parameters:
      latitude: {type: 'list[number]', required: true, description: The latitude of each point}
      longitude: {type: 'list[number]', required: true, description: The longitude of each point}
    mcp_tools:
      - server: google-maps
        tool: maps_elevation
        arguments: {locations: [{latitude: '{{latitude}}', longitude: '{{longitude}}'}]}
    examples:
      - 'elevation at {{latitude}}, {{longitude}}'
      - 'how high is {{latitude}}, {{longitude}}'
      - 'altitude of the point {{latitude}} {{longitude}}'
      - '{{latitude}}, {{longitude}} 的海拔'
