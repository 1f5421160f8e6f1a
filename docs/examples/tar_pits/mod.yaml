name: Tar pits
version: "1.0"
description: An arena of tar that slows whoever wades through it, for OTT and Warhammer-stat.
