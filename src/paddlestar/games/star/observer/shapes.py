"""The map, as plain shapes."""

import json
from importlib import resources

from paddlestar.engine.data import Json


def chart(board: Json) -> Json:
    coast = resources.files("paddlestar").joinpath("web/boards/star/art/coast.json")
    shapes = [{"kind": "land", "points": shore} for shore in json.loads(coast.read_bytes())["land"]]
    places = {each["id"]: _place(each, each["kind"] != "fork") for each in board["places"]}
    for route in board["routes"]:
        dots = [_place(dot, False) for dot in route["dots"]]
        way = [places[route["from"]], *dots, places[route["to"]]]
        kind = "road" if route["kind"] == "land" else "lane"
        shapes.append({"kind": kind, "points": [[each["x"], each["y"]] for each in way]})
        places.update({dot["id"]: dot for dot in dots})
    return {
        "view_box": board["view_box"],
        "ground": "water",
        "shapes": shapes,
        "places": list(places.values()),
    }


def _place(space: Json, named: bool) -> Json:
    return {"id": space["id"], "x": space["x"], "y": space["y"], "named": named}
