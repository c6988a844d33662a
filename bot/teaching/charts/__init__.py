"""The first betting round as a chart. Only `solving` needs the expert."""
