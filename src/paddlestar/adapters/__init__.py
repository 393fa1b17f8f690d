"""What the PettingZoo and OpenSpiel adapters share. It knows no game."""
