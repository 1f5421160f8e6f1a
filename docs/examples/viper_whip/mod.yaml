name: Viper Whip
version: "1.0"
description: A whip for Gladiator OTT, with reach and venom.
