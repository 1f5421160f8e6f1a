name: Earthquake
version: 1.0
description: The ground moves under OTT and Warhammer-stat fights, and masonry comes down.
