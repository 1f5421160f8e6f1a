size: 9
hazards:                # `at` is a column and a row, counting from 1 at the top left
  - {hazard: fire, at: [1, 1]}
  - {hazard: fire, at: [9, 9]}
