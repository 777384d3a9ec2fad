// From `train chances`, with neighbours pooled where the counts did not rise.
0, 0, 3, 3, 4, 6, 18, 28, 82, 221, 402, 710, 874, 948, 972, 990, 993, 995, 995, 996, 999
