"""The running table of a channel: seats, clocks and recovery. Nothing here knows Discord."""
