"""Values that a setting can take, for the tests that go through every setting."""

GIFT = {"name": "Oasis", "at": "sahara", "receive": 200}


def extremes(setting):
    """Two values that are as unlike as can be."""
    match setting.kind:
        case "switch":
            return [False, True]
        case "seats":
            return [[], [1, 0]]
        case "seat_pounds" | "seat_numbers":
            return [[1], [0, setting.high]]
        case "place":
            return [setting.choices[0], setting.choices[-1]]
        case "names":
            return [{}, {key: f"Nimi {number}" for number, key in enumerate(setting.choices)}]
        case "custom":
            return [[], [GIFT]]
    return [setting.low, setting.high]
