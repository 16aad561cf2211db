//! Players' nicknames for cycles of lands, which no field of the bulk files holds.

/// The nicknames, and the lands (their fronts, for two faces).
pub const CYCLES: &[(&str, &str)] = &[
    (
        "fetchland fetch",
        "Flooded Strand, Polluted Delta, Bloodstained Mire, Wooded Foothills, Windswept Heath, Marsh Flats, \
        Scalding Tarn, Verdant Catacombs, Arid Mesa, Misty Rainforest",
    ),
    (
        "shockland shock",
        "Hallowed Fountain, Watery Grave, Blood Crypt, Stomping Ground, Temple Garden, Godless Shrine, Steam Vents, \
        Overgrown Tomb, Sacred Foundry, Breeding Pool",
    ),
    (
        "dual",
        "Tundra, Underground Sea, Badlands, Taiga, Savannah, Scrubland, Volcanic Island, Bayou, Plateau, Tropical Island",
    ),
    (
        "checkland buddyland",
        "Glacial Fortress, Drowned Catacomb, Dragonskull Summit, Rootbound Crag, Sunpetal Grove, Isolated Chapel, \
        Sulfur Falls, Woodland Cemetery, Clifftop Retreat, Hinterland Harbor",
    ),
    (
        "painland",
        "Adarkar Wastes, Underground River, Sulfurous Springs, Karplusan Forest, Brushland, Caves of Koilos, \
        Shivan Reef, Llanowar Wastes, Battlefield Forge, Yavimaya Coast",
    ),
    (
        "fastland",
        "Seachrome Coast, Darkslick Shores, Blackcleave Cliffs, Copperline Gorge, Razorverge Thicket, \
        Concealed Courtyard, Spirebluff Canal, Blooming Marsh, Inspiring Vantage, Botanical Sanctum",
    ),
    (
        "slowland",
        "Deserted Beach, Shipwreck Marsh, Haunted Ridge, Rockfall Vale, Overgrown Farmland, Shattered Sanctum, \
        Stormcarved Coast, Deathcap Glade, Sundown Pass, Dreamroot Cascade",
    ),
    (
        "scryland temple",
        "Temple of Enlightenment, Temple of Deceit, Temple of Malice, Temple of Abandon, Temple of Plenty, \
        Temple of Silence, Temple of Epiphany, Temple of Malady, Temple of Triumph, Temple of Mystery",
    ),
    (
        "bounceland karoo",
        "Azorius Chancery, Dimir Aqueduct, Rakdos Carnarium, Gruul Turf, Selesnya Sanctuary, Orzhov Basilica, \
        Izzet Boilerworks, Golgari Rot Farm, Boros Garrison, Simic Growth Chamber, Karoo, Coral Atoll, Everglades, \
        Dormant Volcano, Jungle Basin, Guildless Commons, Arid Archway",
    ),
    (
        "triome tricycleland trikeland",
        "Indatha Triome, Ketria Triome, Raugrin Triome, Savai Triome, Zagoth Triome, \
        Spara's Headquarters, Raffine's Tower, Xander's Lounge, Ziatora's Proving Ground, Jetmir's Garden",
    ),
    (
        "filterland",
        "Mystic Gate, Sunken Ruins, Graven Cairns, Fire-Lit Thicket, Wooded Bastion, Fetid Heath, Cascade Bluffs, \
        Twilight Mire, Rugged Prairie, Flooded Grove, Skycloud Expanse, Darkwater Catacombs, Shadowblood Ridge, \
        Mossfire Valley, Sungrass Prairie, Desolate Mire, Ferrous Lake, Viridescent Bog, Sunscorched Divide, \
        Overflowing Basin, Cascading Cataracts, Crystal Quarry",
    ),
    (
        "tangoland battleland",
        "Prairie Stream, Sunken Hollow, Smoldering Marsh, Cinder Glade, Canopy Vista, Radiant Summit, Vernal Fen",
    ),
    (
        "bikeland cycleland bicycleland",
        "Irrigated Farmland, Fetid Pools, Canyon Slough, Sheltered Thicket, Scattered Groves, \
        Festering Thicket, Glittering Massif",
    ),
    (
        "canopyland canland horizonland",
        "Horizon Canopy, Silent Clearing, Fiery Islet, Nurturing Peatland, Sunbaked Canyon, Waterlogged Grove",
    ),
    (
        "gainland",
        "Tranquil Cove, Dismal Backwater, Bloodfell Caves, Rugged Highlands, Blossoming Sands, Scoured Barrens, \
        Swiftwater Cliffs, Jungle Hollow, Wind-Scarred Crag, Thornwood Falls, Sejiri Refuge, Jwar Isle Refuge, Akoum Refuge, \
        Kazandu Refuge, Graypelt Refuge",
    ),
    (
        "shadowland snarl revealland",
        "Port Town, Choked Estuary, Foreboding Ruins, Game Trail, Fortified Village, Shineshadow Snarl, \
        Frostboil Snarl, Necroblossom Snarl, Furycalm Snarl, Vineglimmer Snarl",
    ),
    (
        "bondland crowdland battlebondland",
        "Sea of Clouds, Morphic Pool, Luxury Suite, Spire Garden, Bountiful Promenade, \
        Vault of Champions, Training Center, Undergrowth Stadium, Spectator Seating, Rejuvenating Springs",
    ),
    (
        "pathway",
        "Hengegate Pathway, Clearwater Pathway, Blightstep Pathway, Cragcrown Pathway, Branchloft Pathway, \
        Brightclimb Pathway, Riverglide Pathway, Darkbore Pathway, Needleverge Pathway, Barkchannel Pathway",
    ),
    (
        "surveilland",
        "Meticulous Archive, Undercity Sewers, Raucous Theater, Commercial District, Lush Portico, \
        Shadowy Backstreet, Thundering Falls, Underground Mortuary, Elegant Parlor, Hedge Maze",
    ),
    (
        "triland",
        "Seaside Citadel, Arcane Sanctum, Crumbling Necropolis, Savage Lands, Jungle Shrine, Sandsteppe Citadel, \
        Mystic Monastery, Opulent Palace, Nomad Outpost, Frontier Bivouac",
    ),
    (
        "storageland",
        "Calciform Pools, Dreadship Reef, Molten Slagheap, Fungal Reaches, Saltcrusted Steppe, Fountain of Cho, \
        Saprazzan Cove, Subterranean Hangar, Mercadian Bazaar, Rushwood Grove, Mage-Ring Network, Crucible of the Spirit Dragon",
    ),
];
