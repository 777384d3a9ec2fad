# shellcheck shell=bash disable=SC2034 # read by tools/make-exercises
played=4200 # only a win to the end is a solution here
