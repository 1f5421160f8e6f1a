name: Lion Loose
version: "1.0"
description: An event for Gladiator OTT, which lets in a lion.
