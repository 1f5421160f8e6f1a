name: The Bull King
version: 1.0
description: A named boss waits in the fifth release of Trince's Arena, on a wider floor.
