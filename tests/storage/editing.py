"""Changes to stored data that the game would never make."""


def set_every(data, field, value):
    if isinstance(data, dict):
        if field in data:
            data[field] = value
        data = list(data.values())
    if isinstance(data, list):
        for inner in data:
            set_every(inner, field, value)
