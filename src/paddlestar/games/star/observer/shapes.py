"""The map, as plain shapes."""

from paddlestar.engine.data import Json
from paddlestar.games.star.routes import Routes
from paddlestar.games.star.wire import Dot


def chart(routes: Routes) -> Json:
    board = routes.map.data
    shapes = [{"kind": "land", "points": shore} for shore in board["poster"]["land"]]
    places = {
        each["id"]: _place(each, each["kind"] != "fork")
        for each in board["places"]
        if routes.map.numbers[each["id"]] in routes.spaces
    }
    for route in routes.data:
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


def _place(space: Dot, named: bool) -> Json:
    return {"id": space["id"], "x": space["x"], "y": space["y"], "named": named}
