# shellcheck shell=bash disable=SC2034 # read by tools/make-exercises
count=300 played=1500
