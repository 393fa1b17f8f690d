"""Niagara: paddle canoes on a river that flows toward a waterfall, and bring gems home."""
