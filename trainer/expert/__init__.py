"""Training the expert. docs/developers/expert.md has the commands and the results.

The expert solves each position when it is reached, so there are only two things to make for it.

The first is a model of the cards. `hand_classes` sorts hands by what they have made and by their
best keep of each size, counting flush draws: up to 103 classes in Triple Draw and 137 in Single
Draw, then 32 after the last draw. `draws` counts what a draw makes of each, over real deals.

The second is what a pot is worth where a solve stops early. `self_play` solves such pots with the
expert's own solver, and `fit` finds the weights that predict their values.
"""
