# shellcheck shell=bash disable=SC2034 # read by tools/make-exercises
played=4500 # short kings and forward captures leave fewer shots
