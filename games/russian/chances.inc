// From `train chances`, with neighbours pooled where the counts did not rise.
0, 0, 0, 0, 0, 0, 0, 1, 4, 4, 5, 155, 433, 725, 858, 898, 913, 913, 913, 913, 970
