"""What people type for a switch, in every language."""

YES = {"true", "yes", "y", "on", "1", "kyllä", "päällä", "ja", "på"}
NO = {"false", "no", "n", "off", "0", "ei", "pois", "nej", "av"}
