# shellcheck shell=bash
# What tools/make-network does differently for this game.

first_network() { copy_network_of russian; }
