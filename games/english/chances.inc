// From `train chances`, with neighbours pooled where the counts did not rise.
0, 0, 12, 12, 12, 12, 12, 12, 12, 12, 12, 153, 459, 638, 638, 638, 638, 638, 638, 638, 980
