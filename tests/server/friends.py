"""A group and its members' devices."""

from server.harness import Device, eventually, ok

NAMES = ["Aino", "Bertil", "Cecilia", "Daniel", "Eero"]
SHORT = {"game": "niagara", "settings": {"round_limit": 1}}


class Member(Device):
    """A device, at its group's routes."""

    def __init__(self, http, group, token=None):
        super().__init__(http, None, token)
        self.group, self.path = group, f"/api/groups/{group}"

    def via(self, server):
        return Member(server.http, self.group, self.token)

    def page(self):
        return ok(self.get())

    @property
    def id(self):
        return self.page()["you"]

    def link(self):
        return ok(self.post("/link"))["secret"]

    def other_device(self, secret):
        stranger = Member(self.http, self.group)
        return stranger.join("/devices", secret=secret)

    def delete(self, route):
        return self.request("DELETE", route)

    def begin(self, *players, game="niagara", **more):
        """Gives the table's id."""
        seats = [each if isinstance(each, dict) else {"member": each.id} for each in players]
        return ok(self.post("/tables", game=game, seats=seats, **more), 201)["id"]

    def type_in(self, *places, game="star", **more):
        return ok(self.post("/results", game=game, places=list(places), **more), 201)["id"]

    def league(self, season=0):
        """Each standing, by the member's name."""
        names = {each["id"]: each["name"] for each in self.page()["members"]}
        standings = ok(self.get("/league", season=season))["standings"]
        return {names[each["member"]]: each for each in standings}


def found(server, people=3, name="Friends", **more):
    """A group that is made in a lobby, which is then deleted. The organiser is first."""
    host = server.open(NAMES[0], *[{}] * (people - 1), wait=True, **more)
    devices = [host, *(host.stranger().sit(seat, NAMES[seat]) for seat in range(1, people))]
    group = ok(host.post("/group", name=name), 201)["id"]
    ok(host.request("DELETE"))
    return [Member(server.http, group, device.token) for device in devices]


def play_out(devices, table):
    """Everyone plays their first legal move, until the game is over."""
    at_table = [device.at(table=table) for device in devices]

    def step():
        for device in at_table:
            seen = device.look()
            for seat in set(seen["yours"]) & set(seen["to_move"]):
                device.play(seat)
        return seen["over"]

    eventually(step)


def place(member, won=False, **more):
    return {"member": member.id, "won": won, **more}
